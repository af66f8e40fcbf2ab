// What the menus, their shortcuts and the palette can do.
import {
  Bot,
  Database,
  FileUp,
  FolderUp,
  Keyboard,
  LayoutGrid,
  type LucideIcon,
  MessageSquare,
  ScrollText,
  Search,
  Settings,
  SquarePen,
} from 'lucide-react';
import type { MenuCommand } from '../../runtime/contracts/window.ts';
import { startConversation } from '../ask/conversation.ts';
import { chooseImport } from '../data/importing.ts';
import { createStore } from '../store.ts';
import { go } from './route.ts';

export const overlay = createStore<'palette' | 'shortcuts' | undefined>(undefined);

const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

export function withModifier(keys: string): string {
  return `${MODIFIER} ${keys}`;
}

interface Command {
  /** A key of `appStrings`. */
  label: string;
  icon: LucideIcon;
  /** The native menu binds them; here they are only shown. */
  keys: string;
  run(): void;
}

export const COMMANDS = {
  'new-question': { label: 'newConversation', icon: SquarePen, keys: 'N', run: startConversation },
  'go:ask': { label: 'ask', icon: MessageSquare, keys: '1', run: () => go('ask') },
  'go:board': { label: 'board', icon: LayoutGrid, keys: '2', run: () => go('board') },
  'go:data': { label: 'data', icon: Database, keys: '3', run: () => go('data') },
  'go:agents': { label: 'agents', icon: Bot, keys: '4', run: () => go('agents') },
  'go:audit': { label: 'audit', icon: ScrollText, keys: '5', run: () => go('audit') },
  'go:settings': { label: 'settings', icon: Settings, keys: ',', run: () => go('settings') },
  'import-files': { label: 'importFiles', icon: FileUp, keys: 'O', run: () => chooseImport('data') },
  'import-folder': { label: 'importFolder', icon: FolderUp, keys: '⇧ O', run: () => chooseImport('folder') },
  palette: { label: 'palette', icon: Search, keys: 'K', run: () => overlay.set('palette') },
  shortcuts: { label: 'shortcuts', icon: Keyboard, keys: '/', run: () => overlay.set('shortcuts') },
} as const satisfies Record<MenuCommand, Command>;

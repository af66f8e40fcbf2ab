import { type ContextMenuParams, type MenuItemConstructorOptions as Item, Menu } from 'electron';
import type { Language } from '../../runtime/contracts/language.ts';
import type { MenuCommand } from '../../runtime/contracts/window.ts';
import type { PreferenceStore } from './preferences.ts';
import { WORDING } from './wording.ts';

type Word = keyof typeof WORDING;

const SEPARATOR: Item = { type: 'separator' };
const VIEWS = ['ask', 'board', 'data', 'agents', 'audit'] as const;

/** Electron labels its own roles in English only. */
function roles(lang: Language, ...names: Extract<Item['role'], Word>[]): Item[] {
  return names.map((role) => ({ role, label: WORDING[role][lang] }));
}

function template(lang: Language, send: (command: MenuCommand) => void): Item[] {
  const menu = (word: Word, submenu: Item[]): Item => ({ label: WORDING[word][lang], submenu });
  const command = (word: Word, id: MenuCommand, keys: string): Item => ({
    id,
    label: WORDING[word][lang],
    accelerator: `CmdOrCtrl+${keys}`,
    click: () => send(id),
  });
  const settings = command('settings', 'go:settings', ',');
  const isMac = process.platform === 'darwin';
  const appMenu: Item = {
    label: 'Ventana',
    submenu: [...roles(lang, 'about'), SEPARATOR, settings, SEPARATOR, ...roles(lang, 'hide', 'quit')],
  };

  return [
    ...(isMac ? [appMenu] : []),
    menu('file', [
      command('newQuestion', 'new-question', 'N'),
      command('importFiles', 'import-files', 'O'),
      command('importFolder', 'import-folder', 'Shift+O'),
      ...(isMac ? [] : [SEPARATOR, settings, SEPARATOR, ...roles(lang, 'quit')]),
    ]),
    menu('edit', [...roles(lang, 'undo', 'redo'), SEPARATOR, ...roles(lang, 'cut', 'copy', 'paste', 'selectAll')]),
    menu('view', [
      command('palette', 'palette', 'K'),
      SEPARATOR,
      ...VIEWS.map((view, index) => command(view, `go:${view}`, String(index + 1))),
      SEPARATOR,
      ...roles(lang, 'zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen', 'minimize'),
    ]),
    menu('help', [command('shortcuts', 'shortcuts', '/'), ...(isMac ? [] : roles(lang, 'about'))]),
  ];
}

/** Shows the application's menu, and keeps it in the user's language. */
export function showMenu(preferences: PreferenceStore, send: (command: MenuCommand) => void): void {
  const show = () => Menu.setApplicationMenu(Menu.buildFromTemplate(template(preferences.get().language, send)));
  show();
  preferences.onChange(show);
}

export function showContextMenu(preferences: PreferenceStore, { isEditable, selectionText }: ContextMenuParams): void {
  const lang = preferences.get().language;
  if (isEditable) Menu.buildFromTemplate(roles(lang, 'cut', 'copy', 'paste', 'selectAll')).popup();
  else if (selectionText) Menu.buildFromTemplate(roles(lang, 'copy')).popup();
}

import type { View } from '../../runtime/contracts/window.ts';
import { ConversationList } from '../ask/ConversationList.tsx';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { IconButton } from '../ui/Button.tsx';
import { COMMANDS } from './commands.ts';
import { Logo } from './Logo.tsx';
import { route } from './route.ts';
import { appStrings } from './strings.ts';

const MAIN_VIEWS: View[] = ['ask', 'board', 'data', 'agents', 'audit'];

function ViewLink({ view }: { view: View }) {
  const t = useText(appStrings);
  const isCurrent = useStore(route).view === view;
  const { icon: Icon, run } = COMMANDS[`go:${view}`];
  return (
    <button type="button" className="nav-item" title={t[view]} aria-current={isCurrent && 'page'} onClick={run}>
      <Icon />
      <span className="nav-label">{t[view]}</span>
    </button>
  );
}

export function Sidebar() {
  const t = useText(appStrings);
  const { palette, 'new-question': newQuestion } = COMMANDS;
  return (
    <nav className="sidebar" aria-label={t.views}>
      <div className="brand">
        <Logo />
        <span className="grow nav-label">{t.name}</span>
        <IconButton icon={palette.icon} label={t.palette} onPress={palette.run} />
        <IconButton icon={newQuestion.icon} look="plain" label={t.newConversation} onPress={newQuestion.run} />
      </div>
      {MAIN_VIEWS.map((view) => (
        <ViewLink key={view} view={view} />
      ))}
      <ConversationList />
      <ViewLink view="settings" />
    </nav>
  );
}

import { useState } from 'react';
import { route } from '../app/route.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { SearchBox } from '../ui/fields.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { current, openConversation } from './conversation.ts';
import { askStrings } from './strings.ts';

export function ConversationList() {
  const t = useText(askStrings);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const conversations = useCall('conversations.list', { search }, { keepPrevious: true }).data ?? [];
  const openId = useStore(current).id;
  const isAsking = useStore(route).view === 'ask';

  return (
    <div className="conversations">
      {(conversations.length > 0 || typed !== '') && (
        <SearchBox label={t.searchConversations} value={typed} onChange={setTyped} />
      )}
      {conversations.length === 0 && search && <p className="hint">{t.noMatches}</p>}
      <ul aria-label={t.conversations}>
        {conversations.map(({ id, title }) => (
          <li key={id}>
            <button
              type="button"
              className="nav-item"
              title={title}
              aria-current={isAsking && id === openId}
              onClick={() => openConversation(id)}
            >
              <span className="truncate">{title}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

import './ask.css';
import { lazy, Suspense } from 'react';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Page } from '../ui/Page.tsx';
import { Composer } from './Composer.tsx';
import { current } from './conversation.ts';
import { askStrings } from './strings.ts';
import { Greeting, Starters } from './Welcome.tsx';

const loadThread = () => import('./Thread.tsx');
const Thread = lazy(loadThread);
const ConversationMenu = lazy(() => import('./ConversationMenu.tsx'));

export function AskView() {
  const t = useText(askStrings);
  const conversation = useStore(current);
  const exchanges = useStore(conversation.exchanges);
  const summary = useCall('conversations.list', {}).data?.find(({ id }) => id === conversation.id);
  const isEmpty = exchanges.length === 0;

  return (
    <Page
      title={summary?.title ?? exchanges[0]?.question ?? t.newConversation}
      tools={<Suspense>{summary && <ConversationMenu conversation={summary} />}</Suspense>}
    >
      <div key={conversation.id} className="ask" data-empty={isEmpty || undefined}>
        {isEmpty ? (
          <Greeting />
        ) : (
          <Suspense fallback={<div className="scroller" />}>
            <Thread exchanges={exchanges} />
          </Suspense>
        )}
        {/* What draws an answer loads while the first question is being typed. */}
        <Composer exchanges={exchanges} onType={loadThread} />
        {isEmpty && <Starters />}
      </div>
    </Page>
  );
}

import { ArrowLeft, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { AuditEntry } from '../../runtime/contracts/audit.ts';
import { go, type Trail } from '../app/route.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Scroller } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { refreshSearches, useAuditNews } from './news.ts';
import { Sequence } from './Sequence.tsx';
import { auditStrings } from './strings.ts';

const MOST_DRAWN = 1000;

export function TrailView({ trail }: { trail: Trail }) {
  const t = useText(auditStrings);
  const found = useCall('audit.search', { ...trail, after: 0, limit: MOST_DRAWN });
  const [opened, setOpened] = useState<AuditEntry>();
  const isOneAnswer = 'correlation_id' in trail;
  const conversation = found.data?.entries[0]?.conversation_id;
  useAuditNews(refreshSearches);

  return (
    <>
      <div className="toolbar trail-bar">
        <Button look="quiet" icon={ArrowLeft} onPress={() => go('audit')}>
          {t.wholeLog}
        </Button>
        <h2 className="grow truncate">{isOneAnswer ? t.answerTrail : t.conversationTrail}</h2>
        {isOneAnswer && conversation && (
          <Button look="quiet" onPress={() => go('audit', { trail: { conversation_id: conversation } })}>
            {t.showConversation}
          </Button>
        )}
      </div>
      <Loaded query={found}>
        {({ entries, more }) =>
          entries.length === 0 ? (
            <Empty icon={SearchX} title={t.gone} />
          ) : (
            <Scroller>
              {[...Map.groupBy(entries, (entry) => entry.correlation_id)].map(([id, exchange]) => (
                <Sequence key={id} entries={exchange} onOpen={setOpened} />
              ))}
              {more && <Notice>{t.onlyFirst({ count: MOST_DRAWN })}</Notice>}
            </Scroller>
          )
        }
      </Loaded>
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

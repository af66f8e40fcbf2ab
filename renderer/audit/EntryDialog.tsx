import type { AuditEntry } from '../../runtime/contracts/audit.ts';
import { go, type Trail } from '../app/route.ts';
import { formatDuration, formatTimestamp } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { CodeBlock, JsonBlock } from '../ui/CodeBlock.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Facts } from '../ui/Page.tsx';
import { textNamed } from './gist.ts';
import { Outcome } from './Outcome.tsx';
import { auditStrings } from './strings.ts';

export function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose(): void }) {
  const t = useText(auditStrings);
  const lang = useLanguage();
  const { conversation_id, correlation_id, ms } = entry;
  const sql = textNamed(entry.body, 'sql');
  const code = (text: string) => <code>{text}</code>;

  function show(trail: Trail) {
    onClose();
    go('audit', { trail });
  }

  return (
    <Dialog title={t.entry({ seq: entry.seq })} size="drawer" onClose={onClose}>
      <div className="dialog-body stack">
        <Facts
          facts={[
            [t.time, formatTimestamp(entry.timestamp, lang)],
            [t.parties, `${entry.sender} → ${entry.recipient}`],
            [t.action, code(entry.action)],
            [t.type, code(entry.type)],
            [t.outcome, <Outcome key="outcome" outcome={entry.outcome} />],
            ms !== null && [t.took, formatDuration(ms, lang)],
            [t.caller, entry.caller],
            [t.conversation, code(conversation_id)],
            [t.correlation, code(correlation_id)],
            [t.hash, code(entry.hash)],
          ]}
        />
        {sql && <CodeBlock text={sql} />}
        <JsonBlock value={entry.body} />
      </div>
      <div className="dialog-footer">
        <Button onPress={() => show({ conversation_id })}>{t.showConversation}</Button>
        <Button onPress={() => show({ correlation_id })}>{t.showExchange}</Button>
      </div>
    </Dialog>
  );
}

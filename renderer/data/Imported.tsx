import { Undo2 } from 'lucide-react';
import type { ImportReport as Report } from '../../runtime/contracts/import.ts';
import { go } from '../app/route.ts';
import { askAfresh, startConversation } from '../ask/conversation.ts';
import { Suggestions } from '../ask/Suggestions.tsx';
import { askStrings } from '../ask/strings.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { formatDuration } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { attempt } from '../ui/toasts.ts';
import { Findings } from './ImportReport.tsx';
import { loadStrings } from './loadStrings.ts';
import { importStrings } from './strings.ts';

/** How an import went, and the shortest way from there to a chart. */
export function Imported({ report, onClose }: { report: Report; onClose(): void }) {
  const t = useText(importStrings);
  const { tryOne } = useText(askStrings);
  const loading = useText(loadStrings);
  const lang = useLanguage();
  const table = report.tables.toSorted((a, b) => b.rows - a.rows)[0]?.table;
  const questions = useCall('assist.suggest', { lang, table, limit: 4 }).data ?? [];

  async function undo() {
    for (const name of new Set(report.tables.map((one) => one.table))) await hub.tool('undo_load', { table: name });
  }

  function leave(next: () => void) {
    onClose();
    next();
  }

  return (
    <Dialog title={t.done({ time: formatDuration(report.ms, lang) })} size="medium" onClose={onClose}>
      <div className="dialog-body stack">
        {report.tables.map((one) => (
          <div key={one.table} className="stack">
            <Notice tone="good">
              {one.table_rows === undefined
                ? t.imported({ count: one.rows, table: one.table })
                : t.added({ count: one.rows, table: one.table, total: one.table_rows })}
            </Notice>
            <Findings report={one} />
          </div>
        ))}
        <Suggestions title={tryOne} questions={questions} onAsk={(question) => leave(() => askAfresh(question))} />
      </div>
      <div className="dialog-footer">
        <Button look="quiet" icon={Undo2} onPress={() => leave(() => attempt(undo, loading.undone))}>
          {loading.undo}
        </Button>
        <span className="grow" />
        <Button onPress={() => leave(() => go('data', { table }))}>{t.seeTable}</Button>
        <Button look="primary" autoFocus onPress={() => leave(startConversation)}>
          {t.askAbout}
        </Button>
      </div>
    </Dialog>
  );
}

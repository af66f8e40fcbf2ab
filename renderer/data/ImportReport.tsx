import './import.css';
import type { ImportNote, TableReport } from '../../runtime/contracts/import.ts';
import { fileName } from '../hub/saving.ts';
import { formatNumber } from '../i18n/format.ts';
import { useLanguage, useText, worded } from '../i18n/language.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Facts, ListRow } from '../ui/Page.tsx';
import { loadStrings } from './loadStrings.ts';
import { importStrings } from './strings.ts';

const MOST_DIFFERENCES = 10;
/** These say in words what `Totals` shows. */
const TOTALS_NOTES = new Set(['totals_agree', 'totals_differ']);

export function ImportReport({ report }: { report: TableReport }) {
  const t = useText(importStrings);
  const lang = useLanguage();
  return (
    <div className="stack">
      <Facts
        facts={[
          [t.source, report.source],
          [t.format, report.format],
          [t.rowsRead, formatNumber(report.rows_read, lang)],
          [t.rowsKept, formatNumber(report.rows, lang)],
        ]}
      />
      <Findings report={report} />
    </div>
  );
}

/** All that there is to know about an import that was made. */
export function Findings({ report }: { report: TableReport }) {
  return (
    <>
      {report.totals && <Totals totals={report.totals} />}
      <Notes notes={report.notes.filter(({ code }) => !TOTALS_NOTES.has(code))} />
      <SetAsideList report={report} />
    </>
  );
}

function Totals({ totals: { checked, differing, differences } }: { totals: NonNullable<TableReport['totals']> }) {
  const t = useText(loadStrings);
  if (differing === 0) return <Notice tone="good">{t.totalsAgree({ count: checked })}</Notice>;
  const lines = differences
    .slice(0, MOST_DIFFERENCES)
    .map(({ file, line, column, stated, sum }) =>
      t.totalDiffers({ file: fileName(file), line: String(line), column, stated, sum }),
    );
  return (
    <Notice tone="warning">
      {t.totalsDiffer({ count: differing, total: checked })}
      <ul className="import-notes">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

/** The importer ends its messages with the flags that would help. The window has controls for those. */
export function withoutFlags(message: string): string {
  return message.replace(/(?<=\.) --[a-z].*$/, '');
}

/** What the import decided or noticed. */
export function Notes({ notes }: { notes: ImportNote[] }) {
  const lang = useLanguage();
  if (notes.length === 0) return null;
  return (
    <ul className="import-notes muted">
      {notes.map((note) => (
        <li key={note.message}>{withoutFlags(worded(note, lang))}</li>
      ))}
    </ul>
  );
}

export function SetAsideList({ report: { set_aside: listed, set_aside_count: count } }: { report: TableReport }) {
  const t = useText(importStrings);
  const lang = useLanguage();
  if (count === 0) return null;
  return (
    <div className="set-aside">
      <Disclosure title={t.setAside({ count })}>
        {count > listed.length && <p className="hint">{t.firstSetAside({ count: listed.length })}</p>}
        <div className="list">
          {listed.map((one) => (
            <ListRow
              key={[one.file, one.line, one.column].join()}
              title={worded(one, lang)}
              hint={<code>{one.text}</code>}
            >
              <span className="hint">{t.place({ file: fileName(one.file), line: one.line })}</span>
            </ListRow>
          ))}
        </div>
      </Disclosure>
    </div>
  );
}

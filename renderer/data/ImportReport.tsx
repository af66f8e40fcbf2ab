import './import.css';
import type { ImportNote, TableReport } from '../../runtime/contracts/import.ts';
import { fileName } from '../hub/saving.ts';
import { formatNumber } from '../i18n/format.ts';
import { useLanguage, useText, worded } from '../i18n/language.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Facts, ListRow } from '../ui/Page.tsx';
import { importStrings } from './strings.ts';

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
      <Notes notes={report.notes} />
      <SetAsideList report={report} />
    </div>
  );
}

/** What the import decided or noticed. */
export function Notes({ notes }: { notes: ImportNote[] }) {
  const lang = useLanguage();
  if (notes.length === 0) return null;
  return (
    <ul className="import-notes muted">
      {notes.map((note) => (
        <li key={note.message}>{worded(note, lang)}</li>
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

import type { SingleAnswer } from '../../runtime/contracts/answer.ts';
import type { FigureChange, PinComparison, Snapshot } from '../../runtime/contracts/calls/board.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { type CellFormat, formatCell, formatsOf, isQuantity } from '../results/cells.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { Badge, Notice } from '../ui/Notice.tsx';
import { isWide, Warnings } from './PinCard.tsx';
import { frozenStrings } from './strings.ts';

const MOST_SHOWN = 100;

export function FrozenPin({
  pin: { title, answer },
  compared,
}: {
  pin: Snapshot['pins'][0];
  compared?: PinComparison;
}) {
  const t = useText(frozenStrings);
  const { changes = [], error } = compared ?? {};
  return (
    <article className="card pin" aria-label={title}>
      <div className="row pin-header">
        <div className="grow">
          <h2>{title}</h2>
          <p className="hint">{answer.reading}</p>
        </div>
        {changes.length > 0 && <Badge tone="warning">{t.changes({ count: changes.length })}</Badge>}
        {compared && changes.length === 0 && error === undefined && <Badge tone="good">{t.unchanged}</Badge>}
      </div>
      <div data-wide={isWide(answer)}>
        <ResultTable result={answer} />
      </div>
      <Warnings answer={answer} />
      {error !== undefined && <Notice tone="danger">{error}</Notice>}
      {changes.length > 0 && <Changes title={title} answer={answer} changes={changes} />}
    </article>
  );
}

function Changes({ title, answer, changes }: { title: string; answer: SingleAnswer; changes: FigureChange[] }) {
  const t = useText(frozenStrings);
  const lang = useLanguage();
  const formats = formatsOf(answer);
  const labelFormats = formats.filter((format) => !isQuantity(format));
  const formatOf = (column: string): CellFormat =>
    formats[answer.columns.findIndex(({ name }) => name === column)] ?? { style: 'number' };

  /** Between two percentages there are points. */
  function signed(difference: number | null, format: CellFormat): string {
    const sign = Number(difference) > 0 ? '+' : '';
    if (format.style !== 'percent' || difference === null) return sign + formatCell(difference, format, lang);
    return sign + t.points({ points: difference });
  }

  function nameOf({ row, column }: FigureChange): string {
    const labels = row.map((cell, at) => formatCell(cell, labelFormats[at] ?? { style: 'text' }, lang));
    const isOnlyFigure = labels.length > 0 && formats.length - labels.length === 1;
    return [...labels, ...(isOnlyFigure ? [] : [column])].join(' · ');
  }

  return (
    <div className="changes">
      <table className="plain-table" aria-label={t.changesIn({ title })}>
        <thead>
          <tr>
            <th>{t.figure}</th>
            <th data-numeric>{t.frozen}</th>
            <th data-numeric>{t.now}</th>
            <th data-numeric>{t.difference}</th>
          </tr>
        </thead>
        <tbody>
          {changes.slice(0, MOST_SHOWN).map((change, place) => {
            const { column, frozen, now, difference } = change;
            const format = formatOf(column);
            return (
              <tr key={place}>
                <td>{nameOf(change)}</td>
                <td data-numeric>{formatCell(frozen, format, lang)}</td>
                <td data-numeric>{formatCell(now, format, lang)}</td>
                <td data-numeric className="strong">
                  {signed(difference, format)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {changes.length > MOST_SHOWN && <p className="hint padded">{t.firstChanges({ count: MOST_SHOWN })}</p>}
    </div>
  );
}

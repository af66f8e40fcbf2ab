import type { Column } from '../../runtime/contracts/catalog.ts';
import type { Distribution } from '../../runtime/contracts/tools/reading.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatPercent } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { formatCell } from '../results/cells.ts';
import { dataStrings } from './strings.ts';

const MOST_VALUES = 4;

interface DistributionProps {
  column: Column;
  bins: Distribution['bins'];
  rows: number;
}

const isDate = ({ kind }: Column) => kind === 'date' || kind === 'timestamp';

export function DistributionView(props: DistributionProps) {
  const { kind, role } = props.column;
  const isScale = isDate(props.column) || (['integer', 'decimal'].includes(kind) && ['measure', 'time'].includes(role));
  return isScale ? <Histogram {...props} /> : <FrequentValues {...props} />;
}

function Histogram({ column, bins }: DistributionProps) {
  const t = useText(dataStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  const style = isDate(column) ? 'period' : column.role === 'measure' ? 'number' : 'plain';
  const write = (end: Column['profile']['min']) =>
    formatCell(isDate(column) && end !== null ? String(end).slice(0, 'YYYY-MM-DD'.length) : end, { style }, lang);
  return (
    <>
      <div className="histogram" role="img" aria-label={t.distribution({ column: column.name })}>
        {bins.map(({ label, count }, place) => (
          <div key={place} title={`${label}: ${common.rows({ count })}`}>
            {count > 0 && <div style={{ height: `${(100 * count) / tallest}%` }} />}
          </div>
        ))}
      </div>
      <p className="histogram-ends hint">
        <span>{write(column.profile.min)}</span>
        <span>{write(column.profile.max)}</span>
      </p>
    </>
  );
}

function FrequentValues({ column, bins, rows }: DistributionProps) {
  const t = useText(dataStrings);
  const lang = useLanguage();
  const most = bins[0]?.count ?? 1;
  return (
    <ul className="frequent" aria-label={t.distribution({ column: column.name })}>
      {bins.slice(0, MOST_VALUES).map(({ label, count }) => (
        <li key={label} className="row" style={{ backgroundSize: `${(100 * count) / most}%` }}>
          <span className="grow truncate" title={label}>
            {label}
          </span>
          <span className="muted">{formatPercent(count / rows, lang)}</span>
        </li>
      ))}
    </ul>
  );
}

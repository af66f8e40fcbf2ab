import type { Chart } from '../../runtime/contracts/presentation.ts';
import { useLanguage } from '../i18n/language.ts';
import { formatCell, formatOf, isQuantity, type Result } from '../results/cells.ts';
import { indexOf } from './fitting.ts';

/** A column's name as a caption: `total_sales` is "Total sales". */
function spoken(name: string): string {
  return name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

export function Figures({ result, chart }: { result: Result; chart: Chart }) {
  const lang = useLanguage();
  const [row = []] = result.rows;
  const write = (column: number) => formatCell(row[column], formatOf(result, column), lang);
  const labels = result.columns.flatMap((_column, index) => (isQuantity(formatOf(result, index)) ? [] : write(index)));
  return (
    <dl className="figures">
      {chart.y.map((name) => {
        const column = indexOf(result, name);
        const { unit } = formatOf(result, column);
        return (
          <div key={name}>
            <dt className="muted">
              {[spoken(name), ...labels.filter((label) => label !== write(column))].join(' · ')}
            </dt>
            <dd>
              {write(column)}
              {unit && <small>{unit}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

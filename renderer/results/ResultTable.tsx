import './results.css';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Language } from '../../runtime/contracts/language.ts';
import type { Cell, QueryResult } from '../../runtime/contracts/rows.ts';
import { hub } from '../hub/client.ts';
import { useJob } from '../hub/useJob.ts';
import { commonStrings } from '../i18n/common.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNotice } from '../ui/Notice.tsx';
import { type GridColumn, VirtualGrid } from '../ui/VirtualGrid.tsx';
import { columnTitle, formatCell, formatOf, formatsOf, isQuantity, type Result } from './cells.ts';
import { nextSort, type Sort, sortedOrder } from './sorting.ts';
import { resultStrings } from './strings.ts';

const MOST_ROWS = 100_000;
const MEASURED_ROWS = 300;
const CHARACTER_WIDTH = 8.2;
const CELL_PADDING = 34;
const WIDEST_COLUMN = 340;

function widthsOf(result: Result, lang: Language): number[] {
  const sample = result.rows.slice(0, MEASURED_ROWS);
  return result.columns.map((_column, index) => {
    const format = formatOf(result, index);
    const lengths = sample.map((row) => formatCell(row[index], format, lang).length);
    const longest = Math.max(columnTitle(result, index).length + 1, ...lengths);
    return Math.min(WIDEST_COLUMN, Math.ceil(longest * CHARACTER_WIDTH) + CELL_PADDING);
  });
}

interface ResultTableProps {
  result: Result & { truncated?: boolean; sql?: string | null };
  /** What fetches a truncated result at greater length, if the result does not carry it. */
  sql?: string | null;
  onDrill?(row: Cell[]): void;
}

export function ResultTable({ result: given, sql = given.sql, onDrill }: ResultTableProps) {
  const lang = useLanguage();
  const t = useText(resultStrings);
  const common = useText(commonStrings);
  const job = useJob();
  const [longer, setLonger] = useState<{ of: Result; result: QueryResult }>();
  const [sort, setSort] = useState<Sort>();

  const result = useMemo(() => (longer?.of === given ? { ...given, ...longer.result } : given), [given, longer]);
  const order = useMemo(() => sort && sortedOrder(result, sort, lang), [result, sort, lang]);
  const widths = useMemo(() => widthsOf(result, lang), [result, lang]);
  const formats = formatsOf(result);
  const rowAt = (position: number) => result.rows[order?.[position] ?? position] ?? [];
  const count = result.rows.length;

  const columns = formats.map((format, index): GridColumn => {
    const direction = sort?.column === index ? sort.direction : undefined;
    const header = (
      <button type="button" className="sort-button" onClick={() => setSort(nextSort(sort, index))}>
        <span className="truncate">{columnTitle(result, index)}</span>
        {direction && (direction === 'ascending' ? <ArrowUp /> : <ArrowDown />)}
      </button>
    );
    return { header, width: widths[index] ?? 0, grows: true, numeric: isQuantity(format), sort: direction };
  });

  function cell(position: number, column: number) {
    const value = rowAt(position)[column];
    const text = formatCell(value, formats[column] ?? { style: 'text' }, lang);
    if (value === null) return <span className="muted">{text}</span>;
    // The cell may be rounded or cut short; its tooltip is neither.
    return <span title={typeof value === 'number' ? String(value) : text}>{text}</span>;
  }

  function loadMore(query: string) {
    job.run(async (options) => {
      setLonger({ of: given, result: await hub.tool('query', { sql: query, max_rows: MOST_ROWS }, options) });
    });
  }

  return (
    <div className="result-table">
      <VirtualGrid
        label={t.table}
        columns={columns}
        count={count}
        cell={cell}
        onOpen={onDrill && ((position) => onDrill(rowAt(position)))}
      />
      <ErrorNotice error={job.error} />
      <div className="result-count row hint">
        <span>{result.truncated ? t.firstRows({ count }) : count === 0 ? t.noRows : common.rows({ count })}</span>
        {result.truncated && sort && <span>· {t.sortedPart}</span>}
        {result.truncated && count >= MOST_ROWS && <span>· {t.exportForAll}</span>}
        {result.truncated && sql && count < MOST_ROWS && (
          <Button look="quiet" isBusy={job.running} onPress={() => loadMore(sql)}>
            {t.loadMore({ count: MOST_ROWS })}
          </Button>
        )}
        {onDrill && count > 0 && <span className="grow truncate drill-hint">{t.drillHint}</span>}
      </div>
    </div>
  );
}

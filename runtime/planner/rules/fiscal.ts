// Groupings by quarter, half and "ejercicio" follow the fiscal year, where there is one.
import type { Catalog } from '../../contracts/catalog.ts';
import { rewritten } from '../edit/pieces.ts';
import { columnOf, tableOf } from '../inspect.ts';
import type { Plan, TimeBucket } from '../plan.ts';
import { precisionOf, timeShape } from '../time/columns.ts';
import { fold } from '../tokens.ts';

const FISCAL_YEAR = /\b(ejercicios?|fiscal(es)?|financial years?|fy)\b/;
const CALENDAR = /\b(calendar|naturale?s?)\b/;

/** A bare "year" stays the calendar's, and so do the quarters of a year such as 2024. */
export function withFiscalGroupings(catalog: Catalog, plan: Plan, question: string): Plan {
  const { fiscalYearStart: fiscalStart } = catalog;
  const words = fold(question);
  if (!fiscalStart || CALENDAR.test(words)) return plan;
  const isOfCalendarYears = plan.where.some(
    (one) => one.kind === 'period' && one.period.from?.endsWith('-01-01') && one.period.to?.endsWith('-12-31'),
  );
  const isFiscal = ({ unit, of }: TimeBucket) => {
    const shape = timeShape(tableOf(catalog, of.table), columnOf(catalog, of));
    if (!shape || !['day', 'month'].includes(precisionOf(shape))) return false;
    if (unit !== 'year' && unit !== 'half' && unit !== 'quarter') return false;
    return FISCAL_YEAR.test(words) || (unit !== 'year' && !isOfCalendarYears);
  };
  return rewritten(plan, (part) => (part.kind === 'time' && isFiscal(part) ? { ...part, fiscalStart } : undefined));
}

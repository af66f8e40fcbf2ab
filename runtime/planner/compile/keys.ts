// What rows are grouped by.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, distinctParts, identifyingFields, isFigure, type Part, partsOf, shownFields } from '../inspect.ts';
import type { Expression, Field, Growth, TimeBucket } from '../plan.ts';
import { shapeOf } from './dates.ts';

/** A key as single values: an entity is grouped by its key, so that namesakes stay apart, and by what shows it. */
export function atomsOf(catalog: Catalog, key: Expression): Expression[] {
  if (key.kind !== 'entity') return [key];
  return distinctParts([...shownFields(catalog, key), ...identifyingFields(catalog, key)]);
}

/** The values of a row that these parts use outside any figure, and that must therefore be keys. */
export function looseValues(catalog: Catalog, parts: Part[]): Expression[] {
  return parts.flatMap((part): Expression[] => {
    switch (part.kind) {
      case 'column':
      case 'entity':
      case 'time':
      case 'sides':
        return [part];
      case 'measure':
        return isFigure(catalog, part) ? [] : [part];
      case 'aggregate':
      case 'across':
      case 'share':
      case 'growth':
      case 'running':
        return [];
      default:
        return looseValues(catalog, partsOf(part));
    }
  });
}

export interface TimeKey {
  key: Expression;
  field: Field;
  unit: TimeBucket['unit'];
  /** False for a cycle, such as the weekday. */
  isCalendar: boolean;
}

const CALENDAR = ['year', 'half', 'quarter', 'month', 'week', 'day'];

function asTimeKey(catalog: Catalog, key: Expression): TimeKey[] {
  if (key.kind === 'time') return [{ key, field: key.of, unit: key.unit, isCalendar: CALENDAR.includes(key.unit) }];
  if (key.kind !== 'column' || columnOf(catalog, key).role !== 'time') return [];
  const shape = shapeOf({ catalog }, key)?.kind;
  const unit = shape === 'year' ? 'year' : shape === 'date' || shape === 'timestamp' ? 'day' : 'monthOfYear';
  return [{ key, field: key, unit, isCalendar: unit !== 'monthOfYear' }];
}

/** The key along which time runs. Of a year and a month of the year, only the year can be stepped back. */
export function timeKeyOf(catalog: Catalog, keys: Expression[], over?: Growth['over']): TimeKey | undefined {
  const times = keys.flatMap((key) => asTimeKey(catalog, key));
  if (times.length <= 1 || over === undefined) return times[0];
  const calendar = times.filter(({ isCalendar }) => isCalendar);
  return over === 'year' && calendar.length === 1 ? calendar[0] : undefined;
}

import type { Literal } from '../../../contracts/expression.ts';
import type { Condition, Expression } from '../../plan.ts';
import { yearOf } from '../../time/calendar.ts';
import { tokenize } from '../../tokens.ts';
import { anyOf, sameColumn } from '../parts.ts';
import type { Filter, Sketch } from '../sketch.ts';

/** A side is best labelled by the word that its values begin with, as the data spells it. */
function underFamilyName(condition: Condition): Condition {
  if (condition.kind !== 'in' || condition.values.length < 2) return condition;
  const [called, ...others] = new Set(condition.values.map((value) => String(value).split(' ')[0]));
  return others.length === 0 ? { ...condition, called } : condition;
}

const wordsIn = (value: Literal) => tokenize(String(value)).map(({ word }) => word);

/** In "blue mug small against large" the second side leaves out what it has in common with the first. */
export function completeSides({ chooser }: Sketch, sides: Filter[]): void {
  const sizeOf = ({ condition }: Filter) => (condition.kind === 'in' ? condition.values.length : 0);
  const [whole, brief] = sides.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  if (sides.length !== 2 || whole?.condition.kind !== 'in' || brief?.condition.kind !== 'in') return;
  if (sizeOf(whole) !== 1 || sizeOf(brief) < 2 || !sameColumn(whole.condition.of, brief.condition.of)) return;
  const words = whole.condition.values.flatMap(wordsIn);
  // A twin differs in one word only.
  const isTwin = (value: Literal) => {
    const own = wordsIn(value);
    return own.length > 1 && own.length === words.length && own.filter((word, i) => word !== words[i]).length === 1;
  };
  const values = brief.condition.values.filter(isTwin);
  if (values.length !== 1) return;
  const isShorter = brief.end - brief.start < whole.end - whole.start;
  if (
    chooser.choose('side left short', brief.start, { twin: isShorter ? 1.5 : -1, family: 0 }, [
      `shorter ${isShorter}`,
    ]) === 'twin'
  )
    brief.condition = { kind: 'in', of: brief.condition.of, values };
}

/** Values of one column go side by side as that column, and whole months as months; anything else as named sides. */
export function contrastKey(sides: Filter[]): { key: Expression; where: Condition[] } {
  const conditions = sides.map(({ condition }) => condition);
  const [first] = conditions;
  const isOneValue = (one: Condition) =>
    one.kind === 'in' && first?.kind === 'in' && one.values.length === 1 && sameColumn(one.of, first.of);
  if (first?.kind === 'in' && conditions.every(isOneValue)) return { key: first.of, where: [anyOf(conditions)] };
  const periods = conditions.flatMap((one) => (one.kind === 'period' ? [one.period] : []));
  const years = new Set(
    periods.map(({ from, to, grain }) =>
      !grain && from && to && yearOf(from) === yearOf(to) ? yearOf(from) : undefined,
    ),
  );
  const isByYear = years.size === conditions.length && !years.has(undefined);
  const isByWeekday = periods.length === conditions.length && periods.every(({ weekdays }) => weekdays?.length === 1);
  if (first?.kind === 'period' && first.of.kind === 'column' && (isByYear || isByWeekday)) {
    return { key: { kind: 'time', of: first.of, unit: isByYear ? 'year' : 'weekday' }, where: [anyOf(conditions)] };
  }
  if (
    sides.every(({ kind, term }) => kind === 'flag' && term.column && term.column === sides[0]?.term.column) &&
    sides[0]
  )
    return { key: sides[0].term.expression, where: [] };
  return { key: { kind: 'sides', sides: conditions.map((condition) => [underFamilyName(condition)]) }, where: [] };
}

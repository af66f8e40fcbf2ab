// What a column is for, from its name, type and values.
import type { Column } from '../../contracts/catalog.ts';
import type { ColumnFacts, TableFacts } from '../records.ts';
import { fold } from '../values/words.ts';
import { describeFigure } from './figures.ts';
import { isFigureName, looksCoded } from './identity.ts';
import { isHint, isIdName, isMonthName, isSpanishWord, type Name, namesTable, readName, type Word } from './names.ts';
import { isDoneBy } from './people.ts';
import { FREQUENT_VALUES, isWithin } from './profile.ts';

export type Purpose = Pick<Column, 'role' | 'meaning' | 'aggregate'>;

const PROSE_LENGTH = 60;
const MOST_TALLIED = 30;
const YEAR_AND_MONTH = /^(19|20)\d\d[-/M]?(0[1-9]|1[0-2])$/;
const QUARTER = /^(?:[qt][1-4]|[1-4][qt])$/;

/** What a value says besides its year: "t1" in "2024-T1", "marzo" in "Marzo de 2024". */
function besideYear(value: string): string | undefined {
  const rest = fold(value).replace(/(?:19|20)\d\d/, '');
  return rest.length < value.length ? rest.replace(/\bdel?\b|[^a-z\d]/g, '') : undefined;
}

function isMonthOfYear(value: string): boolean {
  return isMonthName(besideYear(value) ?? '') || /^(0?[1-9]|1[0-2])[-/](19|20)\d\d$/.test(value);
}

function allValues({ profile }: ColumnFacts, test: (value: string) => boolean): boolean {
  return profile.frequent.length > 0 && profile.frequent.every(({ value }) => test(String(value)));
}

function isYesOrNo(column: ColumnFacts): boolean {
  const { distinct, frequent } = column.profile;
  const count = (hint: 'yes' | 'no') => frequent.filter(({ value }) => isHint(String(value), hint)).length;
  // One letter alone may be anything: a size, a sex.
  if (distinct === 1) return count('yes') + count('no') === 1 && String(frequent[0]?.value).length > 1;
  return distinct === 2 && count('yes') === 1 && count('no') === 1;
}

/** A spreadsheet's column with an X in some rows, and nothing in the others. */
function isTicked(column: ColumnFacts): boolean {
  return column.profile.nulls > 0 && allValues(column, (value) => fold(value) === 'x');
}

function isPerson(word: Word | undefined): boolean {
  return word !== undefined && (word.hints.includes('person') || word.things.includes('staff'));
}

function isPersonName(name: Name): boolean {
  return name.stem.length > 0 && !name.has('kind') && name.words.some(isPerson);
}

/** "account_managers" and "personal_tienda" do; "staff_roles" does not. */
export function holdsPeople(table: Name): boolean {
  const [first, last] = [table.stem[0], table.stem.at(-1)];
  const isSpanish = table.lang === 'es' || first?.forms.some(isSpanishWord);
  return isPerson(isSpanish ? first : last);
}

function textPurpose(column: ColumnFacts, name: Name): Purpose {
  const isVaried = column.profile.distinct > FREQUENT_VALUES;
  if (isYesOrNo(column) || isTicked(column)) return { role: 'flag' };
  if (!isIdName(name)) {
    if (allValues(column, (value) => /^(19|20)\d\d$/.test(value))) return { role: 'time', meaning: 'year' };
    if (allValues(column, (value) => YEAR_AND_MONTH.test(value))) return { role: 'time', meaning: 'month' };
    if (!isVaried && allValues(column, isMonthOfYear)) return { role: 'time', meaning: 'month' };
    if (!isVaried && allValues(column, (value) => QUARTER.test(besideYear(value) ?? ''))) return { role: 'time' };
    const isMonth = (value: string) => isMonthName(value) || (name.has('month') && /^(0?[1-9]|1[0-2])$/.test(value));
    const isEnough = name.has('month') || column.profile.distinct >= 4;
    if (isEnough && allValues(column, isMonth)) return { role: 'time', meaning: 'month' };
  }
  if (name.has('country')) return { role: 'category', meaning: 'country' };
  if (name.has('contact') && !name.has('kind') && (isVaried || column.unique)) return { role: 'text' };
  if (isIdName(name) ? isVaried || looksCoded(column) : isVaried && looksCoded(column)) return { role: 'code' };
  if ((isVaried || column.unique) && (name.has('notes') || (column.text?.length ?? 0) > PROSE_LENGTH))
    return { role: 'text' };
  // "Paid by" card or cash names nobody.
  const isOfDoers = isDoneBy(name) && allValues(column, (value) => value.includes(' '));
  return (isPersonName(name) || isOfDoers) && !name.has('contact')
    ? { role: 'category', meaning: 'person' }
    : { role: 'category' };
}

/** Long numbers, all of one length, such as those of cards and bar codes. */
function isSerialNumber({ profile: { min, max } }: ColumnFacts): boolean {
  return Number(min) >= 1e11 && String(min).length === String(max).length;
}

/** "Paid" or "discount" that holds only 0 and 1 says whether, not how much. */
function isBit(column: ColumnFacts, name: Name): boolean {
  const holdsBoth = column.kind === 'integer' && column.profile.distinct === 2 && isWithin(column, 0, 1);
  return holdsBoth && !isIdName(name) && !name.has('quantity', 'number', 'count', 'total');
}

/** "Chapter" beside "Chapter name", with as many different values, numbers the chapters. */
function isDescribedBeside({ columns }: TableFacts, column: ColumnFacts): boolean {
  return columns.some((other) => {
    const name = readName(other.name);
    const isName = other.kind === 'text' && name.has('name', 'description');
    return isName && other.profile.distinct === column.profile.distinct && namesTable(readName(column.name), name);
  });
}

/** `N_BULT` is cut too short to show a plural, but small numbers that grow rarer as they rise count something. */
function isTally(column: ColumnFacts, { words }: Name): boolean {
  const [first, subject, ...more] = words;
  if (!first?.hints.includes('number') || !subject || more.length > 0 || !isWithin(column, 0, MOST_TALLIED))
    return false;
  const isCutShort = subject.text.length <= 4 && subject.hints.length + subject.things.length === 0;
  const { frequent, max } = column.profile;
  const [commonest] = frequent;
  const atMost = frequent.find(({ value }) => Number(value) === Number(max));
  const growsRarer = commonest && atMost && Number(commonest.value) <= 3 && commonest.count >= 4 * atMost.count;
  return (
    isCutShort && !['lin', 'ln', 'pos', 'seq'].includes(subject.text) && frequent.length > 3 && growsRarer === true
  );
}

/** The purpose of a whole number that is no figure, if it is none. */
function numberingPurpose(table: TableFacts, column: ColumnFacts, name: Name): Purpose | undefined {
  const isSingular = name.words.every((word) => !word.plural);
  if (isWithin(column, 1000, 2200) && name.has('year', 'month', 'birth')) return { role: 'time', meaning: 'year' };
  const isMonth = isWithin(column, 1, 12) || isWithin(column, 190001, 220012);
  if (name.has('month') && isSingular && isMonth && name.stem.length <= 2) return { role: 'time', meaning: 'month' };
  if (name.has('amount', 'sideAmount', 'stock') && !isIdName(name)) return undefined;
  const areMonths = column.profile.distinct > 5 && allValues(column, (value) => YEAR_AND_MONTH.test(value));
  if (areMonths && !isIdName(name)) return { role: 'time', meaning: 'month' };
  if (isTally(column, name)) return undefined;
  if (isIdName(name) || name.has('contact') || isDescribedBeside(table, column)) return { role: 'code' };
  if (isWithin(column, 0, 1)) return { role: 'flag' };
  if (isWithin(column, 1800, 2100) && isSingular && column.profile.distinct > 1)
    return { role: 'time', meaning: 'year' };
  if (!isSingular) return undefined;
  const isNamedThing = name.words.every(
    (word) => word.things.length > 0 || word.hints.some((hint) => hint === 'document' || hint === 'person'),
  );
  if ((isNamedThing && name.words.length > 0) || isSerialNumber(column)) return { role: 'code' };
  const isFew = column.profile.distinct <= FREQUENT_VALUES;
  const isKind = name.has('kind') && !name.has('surface');
  if (isFew && (isKind || (name.has('calendar', 'grade') && name.stem.length === 1 && !name.has('surface'))))
    return { role: 'category' };
  return name.has('date') && isWithin(column, 19000101, 22001231) ? { role: 'category' } : undefined;
}

/** Leaves aside keys, references and labels, which depend on more than the column. */
export function purposeOf(table: TableFacts, column: ColumnFacts, unit: string | undefined): Purpose {
  const name = readName(column.name);
  switch (column.kind) {
    case 'date':
    case 'timestamp':
    case 'time':
      return { role: 'time' };
    case 'boolean':
      return { role: 'flag' };
    case 'other':
      return { role: 'text' };
    case 'text':
      return textPurpose(column, name);
    default: {
      if (unit === undefined && isBit(column, name)) return { role: 'flag' };
      const isFigure = unit !== undefined || isFigureName(column.name);
      const isWhole = column.kind === 'integer' || name.has('id', 'year');
      const numbering = isWhole && !isFigure ? numberingPurpose(table, column, name) : undefined;
      return numbering ?? { role: 'measure', ...describeFigure(table, column, unit) };
    }
  }
}

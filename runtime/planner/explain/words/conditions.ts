// Conditions as they follow a noun: "de Router", "with price above 100", "sin pedidos en 2024".
import type { Comparison, Literal } from '../../../contracts/expression.ts';
import { columnOf, isSame, kindOf, sourceField, tableOf } from '../../inspect.ts';
import type { Condition, Expression, Field, Plan } from '../../plan.ts';
import { fromCode } from '../../time/calendar.ts';
import { agreeing, article, the } from './grammar.ts';
import { rowsOf } from './names.ts';
import { dateName, periodPhrase } from './periods.ts';
import { briefTerm, countedBy, keyNames, superlative, termOf, thingsOf } from './terms.ts';
import { after, firstOf, listed, numeral, phrase, quoted, type Voice } from './voice.ts';

type Of<Kind extends Condition['kind']> = Extract<Condition, { kind: Kind }>;
type Pair = [es: string, en: string];

const MOST_VALUES = 5;
const FEW_KINDS = 5;

const COMPARISONS: Record<Comparison, { size: Pair; count: Pair; date: Pair }> = {
  '=': { size: ['igual a', 'equal to'], count: ['exactamente', 'exactly'], date: ['igual a', 'equal to'] },
  '<>': {
    size: ['diferente de', 'other than'],
    count: ['más o menos de', 'other than'],
    date: ['diferente de', 'other than'],
  },
  '>': { size: ['superior a', 'above'], count: ['más de', 'more than'], date: ['posterior a', 'after'] },
  '>=': {
    size: ['no inferior a', 'of at least'],
    count: ['al menos', 'at least'],
    date: ['no anterior a', 'on or after'],
  },
  '<': { size: ['inferior a', 'below'], count: ['menos de', 'fewer than'], date: ['anterior a', 'before'] },
  '<=': {
    size: ['no superior a', 'of at most'],
    count: ['como mucho', 'at most'],
    date: ['no posterior a', 'on or before'],
  },
};

const PATTERNS: Record<Of<'text'>['how'], { holds: Pair; fails: Pair }> = {
  starts: { holds: ['que empieza por', 'starting with'], fails: ['que no empieza por', 'not starting with'] },
  ends: { holds: ['que termina en', 'ending in'], fails: ['que no termina en', 'not ending in'] },
  contains: { holds: ['que contiene', 'containing'], fails: ['que no contiene', 'not containing'] },
  equals: { holds: ['igual a', 'equal to'], fails: ['diferente de', 'other than'] },
};

function roleOf({ catalog }: Voice, of: Expression) {
  const field = sourceField(of);
  return field && columnOf(catalog, field).role;
}

function valueName(voice: Voice, of: Expression, value: Literal): string {
  if (typeof value === 'boolean') return value ? voice.say('sí', 'yes') : 'no';
  if (typeof value === 'string') return value.length === 10 && fromCode(value) ? dateName(voice, value) : value;
  const isAmount = of.kind !== 'time' && of.kind !== 'entity' && (roleOf(voice, of) ?? 'measure') === 'measure';
  return isAmount ? numeral(voice, value, 0, 10) : String(value);
}

export function valueNames(voice: Voice, { of, values, called }: Of<'in'>, link: 'and' | 'or'): string {
  const names = values.map((value) => valueName(voice, of, value));
  const some = names.length > MOST_VALUES + 1 ? firstOf(voice, names, MOST_VALUES) : listed(voice, names, link);
  if (!called || values.length === 1) return some;
  return voice.exact ? `${quoted(voice, called)} (${some})` : quoted(voice, called);
}

function inPhrase(voice: Voice, condition: Of<'in'>, negated: boolean): string {
  const { say } = voice;
  const name = thingsOf(voice, condition.of).one.text;
  const [only, second] = condition.values;
  if (typeof only === 'boolean' && second === undefined) {
    return `${only === negated ? say('sin', 'without') : say('con', 'with')} ${quoted(voice, name)}`;
  }
  if (!negated) return phrase(say('con', 'with'), name, valueNames(voice, condition, 'or'));
  if (!voice.exact && speaksForItself(voice, condition))
    return `${say('sin contar', 'excluding')} ${valueNames(voice, condition, 'and')}`;
  return phrase(say('con', 'with'), name, say('diferente de', 'other than'), valueNames(voice, condition, 'and'));
}

/** A group that has as many different ones as there are has them all. */
function universalPhrase(voice: Voice, { op, left, right }: Of<'compare'>): string | undefined {
  if (op !== '=' || left.kind !== 'aggregate' || right.kind !== 'nested' || left.where?.length) return undefined;
  const [whole] = right.plan.select;
  const [ours, all] = [countedBy(voice, left), whole?.kind === 'aggregate' && countedBy(voice, whole)];
  if (!ours || !all || ours.one.text !== all.one.text) return undefined;
  const every = voice.say(`en ${agreeing('todo', all.many)} ${the(voice, all.many)}`, `in every ${all.one.text}`);
  return phrase(every, voice.qualify(right.plan.where));
}

/** "Con bajada del importe", rather than "con diferencia del importe inferior a 0". */
function trendPhrase(voice: Voice, { op, left, right }: Of<'compare'>): string | undefined {
  const { say } = voice;
  const isAboutZero = right.kind === 'literal' && right.value === 0 && (op === '<' || op === '>');
  if (left.kind !== 'growth' || left.as === 'ratio' || !isAboutZero) return undefined;
  const way = op === '<' ? say('bajada', 'a fall') : say('subida', 'a rise');
  const since = left.over === 'year' && say('interanual', 'on the year before');
  const what = after(say('de', 'in'), the(voice, briefTerm(voice, left.of)));
  return voice.lang === 'es' ? phrase('con', way, since, what) : phrase('with', way, what, since);
}

function comparePhrase(voice: Voice, { op, left, right }: Of<'compare'>): string {
  const { say } = voice;
  const counted = left.kind === 'aggregate' && countedBy(voice, left);
  if (counted && right.kind === 'literal') {
    const { text } = right.value === 1 ? counted.one : counted.many;
    const count = valueName(voice, left, right.value);
    return phrase(say('con', 'with'), say(...COMPARISONS[op].count), count, text, voice.qualify(left.where ?? []));
  }
  const noun = briefTerm(voice, left);
  const other = right.kind === 'literal' ? valueName(voice, left, right.value) : the(voice, termOf(voice, right));
  const relation = say(...COMPARISONS[op][roleOf(voice, left) === 'time' ? 'date' : 'size']);
  const agreed = noun.plural ? relation.replace(/(ior|igual)(?= a$)/, '$1es') : relation;
  return phrase(say('con', 'with'), noun.text, after(agreed, other));
}

/** A table's own date goes without saying. */
function whenPhrase(voice: Voice, { of, period }: Of<'period'>): string {
  const when = periodPhrase(voice, period);
  if (of.kind === 'column') {
    const { date, columns } = tableOf(voice.catalog, of.table);
    const isOnly = columns.filter(({ role }) => role === 'time').length <= 1;
    if (isOnly || (date === of.column && !voice.exact)) return when;
  }
  return phrase(voice.say('con', 'with'), termOf(voice, of).text, when);
}

function isSpokenOf({ about }: Voice, members: Expression): boolean {
  const nameOf = (one: Expression) =>
    one.kind === 'time' ? one.unit : 'table' in one && `${one.table}.${'column' in one && one.column}`;
  return !about || about.some((one) => nameOf(one) === nameOf(members));
}

/** "In the latest month", rather than "for the month with the latest date". */
function latestPhrase(voice: Voice, of: Expression, { order: [first], limit, having }: Plan): string | undefined {
  const date = of.kind === 'time' ? of.of : of;
  const by = first && (first.by.kind === 'time' ? first.by.of : sourceField(first.by));
  if (!first || !by || limit?.count !== 1 || limit.skip || limit.per?.length || having.length > 0) return undefined;
  if (roleOf(voice, date) !== 'time' || !isSame(by, date)) return undefined;
  const { one } = thingsOf(voice, of);
  const [es, en] = first.descending ? ['último', 'latest'] : ['primero', 'earliest'];
  const adjective = agreeing(es, one).replace('primero', 'primer');
  return voice.say(`en ${article(voice, one)} ${adjective} ${one.text}`, `in the ${en} ${one.text}`);
}

function amongPhrase(voice: Voice, { of, plan }: Of<'among'>, negated: boolean): string {
  const { say } = voice;
  const conditions = voice.qualify([...plan.where, ...plan.having]);
  const { one, many } = thingsOf(voice, of);
  const [first] = plan.order;
  const link = negated ? say('fuera de', 'outside') : say('de', 'for');
  const latest = !negated && latestPhrase(voice, of, plan);
  if (latest) return phrase(latest, voice.qualify(plan.where.filter(({ kind }) => kind === 'period')));
  if (plan.limit && first) {
    const { count, skip, per = [] } = plan.limit;
    const those = count === 1 ? the(voice, one) : `${article(voice, many)} ${count} ${many.text}`;
    const places = count === 1 ? `${(skip ?? 0) + 1}` : `${(skip ?? 0) + 1}–${(skip ?? 0) + count}`;
    const place = Boolean(skip) && say(`en el puesto ${places}`, `in place ${places}`);
    const best = superlative(voice, first.by, first.descending);
    const apart = per.length > 0 && `${say('de cada', 'in each')} ${keyNames(voice, per)}`;
    return phrase(after(link, those), place, place ? best.replace(/^with the/, 'by') : best, apart, conditions);
  }
  const isOwn = of.kind === 'entity' && of.table === plan.from;
  if (isOwn || plan.having.length > 0) {
    if (!isSpokenOf(voice, of)) return phrase(after(link, the(voice, many)), conditions);
    return negated ? `${say('salvo', 'except')} ${say(article(voice, many), 'those')} ${conditions}` : conditions;
  }
  const related = rowsOf(voice, { table: plan.from }).many.text;
  const members = !isSpokenOf(voice, of) && after(say('de', 'for'), the(voice, many));
  return phrase(members, negated ? say('sin', 'with no') : say('con', 'with'), related, conditions);
}

export function conditionPhrase(voice: Voice, condition: Condition, negated = false): string {
  const { say } = voice;
  const having = (of: Expression) => `${say('con', 'with')} ${briefTerm(voice, of).text}`;
  if (condition.kind === 'not') return conditionPhrase(voice, condition.of, !negated);
  if (condition.kind === 'in') return inPhrase(voice, condition, negated);
  if (condition.kind === 'among') return amongPhrase(voice, condition, negated);
  if (condition.kind === 'empty') {
    return `${negated ? say('con', 'with a') : say('sin', 'with no')} ${thingsOf(voice, condition.of).one.text}`;
  }
  if (condition.kind === 'text') {
    const relation = say(...PATTERNS[condition.how][negated ? 'fails' : 'holds']);
    return phrase(having(condition.of), relation, quoted(voice, condition.text));
  }
  if (negated) return `${say('salvo', 'except')} ${conditionPhrase(voice, condition)}`;
  if (condition.kind === 'compare')
    return universalPhrase(voice, condition) ?? trendPhrase(voice, condition) ?? comparePhrase(voice, condition);
  if (condition.kind === 'period') return whenPhrase(voice, condition);
  if (condition.kind === 'between') {
    const [low, high] = [condition.low, condition.high].map((end) => valueName(voice, condition.of, end));
    return phrase(having(condition.of), say(`entre ${low} y ${high}`, `between ${low} and ${high}`));
  }
  const inner = condition.of.map((one) => conditionPhrase(voice, one));
  const text = listed(voice, inner, condition.kind === 'any' ? 'or' : 'and');
  return voice.exact && inner.length > 1 ? `(${text})` : text;
}

/** Whether its values say what they are, as "Router" does and "B" or "Sí" do not. */
function speaksForItself(voice: Voice, condition: Of<'in'>): boolean {
  const isWords = (value: Literal) => typeof value === 'string' && /\p{L}{3}/u.test(value);
  const isText = kindOf(voice.catalog, condition.of) === 'text' && roleOf(voice, condition.of) !== 'flag';
  return isText && condition.values.every(isWords);
}

/** The name of a thing, unlike a status or a channel, needs no column before it. */
function namesThing(voice: Voice, condition: Condition): condition is Of<'in'> {
  if (condition.kind !== 'in' || condition.of.kind !== 'column' || !speaksForItself(voice, condition)) return false;
  const { role, meaning, profile } = columnOf(voice.catalog, condition.of);
  return role === 'label' || meaning === 'country' || profile.distinct > FEW_KINDS;
}

function namedPhrase(voice: Voice, condition: Of<'in'>): string {
  const isCountry = condition.of.kind === 'column' && columnOf(voice.catalog, condition.of).meaning === 'country';
  return `${voice.say('de', isCountry ? 'in' : 'for')} ${valueNames(voice, condition, 'and')}`;
}

/** A first and a last name are two conditions, but one person. */
function withFullNames({ catalog }: Voice, conditions: Condition[]): Condition[] {
  const partOfName = (one: Condition, place: Field, column: string | undefined): one is Of<'in'> =>
    one.kind === 'in' && one.values.length === 1 && isSame(one.of, { ...place, column });
  for (const first of conditions) {
    if (first.kind !== 'in' || first.of.kind !== 'column') continue;
    const place = first.of;
    const [given, family] = tableOf(catalog, place.table).label;
    const last = partOfName(first, place, given) && conditions.find((one) => partOfName(one, place, family));
    if (last)
      return [
        { ...first, values: [`${first.values[0]} ${last.values[0]}`] },
        ...conditions.filter((one) => one !== first && one !== last),
      ];
  }
  return conditions;
}

/** In a sentence the first plain value needs no column, and periods come last: "de Router con canal Web en 2024". */
export function qualifier(voice: Voice, given: Condition[]): string {
  const conditions = voice.exact ? given : withFullNames(voice, given);
  const named = voice.exact ? undefined : conditions.find((one) => namesThing(voice, one));
  const periods = conditions.filter(({ kind }) => kind === 'period');
  const others = conditions.filter((one) => one !== named && one.kind !== 'period');
  const said = (some: Condition[]) => some.map((one) => conditionPhrase(voice, one)).filter(Boolean);
  return phrase(named && namedPhrase(voice, named), listed(voice, said(others)), ...said(periods));
}

// Turns of phrase that open or favour a role for a thing, beyond what its neighbours say.
import { signalsAt } from '../../lexicon/signals.ts';
import { isInList, justAfter, justBefore } from '../attach.ts';
import type { Ways } from '../chooser.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { asksForCode, referent } from './references.ts';
import type { Role } from './roles.ts';
import type { Standing } from './standing.ts';

/** "For each Lisbon store": values may stand between "each" and its noun. */
export function isEachOne({ sentence, filters, things }: Sketch, thing: Thing): boolean {
  if (sentence.lang !== 'en' || thing.term.type === 'number' || thing.term.type === 'figure') return false;
  const value = justBefore(filters, thing, 1);
  if (value?.kind !== 'value' || sentence.lead(value.start) !== 'each') return false;
  return sentence.lead(thing.start) === 'word' && !justAfter(things, thing, 0);
}

/** The "orders" of "rank the customers by orders". */
function isSortKey(sketch: Sketch, thing: Thing): boolean {
  if (!sketch.has('order', 'descending', 'ascending') || sketch.rankings.length > 0) return false;
  const from = justBefore(sketch.filters, thing, 0) ?? thing;
  const isLed = sketch.sentence.lead(from.start) === 'by' || justBefore(sketch.open('order'), from, 1) !== undefined;
  return isLed && sketch.outputs.length > 0 && sketch.outputs.every(({ isFigure }) => !isFigure);
}

function isWho({ sentence }: Sketch, { start }: Thing): boolean {
  return sentence.phrases.some((one) => one.kind === 'notion' && one.notion === 'who' && one.start === start);
}

function isReference(sketch: Sketch, { term }: Thing): boolean {
  return term.through !== undefined || referent(sketch, term) !== undefined;
}

/** A mother and a father are two things, although they are rows of one table. */
export function isAnotherRoute({ things }: Sketch, thing: Thing): boolean {
  const { through } = thing.term;
  return through !== undefined && !things.some((other) => other.start < thing.start && other.term.through === through);
}

/** The "night" of "the cheapest per night". */
function dividesRanking({ rankings: [ranking], sentence }: Sketch, { term, start }: Thing): boolean {
  return (
    term.type === 'number' &&
    term.meaning !== 'amount' &&
    !sentence.words[start]?.endsWith('s') &&
    ranking !== undefined &&
    ranking.start < start &&
    signalsAt(sentence.words, start - 1, 'per')
  );
}

/** "Each employee with their manager" lists the employees. */
function isListedWith({ sentence, things }: Sketch, thing: Thing): boolean {
  const next = justAfter(things, thing, 3);
  if (!next || thing !== things[0] || thing.term.role === 'trade' || sentence.gap(thing.end, next.start) !== 'with')
    return false;
  return !next.used && signalsAt(sentence.words, next.start - 1, 'owning');
}

/** The "customer" of "by sector of the customer" only says whose sector it is. */
function ownsGrouping({ outputs, sentence }: Sketch, { term, start, end }: Thing): boolean {
  const key = outputs.at(-1);
  if (!key?.apart || term.type !== 'text' || key.term.type !== 'text' || key.term.table !== term.table) return false;
  return sentence.gap(key.end, start) === 'of' && !sentence.words[end - 1]?.endsWith('s');
}

/** The numbers of "date, quantity and price" are those of each row. */
function isListedWithDate(sketch: Sketch, thing: Thing, { hasGroups, hasFigure }: Standing): boolean {
  if (hasGroups || hasFigure || !isInList(sketch, thing) || sketch.rankings.length > 0) return false;
  const isPlainDate = (one: Thing) =>
    one.term.type === 'date' && one.term.column !== undefined && !one.used && !one.isLoose;
  return sketch.things.some((one) => isPlainDate(one) && Math.abs(one.start - thing.start) <= 6);
}

/** The customer of "revenue per customer in each country". */
function dividesWithin({ sentence }: Sketch, { term, start, end }: Thing): boolean {
  if (term.type === 'time' || term.type === 'figure' || sentence.words[end - 1]?.endsWith('s')) return false;
  return (
    signalsAt(sentence.words, start - 1, 'per') &&
    /^(?:(?:in|of) )?each$/.test(sentence.gap(end, end + 2).replace(/ w$/, ''))
  );
}

/** The room of "horas de sala" only says which hours. */
function qualifiesNumber({ things, sentence }: Sketch, thing: Thing): boolean {
  const { type } = justBefore(things, thing, 1)?.term ?? {};
  const isBare =
    sentence.lang === 'es' && sentence.words[thing.start - 1] === 'de' && !sentence.words[thing.end - 1]?.endsWith('s');
  return thing.term.type === 'text' && isBare && (type === 'number' || type === 'figure');
}

/** Changes the priors of a thing's roles, and gives the traits that say why. */
export function adjusted(sketch: Sketch, thing: Thing, standing: Standing, ways: Ways<Role>): string[] {
  const { term } = thing;
  const traits: string[] = [];
  const favour = (role: Role, prior: number, why: string) => {
    ways[role] = Math.max(prior, ways[role] || Number.NEGATIVE_INFINITY);
    traits.push(why);
  };
  if (thing.isWanted) return traits;
  if (isSortKey(sketch, thing)) {
    const isOwn = sketch.outputs.some((output) => output.term.type === 'entity' && output.term.table === term.table);
    const isOfRows = term.type === 'entity' || term.type === 'code';
    if (isOfRows && !isOwn && term.role !== 'trade' && !standing.owns) favour('count', 2, 'sorts by its number');
    if (term.type === 'number' && !isOwn) favour('usual', 1.2, 'sorts by its total');
  }
  if (dividesWithin(sketch, thing)) favour('per', 2, 'divides within each group');
  if (qualifiesNumber(sketch, thing)) favour('subject', 0.3, 'qualifies a number');
  if (ownsGrouping(sketch, thing)) favour('subject', 1.5, 'owns the grouping');
  if (term.type === 'number' && isListedWithDate(sketch, thing, standing)) favour('show', 1.5, 'listed with a date');
  if (isListedWith(sketch, thing)) ways.subject = ways.count = ways.per = false;
  const [first, second] = sketch.things;
  if (first && thing === second && isListedWith(sketch, first) && !justAfter(sketch.things, thing, 0))
    ways.subject = false;
  // In "who coordinates the event" it is the reference that says who.
  if (isWho(sketch, thing) && sketch.openThings.some((other) => other !== thing && isReference(sketch, other)))
    favour('subject', 2, 'a reference says who');
  if (isReference(sketch, thing) && sketch.subjects.some((other) => isWho(sketch, other)))
    favour('show', 2, 'says who');
  const [ranking] = sketch.rankings;
  const isItsDate = ranking?.term.type === 'date' && term.type === 'date' && thing.start === ranking.end;
  // "The orders on the latest date" asks for the orders.
  if (isItsDate && !standing.isFirst) favour('subject', 1.5, 'the date that ranks');
  if (!standing.repeats && dividesRanking(sketch, thing)) favour('per', 1.5, 'divides what ranks');
  const isSingledOut = sketch.filters.some((filter) => filter.kind === 'set' && filter.term === term);
  if (isSingledOut && sketch.outputs.length > 0 && sketch.rankings.length === 0 && !standing.isApart)
    favour('subject', 0.8, 'singled out');
  const isNameShown = sketch.outputs.some((output) => output.term.through?.from.columns[0] === term.column?.name);
  if (term.column && isNameShown && asksForCode(sketch, thing)) favour('show', 1.5, 'its code too');
  return traits;
}

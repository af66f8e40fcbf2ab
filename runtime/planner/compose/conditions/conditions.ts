// Conditions that a few words state by themselves: flags, patterns in a text, and missing values.
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm } from '../../link/terms.ts';
import type { Condition } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { bearing } from '../figures/implied.ts';
import { allOf, anyOf, negated } from '../parts.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';
import { readOpenSpells } from './open-spells.ts';
import { readPossessions } from './possession.ts';
import { subjectOf } from './subject.ts';

/** "Each tyre", "which of the pens": a family of values may also be what the answer goes by. */
export function readFamilies(sketch: Sketch): void {
  for (const filter of sketch.filters) {
    const { condition, term, start, context } = filter;
    const isFamily = filter.kind === 'value' && (condition.kind !== 'in' || condition.values.length > 1);
    if (!isFamily || sketch.things.some((thing) => thing.term.column === term.column)) continue;
    const lead = sketch.sentence.lead(start);
    const isEach =
      ['each', 'which'].includes(lead) ||
      sketch.sentence.marks[start - 1] === 'by' ||
      sketch.sentence.marks.slice(Math.max(0, start - 3), start).some((mark) => mark === 'each' || mark === 'which');
    const ways = { together: 0, apart: isEach ? 1 : sketch.has('order') ? 0 : -2.5 };
    if (
      sketch.chooser.choose('family', start, ways, [`each ${isEach}`, ...context.slice(1), ...sketch.hints]) === 'apart'
    )
      sketch.addThing(term, [], filter).isWanted = true;
  }
}

export function readFlags(sketch: Sketch): void {
  readOpenSpells(sketch);
  for (const thing of sketch.openThings) {
    const { term, start, context } = thing;
    if (!term.holds) continue;
    const isApart = ['by', 'each'].includes(sketch.sentence.lead(start));
    const hasValue =
      sketch.filters.some((filter) => filter.term.column === term.column) ||
      sketch.numbers.some((one) => one.start === thing.end);
    const ways = { holds: 0, column: term.column && (isApart || hasValue ? 1 : -1.5) };
    if (sketch.chooser.choose('flag', start, ways, [...context, `has value ${hasValue}`]) !== 'holds') continue;
    sketch.addFilter({ kind: 'flag', term, condition: term.holds }, [thing]);
  }
}

/** The text that an entity stands for: its name. */
function textOf(sketch: Sketch, { term }: Thing): Term | undefined {
  if (term.type !== 'entity') return term.column?.kind === 'text' ? term : undefined;
  const table = sketch.linked.vocabulary.table(term.table);
  const column = table?.columns.find(({ name }) => name === table.label[0]);
  return table && column && columnTerm(table, column);
}

function impliedText(sketch: Sketch, at: number): Term {
  const options = sketch.linked.tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    const columns = table.columns.filter(
      ({ kind, role }) => kind === 'text' && ['label', 'text', 'category'].includes(role),
    );
    return columns.map((column) => ({
      label: `${table.name}.${column.name}`,
      value: columnTerm(table, column),
      prior: prior + (column.role === 'category' ? -1 : 0),
      traits: [trait, column.role],
    }));
  });
  return sketch.chooser.pick('implied text', at, options) ?? deadEnd();
}

/** The "a" of "the letter a" is no article. */
function supplyLetter(sketch: Sketch): void {
  const { sentence } = sketch;
  const start = sentence.words.findIndex(
    (word, at) => /^\p{L}$/u.test(word) && at > 0 && qualifiesAt(sentence, at - 1, 'letter'),
  );
  if (start < 0) return;
  const span = { start, end: start + 1 };
  sketch.texts.push({ ...span, used: false, context: sentence.contextOf(span), text: sentence.textOf(span) });
}

export function readPatterns(sketch: Sketch): void {
  if (sketch.texts.length === 0 && sketch.has('contains', 'starts', 'ends')) supplyLetter(sketch);
  for (const item of sketch.texts) {
    const cues = sketch.operations.filter(({ cue }) => cue === 'starts' || cue === 'ends' || cue === 'contains');
    const own = cues.filter(({ cue }) => cue !== 'contains');
    const operation =
      justBefore(own, item, 5) ?? justBefore(cues, item, 5) ?? cues.find(({ start }) => start >= item.end);
    for (const cue of cues) if (cue.cue === 'contains' || cue === operation) cue.used = true;
    const targets = sketch.things.filter((thing) => textOf(sketch, thing));
    const fit = ({ term }: Thing) => (term.type === 'entity' ? -0.5 : 0.3);
    const thing = attach(sketch, 'text that is searched', item, targets, { none: -3, fit });
    const term = (thing && textOf(sketch, thing)) ?? impliedText(sketch, item.start);
    const how = (operation?.cue ?? 'contains') as 'starts' | 'ends' | 'contains';
    if (thing) thing.asked = how;
    sketch.addFilter({ kind: 'text', term, condition: { kind: 'text', of: term.expression, how, text: item.text } }, [
      item,
    ]);
  }
}

export function hasGaps({ term }: Thing): boolean {
  return (term.column?.profile.nulls ?? 0) > 0;
}

export function emptiness({ expression }: Term): Condition {
  return { kind: 'empty', of: expression };
}

export function presenceOf(term: Term): Condition {
  if (term.type !== 'number' || term.column?.profile.min !== 0) return negated(emptiness(term));
  return { kind: 'compare', op: '>', left: term.expression, right: { kind: 'literal', value: 0 } };
}

/** An "empty playlist" lacks no value: it has no rows of something else. */
function isWithoutRows(sketch: Sketch, operation: Operation): boolean {
  const thing = justBefore(sketch.things, operation, 1) ?? justAfter(sketch.things, operation, 0);
  if (thing?.term.type !== 'entity' || !hopsFrom(sketch.linked.catalog, thing.term.table).some(({ many }) => many))
    return false;
  if (justAfter(sketch.things.filter(hasGaps), operation, 2)) return false;
  const ways = { rows: sketch.things.some(hasGaps) ? -2 : 0.5, value: 0 };
  return sketch.chooser.choose('what is lacking', operation.start, ways, operation.context.slice(0, 1)) === 'rows';
}

/** The other column of "missing an email or a phone", and how the two combine. */
function listedWith(sketch: Sketch, thing: Thing | undefined): { others: Thing[]; join: typeof anyOf } {
  const next = thing && justAfter(sketch.openThings, thing, 2);
  const link = next && sketch.sentence.gap(thing.end, next.start);
  const isListed =
    next &&
    hasGaps(next) &&
    (link === 'or' || link === 'and') &&
    !qualifiesAt(sketch.sentence, next.start - 1, 'owned');
  return { others: isListed ? [next] : [], join: link === 'or' ? anyOf : allOf };
}

export function readEmpties(sketch: Sketch): void {
  for (const operation of sketch.open('empty')) {
    if (isWithoutRows(sketch, operation)) {
      operation.cue = 'not';
      continue;
    }
    const columns = sketch.things.filter(({ term }) => (term.column && term.role !== 'key') || term.role === 'pointed');
    const fit = (thing: Thing) => (hasGaps(thing) ? 1 : -1);
    const thing = attach(sketch, 'what is empty', operation, columns, {
      none: -2,
      fit,
      traits: (one) => [`gaps ${hasGaps(one)}`],
    });
    const term = thing?.term ?? impliedGap(sketch, operation.start);
    const { others, join } = listedWith(sketch, thing);
    const condition =
      others.length > 0 ? join([term, ...others.map((one) => one.term)].map(emptiness)) : emptiness(term);
    sketch.addFilter({ kind: 'empty', term, condition }, [operation, ...(thing ? [thing] : []), ...others], operation);
  }
}

/** "Unassigned" names no column, but few have gaps. */
function impliedGap(sketch: Sketch, at: number): Term {
  const options = sketch.linked.tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    const columns = table.columns.filter(({ profile }) => profile.nulls > 0);
    return columns.map((column) => ({
      label: `${table.name}.${column.name}`,
      value: columnTerm(table, column),
      prior: prior + (column.meaning === 'person' || column.role === 'reference' ? 0 : -1),
      traits: [trait, `${column.role} ${column.meaning}`],
    }));
  });
  return sketch.chooser.pick('implied gap', at, options) ?? deadEnd();
}

/** To pay "any bonus" is to pay more than none. */
function isSomeAmount({ sentence }: Sketch, { term, start }: Thing): boolean {
  if (term.type !== 'number' || term.column?.profile.min !== 0) return false;
  const isWithOne = sentence.lead(start) === 'with' && qualifiesAt(sentence, start - 1, 'indefinite');
  return isWithOne || qualifies(sentence, 'someOf', start - 2, start);
}

/** "Customers that have an email" are those whose email is filled in; "customers with their email" shows it. */
export function readPresences(sketch: Sketch): void {
  readPossessions(sketch);
  const { sentence } = sketch;
  const subject = subjectOf(sketch);
  for (const thing of sketch.openThings.filter((one) => hasGaps(one) || isSomeAmount(sketch, one))) {
    const { term, start } = thing;
    const both = justBefore(sketch.open('both'), thing, 1);
    const isHad = sentence.lead(start) === 'with' || both !== undefined || isSomeAmount(sketch, thing);
    if (!subject || start < subject.end || !isHad || thing.used || thing.asked || thing.isWanted) continue;
    const isTested = sketch.filters.some((one) => one.term.column === term.column);
    if (isTested || qualifiesAt(sentence, start - 1, 'owned')) continue;
    const signs = {
      some: qualifiesAt(sentence, start - 1, 'indefinite') || isSomeAmount(sketch, thing),
      had: qualifiesAt(sentence, start - 1, 'have'),
      counted: sentence.opening === 'count' || sentence.opening === 'share',
      opposed: sketch.has('not'),
    };
    if (!Object.values(signs).some(Boolean)) continue;
    const traits = [...Object.entries(signs).map((sign) => sign.join(' ')), term.type, thing.context[3] ?? ''];
    if (sketch.chooser.choose('having a value', start, { filled: 1, other: 0 }, traits) === 'other') continue;
    const { others, join } = listedWith(sketch, thing);
    const condition =
      others.length > 0 ? join([thing, ...others].map((one) => presenceOf(one.term))) : presenceOf(term);
    sketch.addFilter({ kind: 'empty', term, condition }, [thing, ...others, ...(both ? [both] : [])]);
  }
}

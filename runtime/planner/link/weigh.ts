// Turns what was found about each link into evidence, adding what the rest of the question says for or against it.

import type { Column } from '../../contracts/catalog.ts';
import { bucket } from '../judge/evidence.ts';
import { conceptsOf } from '../lexicon/concepts.ts';
import { stem } from '../lexicon/forms.ts';
import { routesBetween } from '../routes.ts';
import { overlap, type Span } from '../tokens.ts';
import type { Linked } from './index.ts';
import type { Found, Link, Term } from './mention.ts';
import { possibleAmong, remarksAmong } from './names/rivals.ts';
import type { Vocabulary } from './names/vocabulary.ts';

type Surroundings = Pick<Linked, 'sentence' | 'catalog' | 'tables' | 'echoes' | 'vocabulary'>;

const STRONG = 0.8;
/** Phrases whose words mean something else one by one: "de mayor a menor", "or more". */
const IDIOMS = ['ascending', 'descending', 'atMost', 'orMore', 'orLess'];
/** The strength at which a link neither adds to a reading's score nor takes from it. */
const NEUTRAL = 0.75;
const SCORE_PER_STRENGTH = 5;

const isApart = (a: Span, b: Span) => !overlap(a, b);
const distance = (a: Span, b: Span) => Math.max(a.start - b.end, b.start - a.end);

function echoOf(column: Column | undefined, span: Span, { echoes }: Surroundings): string {
  const others = (column && echoes.get(column))?.filter((echo) => isApart(echo, span)) ?? [];
  return others.length === 0 ? 'no' : Math.min(...others.map((echo) => distance(echo, span))) <= 2 ? 'near' : 'far';
}

/** How a term's table stands to the tables that other words name outright. */
function companyOf(term: Term, span: Span, named: Found[], around: Surroundings) {
  const others = named.filter(({ mention }) => isApart(mention, span));
  const tableOf = ({ mention }: Found) => (mention as { term: Term }).term.table;
  const own = others.filter((other) => tableOf(other) === term.table);
  const next = others.find(({ mention }) => mention.start >= span.end);
  const last = others.findLast(({ mention }) => mention.end <= span.start);
  const isOwn = (found?: Found) => found && own.some(({ mention }) => mention.start === found.mention.start);
  const hops = Math.min(
    4,
    ...others.map((other) => routesBetween(around.catalog, term.table, tableOf(other))[0]?.length ?? 4),
  );
  const gapTo = (from: number, to: number) => (to - from > 5 ? 'far' : around.sentence.gap(from, to));
  const traits = [others.length === 0 ? 'no table named' : `${hops} hops from a named table`];
  if (next) traits.push(`own table next ${isOwn(next)} [${gapTo(span.end, next.mention.start)}]`);
  if (last) traits.push(`own table before ${isOwn(last)} [${gapTo(last.mention.end, span.start)}]`);
  const prior = others.length === 0 ? 0 : -0.3 * hops + (isOwn(next) || isOwn(last) ? 0.3 : 0);
  return { traits, prior };
}

/** Which end of a journey a column is about, as the mark that would lead to its value. */
export function endOf(column: Column, vocabulary: Vocabulary): 'from' | 'to' | undefined {
  return vocabulary.isAbout(column, 'origin') ? 'from' : vocabulary.isAbout(column, 'destination') ? 'to' : undefined;
}

/** Where a word may mean several of a table's amounts, and one of them is called the total, that is the likelier. */
function amountShareOf(term: Term, rivals: Found[], vocabulary: Vocabulary): 'the total' | 'a part' | undefined {
  if ((term.meaning !== 'amount' && term.meaning !== 'cost') || !term.column) return undefined;
  const amounts = rivals.flatMap(({ mention }) =>
    mention.kind === 'thing' && mention.term.table === term.table && mention.term.meaning === term.meaning
      ? (mention.term.column ?? [])
      : [],
  );
  const totals = new Set(amounts.filter((column) => vocabulary.isAbout(column, 'total')));
  if (totals.size !== 1 || amounts.every((column) => totals.has(column))) return undefined;
  return totals.has(term.column) ? 'the total' : 'a part';
}

export function weighed(found: Found[], around: Surroundings): Link[] {
  const { sentence, tables } = around;
  const named = found
    .filter(({ source, strength }) => source === 'table' && strength >= STRONG)
    .sort((a, b) => a.mention.start - b.mention.start);
  const wholes = found.filter(
    ({ mention, strength, source }) => mention.end - mention.start > 1 && strength >= 0.84 && source !== 'text',
  );
  const linking = found.filter(({ mention }) => mention.kind === 'thing' || mention.kind === 'value');
  return possibleAmong(found, sentence, around.vocabulary).map((one): Link => {
    const { mention, source, strength } = one;
    const { start, end } = mention;
    const words = Math.max(
      1,
      sentence.tokens.slice(start, end).filter(({ kind }, i) => kind !== 'sign' && !sentence.marks[start + i]).length,
    );
    const [said = '', ...context] = sentence.contextOf(mention);
    const traits = [...one.traits, said];
    let prior =
      SCORE_PER_STRENGTH * (strength - NEUTRAL) * (source === 'passed aside' ? 1 : words) +
      (mention.kind === 'cue' ? 0.8 : 0.4) * (source === 'passed aside' ? 0.4 : 1) * (end - start - 1);
    if (mention.kind === 'passed' && end - start === 1) {
      // Passing over a word that names a table costs nothing, but one that names a column or a value is a loss.
      const [best] = linking
        .filter((other) => !isApart(other.mention, mention))
        .sort((a, b) => b.strength - a.strength);
      const term = best && 'term' in best.mention ? best.mention.term : undefined;
      if (best && term)
        traits.push(`instead of ${best.mention.kind} ${term.type} ${bucket(best.strength, [0.6, 0.75, 0.84, 0.95])}`);
      if (best && term && term.type !== 'entity' && best.strength >= 0.84 && mention.as === 'linked') prior -= 1;
    }
    const holders = wholes.filter(
      (whole) =>
        whole.mention.start <= start &&
        end <= whole.mention.end &&
        whole.mention.end - whole.mention.start > end - start,
    );
    if (holders.length > 0 && (mention.kind !== 'passed' || mention.as !== 'grammar')) {
      traits.push(...new Set(holders.map((whole) => `part of a longer ${whole.mention.kind}`)));
      const isIdiom = holders.some(({ mention: whole }) => whole.kind === 'cue' && IDIOMS.includes(whole.cue));
      prior -= isIdiom ? 4 : holders.some((whole) => whole.mention.kind !== 'passed') ? 1.2 : 0.4;
    }
    if (
      mention.kind === 'cue' ||
      mention.kind === 'number' ||
      (mention.kind === 'passed' && mention.as !== 'grammar')
    ) {
      traits.push(
        ...context
          .filter((trait) => mention.kind !== 'passed' || !trait.includes('"'))
          .map((trait) => (mention.kind === 'cue' ? trait : `with ${trait}`)),
      );
      if (mention.kind === 'cue') traits.push(...context.slice(0, 2).map((trait) => `${said} ${trait}`));
    }
    if ((mention.kind === 'thing' || mention.kind === 'value') && mention.term.table) {
      const { term } = mention;
      const company = companyOf(term, mention, named, around);
      const rank = tables.findIndex(({ name }) => name === term.table);
      const rivals = linking.filter((other) => !isApart(other.mention, mention));
      const shortfall = Math.max(...rivals.map((other) => other.strength)) - strength;
      const echo = echoOf(term.column, mention, around);
      const journey = term.column && endOf(term.column, around.vocabulary);
      if (journey && mention.kind === 'value') prior += sentence.lead(start) === journey ? 1 : 0;
      if (journey) traits.push(`${journey} end after ${sentence.lead(start)}`);
      const outdone = rivals.filter(
        (other) =>
          other.source !== source && other.strength >= 0.7 && other.mention.end - other.mention.start >= end - start,
      );
      traits.push(...new Set(outdone.map((other) => `could be ${other.source}`)));
      const namesWholeTable = (other: Found) => other.source === 'table' && other.traits.includes('says all');
      if (
        source === 'table' &&
        !namesWholeTable(one) &&
        rivals.some(
          (other) =>
            namesWholeTable(other) &&
            other.strength >= STRONG &&
            other.mention.end - other.mention.start >= end - start,
        )
      ) {
        traits.push('another table has just this name');
        prior -= 0.5;
      }
      if (term.expression.kind === 'elapsed') {
        const ends = [term.expression.from, term.expression.to].map((date) =>
          around.tables
            .find(({ name }) => name === term.table)
            ?.columns.find(({ name }) => date.kind === 'column' && name === date.column),
        );
        const echoed = ends.filter((column) => echoOf(column, mention, around) !== 'no').length;
        traits.push(`dates echoed ${echoed}`);
        prior += 0.7 * echoed;
      }
      const isNamedOutright = (other: Found) =>
        other.mention.kind === 'thing' &&
        other.mention.term.type === term.type &&
        other.source === 'column' &&
        other.strength >= 0.6;
      if (
        source === 'notion' &&
        rivals.some(
          (other) =>
            isNamedOutright(other) && other.mention.kind === 'thing' && other.mention.term.column !== term.column,
        )
      )
        prior -= 1.2;
      prior -= 3 * shortfall;
      for (const [remark, effect] of remarksAmong(one, rivals, sentence, around.vocabulary)) {
        traits.push(remark);
        prior += effect;
      }
      if (source === 'notion' && term.type === 'number') {
        const sizeOf = (other: Found) =>
          other.mention.kind === 'thing' && other.source === source && other.mention.term.meaning === term.meaning
            ? Number(other.mention.term.column?.profile.max ?? Number.POSITIVE_INFINITY)
            : 0;
        const isDwarfed = rivals.some((other) => sizeOf(other) > 2 * sizeOf(one));
        traits.push(`dwarfed ${isDwarfed}`);
        prior -= isDwarfed ? 0.8 : 0;
      }
      const share = amountShareOf(term, rivals, around.vocabulary);
      if (share && (source === 'notion' || !one.traits.includes('same'))) {
        traits.push(`${share} among amounts`);
        prior += share === 'the total' ? 0.4 : -0.6;
      }
      if (
        mention.kind === 'value' &&
        !one.traits.includes('same') &&
        outdone.some((other) => other.mention.kind === 'thing')
      )
        prior -= 1;
      traits.push(
        ...company.traits,
        `table rank ${Math.min(3, rank)}`,
        `${term.type} ${term.role}`,
        `short by ${bucket(shortfall, [0.01, 0.1, 0.2])}`,
      );
      traits.push(
        `echo ${echo}`,
        `words ${Math.min(3, words)}`,
        `proper ${sentence.isProper(start)}`,
        ...context.slice(0, 2).map((trait) => `${term.type} ${trait}`),
      );
      prior +=
        company.prior -
        0.1 * Math.min(3, rank) +
        (mention.kind === 'value' && echo !== 'no' ? (echo === 'near' ? 1 : 0.4) : 0);
    }
    const isLoose =
      mention.kind === 'passed'
        ? end - start === 1 && mention.as !== 'grammar'
        : source === 'notion' || (mention.kind === 'cue' && (mention.cue === 'most' || mention.cue === 'least'));
    const word = sentence.words[start] ?? '';
    const [concept] = mention.kind === 'value' && !sentence.isProper(start) ? conceptsOf([word], sentence.lang) : [];
    const isFacts = mention.kind === 'thing' && (mention.term.role === 'facts' || mention.term.role === 'trade');
    const hints = [
      isLoose || isFacts ? stem(word, sentence.lang) : concept,
      isLoose || isFacts ? `"${word}"` : undefined,
      isFacts ? `facts by ${source}` : undefined,
    ].filter((hint) => hint !== undefined);
    if (mention.kind === 'cue' && (mention.cue === 'count' || mention.cue === 'amount')) hints.push(said);
    return { ...one, hints, evidence: { name: source, prior, traits } };
  });
}

// Mentions of stored values: for each run of words and each column, the value that they are, and the family of those
// that hold them.

import type { Catalog, ValueMatch } from '../../../contracts/catalog.ts';
import { singulars } from '../../lexicon/forms.ts';
import type { Condition, Field } from '../../plan.ts';
import { fold } from '../../tokens.ts';
import type { Found, ThingMention, ValueMention } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import type { NameMatch } from '../names/matches.ts';
import { tenths } from '../names/names.ts';
import { LIKENESS } from '../names/senses.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import { countedLinks } from '../notions/counted.ts';
import type { Sentence } from '../sentence.ts';
import { columnTerm, fieldOf } from '../terms.ts';
import { type Candidate, familiesOf, foundByLake, foundInCatalog, namesPeople } from './candidates.ts';
import { isLarge, isScrap, trustIn, wordingOf } from './chance.ts';
import { elided } from './elisions.ts';
import { kindLinks } from './kinds.ts';
import { misfits, narrowed } from './narrowing.ts';
import { piecesOf, placeOf } from './pieces.ts';
import { isOtherSense, withItsDenial } from './senses.ts';
import { withoutShadowed } from './shadows.ts';

/** What else the question's words may be. */
interface Around {
  sentence: Sentence;
  /** The tables and columns that they name. */
  headers: NameMatch[];
  wholes: Candidate[];
}

/** What all the values that a phrase found hold: "lamps" finds "Lamp, brass", and "brass lamps" does too. */
function textsHeld(phrase: string, values: string[]): string[] {
  const held = (text: string) => singulars(text).find((form) => values.every((one) => fold(one).includes(fold(form))));
  const asOne = held(phrase);
  return asOne ? [asOne] : wordsOf(phrase).map((word) => held(word) ?? word);
}

/** A family too large to list is told by the words that its members hold. */
function conditionOf(group: Candidate[], of: Field, values: string[], called: string): Condition {
  const cut = Map.groupBy(
    group.filter(({ cutAt }) => cutAt),
    ({ cutAt = '' }) => cutAt,
  );
  if (cut.size === 0) return { kind: 'in', of, values, ...(values.length > 1 && { called }) };
  const phrases = [...cut].map(([phrase, own]) =>
    textsHeld(
      phrase,
      own.map(({ value }) => value),
    ),
  );
  const ways = phrases.map((texts): Condition => {
    const each = texts.map((text): Condition => ({ kind: 'text', of, how: 'contains', text }));
    return each.length === 1 && each[0] ? each[0] : { kind: 'all', of: each };
  });
  const isHeld = (value: string) => phrases.some((texts) => texts.every((text) => fold(value).includes(fold(text))));
  const others = group.filter(({ value, cutAt }) => !cutAt && !isHeld(value)).map(({ value }) => value);
  if (others.length > 0) ways.push({ kind: 'in', of, values: [...new Set(others)] });
  return ways.length === 1 && ways[0] ? ways[0] : { kind: 'any', of: ways };
}

/** What other links say for or against a value's: each a trait, with what it adds to the strength. */
function standing(own: Candidate, whole: boolean, { headers, wholes }: Around): [string, number][] {
  const { start, end, table, column } = own;
  const found: [string, number][] = [];
  const named = headers.filter((match) => match.start <= start && match.end >= end).map(({ name }) => name.target);
  // "Which hospital" asks for any, not for those with the word in their names.
  const isOwnKind = named.some((one) => (one.kind === 'column' ? one.column === column : one.table === table));
  if (!whole && named.length > 0) found.push(isOwnKind ? ['names its own kind', -0.2] : ['names a header', -0.1]);

  const rivals = wholes.filter((other) => other.start === start && other.end === end && other.column !== column);
  if (isLarge(column) && rivals.some((other) => other.column.profile.distinct < column.profile.distinct))
    found.push(['a shorter list has it', -0.1]);
  // Words that are the name of some row are likelier to mean it than a mention of it in another table's text.
  const namesRow = (one: Candidate) => one.table.label.includes(one.column.name);
  if (isLarge(column) && !namesRow(own) && rivals.some(namesRow)) found.push(['is a name elsewhere', -0.1]);
  if (isLarge(column) && !whole && own.how === 'concept') found.push(['translated part of many', -0.05]);
  const isRestOfName = (other: Candidate) =>
    (other.end === start || other.start === end) && other.table === table && other.column !== column;
  if (namesPeople(column) && wholes.some((other) => isRestOfName(other) && namesPeople(other.column)))
    found.push(['beside the rest of the name', 0.1]);
  if (own.isElided) found.push(['elided', 0.12]);
  return found;
}

function linkOf(group: Candidate[], around: Around, besideWhole: boolean): Found<ValueMention>[] {
  const [first] = group;
  if (!first) return [];
  const { sentence } = around;
  const { start, end, table, column, how, likeness } = first;
  const values = [...new Set(group.map(({ value }) => value))].sort();
  const coverage = Math.max(...group.map((found) => found.coverage));
  const whole = group.every((found) => found.coverage === 1);
  const wording = first.isElided ? 'telling' : wordingOf(first, sentence);
  const trust = trustIn(wording, column, whole);
  if (trust === 0) return [];
  const condition = conditionOf(group, fieldOf(table, column), values, sentence.textOf(first));

  const word = sentence.words[start] ?? '';
  const isPlural = /s$/.test(word) && !values.some((value) => wordsOf(value).includes(word));
  const pieces = piecesOf(sentence).filter((piece) => !piece.size && piece.start >= start && piece.end <= end);
  const leads = (stored: string[]) =>
    stored[0]?.slice(0, 4) === word.slice(0, 4) || pieces.some((piece) => placeOf(piece, stored.slice(0, 1)) === 0);
  const leadsValue = values.every((value) => leads(wordsOf(value)));
  const quoted = sentence.quotes.some((quote) => quote.start === start && quote.end === end);
  const count = values.length === 1 ? 'one' : values.length < 7 ? 'few' : 'many';
  const others = standing(first, whole, around);
  const traits = [
    how,
    `covers ${tenths(coverage)}`,
    `${count} ${isPlural ? 'plural' : 'singular'}`,
    `in ${column.role}`,
    `${wording} words, large ${isLarge(column)}`,
    `${wording} words, as typed ${how === 'same'}`,
    ...others.map(([trait]) => trait),
  ];
  if (leadsValue) traits.push('leads');
  if (quoted) traits.push('quoted');
  if (besideWhole) traits.push(`beside whole ${isPlural}`);
  if (values.length > 1 && values.length === column.profile.distinct) traits.push('all that there are');
  const said = whole ? 1 : 0.62 + 0.3 * coverage + (leadsValue ? 0.08 : 0) - (column.role === 'text' ? 0.15 : 0);
  const own = trust * likeness * said * (besideWhole && !isPlural ? 0.8 : 1) + (quoted ? 0.2 : 0);
  const strength = others.reduce((sum, [, gain]) => sum + gain, own);
  const mention: ValueMention = { kind: 'value', start, end, term: columnTerm(table, column), condition, whole };
  return [{ mention, source: whole ? 'value' : 'part of value', strength, traits }];
}

function candidatesOf(sentence: Sentence, stored: ValueMatch[], named: NameMatch[], catalog: Catalog): Candidate[] {
  const direct = [...foundByLake(sentence, stored, catalog), ...foundInCatalog(named)];
  const kept = direct.filter((one) => !isScrap(one, sentence));
  // A short word that is no value by itself may still start one.
  const isWord = ({ start, end }: Candidate) =>
    end - start === 1 && !sentence.marks[start] && sentence.words[start]?.length === 3;
  const said = [...kept, ...direct.filter((one) => isWord(one) && isScrap(one, sentence))].filter(
    (one) => !one.isElided,
  );
  const keyOf = ({ start, end, table, column, value }: Candidate) =>
    `${start} ${end} ${table.name}.${column.name} ${value}`;
  const known = new Set(kept.map(keyOf));
  const pieced = narrowed(said, sentence).filter((one) => !known.has(keyOf(one)) && known.add(keyOf(one)));
  const all = [...kept, ...pieced].map((one) => withItsDenial(one, sentence));
  const unfit = misfits(all, sentence);
  const fit = all.filter((one) => !unfit.has(one) && !isOtherSense(one, sentence, named, vocabularyOf(catalog)));
  return [...withoutShadowed(fit, sentence, named, catalog), ...elided(all, sentence)];
}

/** The values that are named, and the columns that words about them stand for: "kilos of", "each model of". */
export function valueLinks(
  sentence: Sentence,
  stored: ValueMatch[],
  named: NameMatch[],
  catalog: Catalog,
): Found<ValueMention | ThingMention>[] {
  const found = candidatesOf(sentence, stored, named, catalog);
  const headers = named.filter(
    ({ name, how, coverage }) => name.target.kind !== 'value' && LIKENESS[how] >= LIKENESS.concept && coverage >= 0.5,
  );
  const around = { sentence, headers, wholes: found.filter(({ coverage }) => coverage === 1) };
  const links = familiesOf(found).flatMap((group) => {
    const best = Math.max(...group.map(({ likeness }) => likeness));
    const family = group.filter(({ likeness }) => likeness === best);
    const whole = family.filter(({ coverage }) => coverage === 1);
    const hasOthers = family.some(({ value }) => !whole.some((other) => other.value === value));
    return [...linkOf(whole, around, false), ...(hasOthers ? linkOf(family, around, whole.length > 0) : [])];
  });
  return [...links, ...countedLinks(sentence, found, headers, catalog), ...kindLinks(sentence, found, headers)];
}

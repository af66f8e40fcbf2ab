// What the name of a table or column hints at, in Spanish or English. The words themselves are in hints/.
import type { Language } from '../../contracts/language.ts';
import { ownName } from '../../contracts/sources.ts';
import { fold, singularsOf } from '../values/words.ts';
import en from './hints/en.json' with { type: 'json' };
import es from './hints/es.json' with { type: 'json' };

export type Hint = keyof typeof en.hints;
/** Something that data is often about, under many names. */
export type Thing = keyof typeof en.things;

function byWord<Key extends string>(...lists: Record<Key, string>[]): Map<string, Key[]> {
  const keys = new Map<string, Key[]>();
  for (const [key, words] of lists.flatMap((list) => Object.entries<string>(list))) {
    for (const word of words.split(' ')) keys.set(word, [...(keys.get(word) ?? []), key as Key]);
  }
  return keys;
}

const HINTS = byWord<Hint>(es.hints, en.hints);
const ENGLISH = byWord<Hint>(en.hints);
const SPANISH = byWord<string>(es.hints, es.things);
const THINGS = byWord<Thing>(es.things, en.things);
const ABBREVIATIONS = new Map(Object.entries({ ...es.abbreviations, ...en.abbreviations }));
const ADJECTIVES = new Map(Object.entries({ ...es.adjectives, ...en.adjectives }));
const NOT_IDS = new Set(`${es.notIds} ${en.notIds}`.split(' '));
/** Alone, these are more likely the plain word: a tip, a cat. */
const ALSO_WORDS = new Set(['tip', 'cat', 'art', 'sal', 'f', 'h', 'n', 'prof', 'mo', 'pd', 'rt']);
/** Abbreviations that end no ordinary word. */
const GLUED_ENDINGS = new Set(['amt', 'qty', 'nbr', 'pct', 'prc', 'cst', 'chg', 'cnt', 'tot', 'fra']);
const MONTHS = `${es.months} ${en.months}`.split(' ');

export const MARGIN_SYNONYMS = [...es.marginSynonyms, ...en.marginSynonyms];
export const MEASURE_NAMES = { es: es.measures, en: en.measures };

export interface Word {
  /** Folded, and in full if it was abbreviated. */
  text: string;
  /** As written, then what it may be the plural of. */
  forms: string[];
  hints: Hint[];
  things: Thing[];
  plural: boolean;
}

export interface Name {
  words: Word[];
  /** The words that say what it is about: not "id", "name" or "of". */
  stem: Word[];
  has(...hints: Hint[]): boolean;
  /** The name in plain words, if it had abbreviations. */
  spelledOut?: string;
  lang: Language;
}

/** Parts words that were run together with "id": customerid, idcliente. */
function unglued(word: string): string[] {
  if (HINTS.has(word) || NOT_IDS.has(word)) return [word];
  if (word.length >= 5 && word.endsWith('id')) return [word.slice(0, -2), 'id'];
  const isKnown = (part: string) => HINTS.has(part) || THINGS.has(part) || ABBREVIATIONS.has(part);
  for (let at = 2; at <= word.length - 2; at++) {
    const first = word.slice(0, at);
    if (!isKnown(first)) continue;
    const parts = [first, ...unglued(word.slice(at))];
    const longEnough = parts.every((part) => part.length > 3 || part === 'id' || part === 'cod');
    if (longEnough && parts.every(isKnown)) return parts;
  }
  return [word];
}

/** Old systems run capitals together, "TKNAMT" or "ITOTFRA", so that only the abbreviations at the end can be told. */
function peeled(word: string): string[] {
  const isKnown = (part: string) => HINTS.has(part) || THINGS.has(part) || ABBREVIATIONS.has(part);
  if (isKnown(word)) return [word];
  for (let at = 1; at <= word.length - 3; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    const isAfterInitial = at === 1 && tail.length > 5 && isKnown(tail);
    if (GLUED_ENDINGS.has(tail) || isAfterInitial) return head.length > 2 ? [...peeled(head), tail] : [tail];
  }
  return [word];
}

function split(name: string): string[] {
  // "LName" is one word that we know.
  if (HINTS.has(fold(name))) return [fold(name)];
  const spaced = name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
    .replace(/(\p{L}{3})(\d)/gu, '$1 $2')
    .replaceAll('%', ' percent ')
    .replaceAll('#', ' number ');
  const words = (fold(spaced).match(/[\p{L}\p{N}]+/gu) ?? []).flatMap(unglued);
  return /^[A-Z]{5,}$/.test(name) ? words.flatMap(peeled) : words;
}

function wordOf(written: string, alone: boolean): Word {
  const text = (alone && ALSO_WORDS.has(written) ? undefined : ABBREVIATIONS.get(written)) ?? written;
  const singulars = singularsOf(text);
  const forms = [...new Set([written, text, ...singulars])];
  return {
    text,
    forms,
    hints: [text, ...singulars].flatMap((form) => HINTS.get(form) ?? []),
    things: forms.flatMap((form) => THINGS.get(form) ?? []),
    plural: singulars.length > 0 && !/(ss|us|is)$/.test(text),
  };
}

const NOT_STEM: Hint[] = ['id', 'number', 'name', 'description', 'filler'];
const read = new Map<string, Name>();

export function readName(name: string): Name {
  const known = read.get(name);
  if (known) return known;

  const written = split(name);
  const words = written.map((word) => wordOf(word, written.length === 1));
  const hints = new Set(words.flatMap((word) => word.hints));
  const abbreviated = words.some((word, i) => word.text !== written[i]);
  const result: Name = {
    words,
    stem: words.filter((word) => !word.hints.some((hint) => NOT_STEM.includes(hint)) && !/^\d+$/.test(word.text)),
    has: (...wanted) => wanted.some((hint) => hints.has(hint)),
    ...(abbreviated ? { spelledOut: words.map((word) => word.text).join(' ') } : {}),
    lang: words.some((word) => word.hints.length > 0 && !word.forms.some((form) => ENGLISH.has(form))) ? 'es' : 'en',
  };
  read.set(name, result);
  return result;
}

/** A source's name says nothing of what its tables hold. */
export function readTableName({ name }: { name: string }): Name {
  return readName(ownName(name));
}

export function isSameWord(a: Word, b: Word): boolean {
  return a.forms.some((form) => b.forms.includes(form));
}

/** The same word, or its beginning where it is no word that we know: "mach" for "machines". */
export function standsFor(short: Word, full: Word): boolean {
  if (isSameWord(short, full)) return true;
  const [written = ''] = short.forms;
  const isAbbreviation = written !== short.text || short.hints.length + short.things.length === 0;
  return isAbbreviation && written.length >= 3 && written.length <= 5 && full.text.startsWith(written);
}

/** Whether the column's name is about just what the table holds: `customer_id`, `NOM_EMP`, `WO_NO` of work_orders. */
export function namesTable(column: Name, table: Name): boolean {
  const [ours, theirs] = [column.stem, table.stem];
  if (ours.length === 0 || theirs.length === 0) return false;
  if (ours.length === theirs.length) return ours.every((word) => theirs.some((other) => standsFor(word, other)));
  const joined = (words: Word[]) => words.map((word) => word.text).join('');
  const whole = joined(theirs);
  const initials = theirs.map((word) => word.text.charAt(0)).join('');
  return [whole, ...singularsOf(whole), initials].includes(joined(ours));
}

/** What a price is the price of one of: "kilo" in `precio_kilo`, "hour" in `hourly_rate`. */
export function yardstickOf({ words }: Name): Word | undefined {
  const nouns = words.map((word) => wordOf(ADJECTIVES.get(word.text) ?? word.text, false));
  return nouns.find((word) => word.hints.includes('yardstick'));
}

/** An identifier by its name. "Invoice No" and "num_asiento" are; "No. of packages" and "num_empleados" count things. */
export function isIdName(name: Name): boolean {
  if (name.has('id')) return true;
  const at = name.words.findIndex((word) => word.hints.includes('number'));
  if (at < 0) return false;
  const after = name.words.slice(at + 1);
  return !after.some((word) => word.plural || word.text === 'of');
}

/** A header without what it adds in brackets. */
export function readSubject(name: string): Name {
  return readName(name.replace(/\s*[([].*/, '') || name);
}

/** `DNO` of departments, `eid` of employees. */
export function isInitialledId(column: string, table: string): boolean {
  return /^\p{L}_?(id|no)$/iu.test(column) && fold(column).charAt(0) === fold(ownName(table)).charAt(0);
}

export function isMonthName(text: string): boolean {
  const word = fold(text).replace(/\.$/, '');
  return word.length >= 3 && MONTHS.some((month) => month.startsWith(word));
}

export function isSpanishWord(text: string): boolean {
  return SPANISH.has(text);
}

export function isHint(text: string, hint: Hint): boolean {
  return HINTS.get(fold(text))?.includes(hint) ?? false;
}

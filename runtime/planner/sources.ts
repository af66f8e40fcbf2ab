// Reads a question when the tables are in several places. A query runs in one place, so each is tried by itself.
import type { Catalog } from '../contracts/catalog.ts';
import type { Language } from '../contracts/language.ts';
import { ownName, sourceOf } from '../contracts/sources.ts';
import type { Asked, Outcome } from './api.ts';
import { wordsOfData, wordsPassed, wordsUnknown } from './link/names/coverage.ts';
import { linksOf } from './read.ts';
import { fold } from './tokens.ts';

/** The lake's name among the places, which no source may take. */
const LAKE = 'lake';
/** Readings this near in confidence are as good as each other. */
const AS_GOOD = 0.1;

interface Attempt {
  place: string;
  outcome: Outcome;
  /** The question's words that are names in this place, and those that it can only pass over. */
  named: string[];
  passed: string[];
}

const placeOf = (table: string) => sourceOf(table) ?? LAKE;
const parts = new WeakMap<Catalog, Map<string, Catalog>>();

function partOf(catalog: Catalog, place: string): Catalog {
  const isHere = ({ table }: { table: string }) => placeOf(table) === place;
  return {
    ...catalog,
    tables: catalog.tables.filter(({ name }) => placeOf(name) === place),
    relations: catalog.relations.filter(({ from }) => isHere(from)),
    measures: catalog.measures.filter(isHere),
    valueSynonyms: catalog.valueSynonyms.filter(isHere),
  };
}

/** The lake comes first. */
function placesOf(catalog: Catalog): Map<string, Catalog> {
  let places = parts.get(catalog);
  if (!places) {
    const names = [...new Set(catalog.tables.map(({ name }) => placeOf(name)))];
    const ordered = names.toSorted((a, b) => Number(b === LAKE) - Number(a === LAKE));
    places = new Map(ordered.map((name) => [name, names.length === 1 ? catalog : partOf(catalog, name)]));
    parts.set(catalog, places);
  }
  return places;
}

/** "En erp" names the source, unless "erp" is also a word of the data's own. "erp.ventas" always does. */
function namedPlaces({ question, catalog }: Asked): { places: string[]; question: string } {
  const names = catalog.tables.flatMap(({ name, columns }) => [ownName(name), ...columns.map((column) => column.name)]);
  const isDataWord = (word: string) =>
    names.some((name) =>
      fold(name)
        .split(/[^a-z\d]+/)
        .includes(word),
    );
  const places: string[] = [];
  let rest = question;
  for (const place of placesOf(catalog).keys()) {
    if (place !== LAKE && !rest.toLowerCase().includes(place)) continue;
    const called = place === LAKE ? '(?:el lago|the lake)' : `(?:la fuente |the source )?${place}`;
    const after = new RegExp(
      String.raw`(?<![\p{L}\d_])(?:en|de|según|in|from|on) ${called}(?![\p{L}\d_]|\.\p{L}),?`,
      'giu',
    );
    const before = new RegExp(String.raw`(?<![\p{L}\d_])${place}\.(?=\p{L})`, 'giu');
    const plain = rest.replace(before, '');
    const without = isDataWord(place) ? plain : plain.replace(after, '');
    if (without !== rest) places.push(place);
    rest = without;
  }
  return { places, question: rest };
}

/** The question as one place is to read it: it knows of no other's tables, values or plans. */
function askedOf(asked: Asked, place: string): Asked {
  const { catalog, values, memory } = asked;
  const last = memory?.offered?.[0] ?? memory?.plan;
  return {
    ...asked,
    catalog: placesOf(catalog).get(place) ?? catalog,
    values: values.filter(({ table }) => placeOf(table) === place),
    memory: memory && last && placeOf(last.from) !== place ? { lang: memory.lang } : memory,
  };
}

function listed(places: string[], lang: Language): string {
  const lake = lang === 'es' ? 'el lago' : 'the lake';
  return new Intl.ListFormat(lang).format(places.map((place) => (place === LAKE ? lake : place)));
}

function spanning({ lang, memory }: Outcome, attempts: Attempt[], words: string[]): Outcome {
  const where = listed(
    attempts.map(({ place }) => place),
    lang,
  );
  const text =
    lang === 'es'
      ? `La pregunta necesita datos de sitios distintos (${where}), y una consulta solo corre en uno. Copia antes al lago las tablas de la fuente: ventana sources copy TABLA.`
      : `The question needs data from different places (${where}), and a query runs in only one. Copy the live tables into the lake first: ventana sources copy TABLE.`;
  return {
    kind: 'decline',
    text,
    reason: { code: 'spans_sources', words },
    suggestions: [],
    draftable: false,
    lang,
    memory,
  };
}

/** Two places may hold different rows under the same names, so the answer says which it is from. */
function surest(attempts: Attempt[]): Outcome | undefined {
  const plans = attempts.flatMap(({ place, outcome }) => (outcome.kind === 'plan' ? [{ place, outcome }] : []));
  const top = Math.max(...plans.map(({ outcome }) => outcome.confidence));
  const best = plans.find(({ outcome }) => outcome.confidence >= top - AS_GOOD);
  const other = plans.find((one) => one !== best);
  if (!best || !other) return best?.outcome;
  const { lang, warnings } = best.outcome;
  const [here, there] = [best, other].map(({ place }) => listed([place], lang));
  const message =
    lang === 'es'
      ? `Calculado en ${here}. Para preguntarlo en ${there}, añade «en ${there}».`
      : `Computed in ${here}. To ask it of ${there}, add “in ${there}”.`;
  return { ...best.outcome, warnings: [...warnings, { code: 'other_source', message }] };
}

const unknownWords = ({ outcome }: Attempt) =>
  outcome.kind === 'decline' ? outcome.reason.words.join(' ').split(' ') : [];

/** The words that one place can make nothing of, and that are names in the other. */
const lacks = (one: Attempt, other: Attempt) => one.passed.filter((word) => other.named.includes(word));

/** The places to try, in order of preference, each with the question as it is to read it. */
function candidates(asked: Asked): { place: string; asked: Asked; isNamed: boolean }[] {
  const { places: named, question } = namedPlaces(asked);
  // A conversation stays where it was.
  const last = asked.memory?.plan && placeOf(asked.memory.plan.from);
  return (named.length > 0 ? named : [...placesOf(asked.catalog).keys()])
    .toSorted((a, b) => Number(b === last) - Number(a === last))
    .map((place) => ({ place, asked: askedOf({ ...asked, question }, place), isNamed: named.length > 0 }));
}

/** Words that may be values which no sample had: nothing in any place, or in the lexicon, accounts for them. */
export function strangeWords(asked: Asked): string[] {
  const tried = candidates(asked);
  if (tried.every(({ place }) => place === LAKE)) return [];
  const [first = [], ...others] = tried.map((one) => wordsUnknown(linksOf(one.asked)));
  return first.filter((word) => others.every((words) => words.includes(word)));
}

export function readAmongSources(asked: Asked, read: (asked: Asked) => Outcome): Outcome {
  const tried = asked.catalog.tables.some(({ live }) => live) ? candidates(asked) : [];
  if (tried.length <= 1) return read(tried[0]?.asked ?? asked);
  const attempts = tried.map(({ place, asked: there }): Attempt => {
    const linked = linksOf(there);
    return { place, outcome: read(there), named: wordsOfData(linked), passed: wordsPassed(linked) };
  });
  const [first] = attempts as [Attempt];
  if (tried[0]?.isNamed) return spanning(first.outcome, attempts, []);
  if (attempts.some(({ outcome }) => outcome.kind === 'about')) return read(asked);
  const saved = attempts.find(({ outcome }) => outcome.kind === 'saved');
  if (saved) return saved.outcome;

  // A place that would answer by passing over another's names would be answering a different question.
  const whole = attempts.filter((one) => attempts.every((other) => lacks(one, other).length === 0));
  if (whole.length === 0) {
    const needed = attempts.filter((other) => attempts.some((one) => lacks(one, other).length > 0));
    return spanning(first.outcome, needed, [
      ...new Set(needed.flatMap((one) => needed.flatMap((other) => lacks(one, other)))),
    ]);
  }
  const understood = surest(whole) ?? whole.find(({ outcome }) => outcome.kind === 'clarify')?.outcome;
  const nearest = whole.reduce((best, one) => (unknownWords(one).length < unknownWords(best).length ? one : best));
  return understood ?? { ...nearest.outcome, memory: first.outcome.memory };
}

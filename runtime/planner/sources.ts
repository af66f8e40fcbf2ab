// Reads a question when the tables are in several places. A query runs in one place, so each is tried by itself.
import type { Catalog } from '../contracts/catalog.ts';
import type { Language } from '../contracts/language.ts';
import { ownName, sourceOf } from '../contracts/sources.ts';
import type { Asked, Outcome } from './api.ts';
import { fold } from './tokens.ts';

/** The lake's name among the places, which no source may take. */
const LAKE = 'lake';
/** Readings this near in confidence are as good as each other. */
const AS_GOOD = 0.1;

interface Attempt {
  place: string;
  outcome: Outcome;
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

function spanning({ lang, memory }: Outcome, places: string[], words: string[]): Outcome {
  const where = listed(places, lang);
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
  outcome.kind === 'decline' ? outcome.reason.words.flatMap((words) => fold(words).split(' ')) : [];

/** Each of two places knows all the words that the other lacks. */
function needsTwo(attempts: Attempt[]): Attempt[] | undefined {
  const lost = attempts.filter(({ outcome }) => outcome.kind === 'decline' && outcome.reason.code === 'unknown_words');
  const pairs = lost.flatMap((one, i) => lost.slice(i + 1).map((other): [Attempt, Attempt] => [one, other]));
  return pairs.find(([one, other]) => !unknownWords(one).some((word) => unknownWords(other).includes(word)));
}

export function readAmongSources(asked: Asked, read: (asked: Asked) => Outcome): Outcome {
  if (!asked.catalog.tables.some(({ live }) => live)) return read(asked);
  const { places: named, question } = namedPlaces(asked);
  // A conversation stays where it was.
  const last = asked.memory?.plan && placeOf(asked.memory.plan.from);
  const places = named.length > 0 ? named : [...placesOf(asked.catalog).keys()];
  const attempts = places
    .toSorted((a, b) => Number(b === last) - Number(a === last))
    .map((place) => ({ place, outcome: read(askedOf({ ...asked, question }, place)) }));
  const [first] = attempts as [Attempt];
  if (attempts.length === 1) return first.outcome;
  if (named.length > 1) return spanning(first.outcome, named, []);

  const ofKind = (kind: Outcome['kind']) => attempts.find(({ outcome }) => outcome.kind === kind)?.outcome;
  if (ofKind('about')) return read(asked);
  const understood = ofKind('saved') ?? surest(attempts) ?? ofKind('clarify');
  if (understood) return understood;
  const two = needsTwo(attempts);
  if (two)
    return spanning(
      first.outcome,
      two.map(({ place }) => place),
      two.flatMap(unknownWords),
    );
  const nearest = attempts.reduce((best, one) => (unknownWords(one).length < unknownWords(best).length ? one : best));
  return { ...nearest.outcome, memory: first.outcome.memory };
}

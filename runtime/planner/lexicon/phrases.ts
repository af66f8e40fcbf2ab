// The words of a question that are not about the data: operations, grammar and courtesy. They are all in phrases/,
// without accents; a final * stands for any ending.
import type { Language } from '../../contracts/language.ts';
import type { Cycle, Grain } from '../plan.ts';
import type { Span, Token } from '../tokens.ts';
import { singulars } from './forms.ts';
import { Inflected } from './inflections.ts';
import changes from './phrases/changes.json' with { type: 'json' };
import conditions from './phrases/conditions.json' with { type: 'json' };
import figures from './phrases/figures.json' with { type: 'json' };
import grains from './phrases/grains.json' with { type: 'json' };
import idle from './phrases/idle.json' with { type: 'json' };
import marks from './phrases/marks.json' with { type: 'json' };
import notions from './phrases/notions.json' with { type: 'json' };
import qualities from './phrases/qualities.json' with { type: 'json' };
import rankings from './phrases/rankings.json' with { type: 'json' };
import refusals from './phrases/refusals.json' with { type: 'json' };

const cuesIn = (lang: Language) => ({
  ...figures[lang],
  ...rankings[lang],
  ...conditions[lang],
  ...changes[lang],
  ...refusals[lang],
});

/** An operation, which a reading has to put to use. */
export type Cue = keyof ReturnType<typeof cuesIn>;
/** A small word that says how its neighbours relate. */
export type Mark = keyof typeof marks.en;
/** An everyday way to speak of something that each catalog holds in its own way, such as money or lateness. */
export type Notion = keyof typeof notions.en;

export type Entry =
  | { kind: 'cue'; cue: Cue }
  | { kind: 'mark'; mark: Mark }
  | { kind: 'notion'; notion: Notion }
  /** A rhythm, such as "monthly", asks for a grouping by itself. */
  | { kind: 'grain'; unit: Grain | Cycle; rhythm: boolean }
  /** An adjective that measures one of some concepts: "cheapest" is the most of the opposite of price. */
  | { kind: 'quality'; scales: { concept: string; sign: number }[]; degree?: Cue }
  /** The words of an idiom never mean what they would apart: "I mean" asks for no average. */
  | { kind: 'filler'; isIdiom?: boolean };

export type Phrase = Span & Entry;

interface Listed {
  words: string[];
  entry: Entry;
}

type Quality = { of: string } & Partial<Record<'plain' | 'more' | 'most' | 'opposite' | 'less' | 'least', string>>;

const OPEN_ENDING_KEY = 3;
const split = (lines: string | string[]) => [lines].flat().flatMap((line) => line.split(', '));
const isOpen = (word: string) => word.length > 1 && word.endsWith('*');

function* qualityEntries({ of, ...forms }: Quality): Generator<[string, Entry]> {
  for (const [form, phrases] of Object.entries(forms)) {
    const direction = ['opposite', 'less', 'least'].includes(form) ? -1 : 1;
    const scales = split(of).map((name) => ({
      concept: name.replace('-', ''),
      sign: name.startsWith('-') ? -direction : direction,
    }));
    const degree = ({ more: 'more', less: 'more', most: 'most', least: 'most' } as const)[form];
    yield [phrases, { kind: 'quality', scales, degree }];
  }
}

function* entriesOf(lang: Language): Generator<[string | string[], Entry]> {
  for (const [cue, lines] of Object.entries(cuesIn(lang))) yield [lines, { kind: 'cue', cue: cue as Cue }];
  for (const [mark, lines] of Object.entries(marks[lang])) yield [lines, { kind: 'mark', mark: mark as Mark }];
  for (const [name, lines] of Object.entries(notions[lang])) yield [lines, { kind: 'notion', notion: name as Notion }];
  for (const [units, rhythm] of [[grains[lang].grains, false] as const, [grains[lang].rhythms, true] as const]) {
    for (const [unit, lines] of Object.entries(units)) yield [lines, { kind: 'grain', unit: unit as Grain, rhythm }];
  }
  for (const quality of qualities[lang]) yield* qualityEntries(quality);
  yield [idle[lang].fillers, { kind: 'filler' }];
  yield [idle[lang].idioms, { kind: 'filler', isIdiom: true }];
}

function build(lang: Language) {
  const listed: Listed[] = [...entriesOf(lang)].flatMap(([lines, entry]) =>
    split(lines).map((phrase) => ({ words: phrase.split(' '), entry })),
  );
  const byFirstWord = Map.groupBy(listed, ({ words: [first = ''] }) =>
    isOpen(first) ? `${first.slice(0, OPEN_ENDING_KEY)}*` : first,
  );
  return { byFirstWord, light: new Inflected(split(idle[lang].light), lang) };
}

const built: Partial<Record<Language, ReturnType<typeof build>>> = {};

function lexicon(lang: Language) {
  built[lang] ??= build(lang);
  return built[lang];
}

/** Every listed phrase that starts at one of the words. */
export function phrasesAt(words: string[], start: number, lang: Language): Phrase[] {
  const { byFirstWord } = lexicon(lang);
  const first = words[start] ?? '';
  const fits = (listed: string, i: number) =>
    isOpen(listed) ? words[start + i]?.startsWith(listed.slice(0, -1)) : words[start + i] === listed;
  return [...(byFirstWord.get(first) ?? []), ...(byFirstWord.get(`${first.slice(0, OPEN_ENDING_KEY)}*`) ?? [])]
    .filter((listed) => listed.words.every(fits))
    .map(({ words: { length }, entry }) => ({ ...entry, start, end: start + length }));
}

/** A verb or noun so general that it seldom narrows a question: "handled", "dejaron", "company". */
export function isLight(word: string, lang: Language): boolean {
  return lexicon(lang).light.basesOf(word).length > 0;
}

/** Light as it stands, and not just for sharing a stem, as "recibos" does with "recibir". */
export function isListedAsLight(word: string, lang: Language): boolean {
  return singulars(word).some((form) => lexicon(lang).light.has(form));
}

export function isGrammar(word: string, lang: Language): boolean {
  return phrasesAt([word], 0, lang).some(({ kind }) => kind === 'mark');
}

export function otherLanguage(lang: Language): Language {
  return lang === 'es' ? 'en' : 'es';
}

/** Counts the words that only one language has. `wordsOf` says which others it knows. */
export function languageOf(
  tokens: Token[],
  knows: (word: string, lang: Language) => boolean,
  fallback: Language,
): Language {
  const weight = (word: string, lang: Language) => {
    if (isGrammar(word, lang)) return 3;
    return phrasesAt([word], 0, lang).length > 0 ? 2 : Number(knows(word, lang));
  };
  const lead = tokens.reduce((sum, { text, word }) => {
    if (text === '¿' || text === '¡') return sum + 6;
    return sum + weight(word, 'es') - weight(word, 'en');
  }, 0);
  if (lead === 0) return fallback;
  return lead > 0 ? 'es' : 'en';
}

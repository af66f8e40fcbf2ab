// How well a request fits each worker, by the words that it shares with their cards.
import type { AgentCard } from '../../../contracts/a2a.ts';
import type { TableSummary } from '../../../contracts/tools/reading.ts';
import { WRITE_SQL } from '../../kit/exchanges.ts';
import { RESEARCH, TRANSLATE, WRITE_REPORT } from '../../kit/requests/intent.ts';
import { Phrasing } from '../../kit/requests/phrasing.ts';
import { spelledOut, type Term, termsOf } from '../../kit/requests/terms.ts';
import type { Worker } from '../teams/roster.ts';
import { topicOf } from './topics.ts';

export interface Fit {
  worker: Worker;
  score: number;
  /** The request's words that its card has. */
  words: string[];
}

/** How much a word tells, by where on a card it stands. */
const WEIGHTS = { tag: 1, name: 1, description: 0.8, example: 0.5, column: 0.6, ofData: 1.5, ourFigures: 2.5 };
/** A word that only means the same as one on the card counts for less. */
const KIN = 0.7;
/** One that is only of the card's topic, likewise. */
const TOPIC = 0.7;
/** A request tends to name its subject first: "my laptop died on the train". */
const FIRST_WORD = 1.4;
/** These are known by what a request asks for, not by its subject. */
const BY_INTENT = new Set<string>([WRITE_SQL, RESEARCH, WRITE_REPORT, TRANSLATE]);

type Vocabulary = Map<string, number>;

function vocabularyOf(entries: [weight: number, terms: Term[]][]): Vocabulary {
  const vocabulary: Vocabulary = new Map();
  for (const [weight, terms] of entries.sort((a, b) => a[0] - b[0])) {
    for (const { keys, kin } of terms) for (const key of [...keys, ...kin]) vocabulary.set(key, weight);
  }
  return vocabulary;
}

const read = new WeakMap<AgentCard, Vocabulary>();

function cardVocabulary({ kind, card }: Worker): Vocabulary {
  const known = read.get(card);
  if (known) return known;
  const isOurs = kind === 'team' || kind === 'built-in';
  const skills = card.skills.filter(({ id }) => !isOurs || !(BY_INTENT.has(id) || id === 'ask' || id === 'run_sql'));
  const described = kind === 'built-in' ? skills : [card, ...skills];
  const vocabulary = vocabularyOf([
    [WEIGHTS.name, described.flatMap(({ name }) => termsOf(spelledOut(name)))],
    [WEIGHTS.description, described.flatMap(({ description }) => termsOf(description))],
    [WEIGHTS.tag, skills.flatMap(({ tags = [] }) => tags.map(spelledOut).flatMap(termsOf))],
    // The Bilbao of "the weather in Bilbao" says nothing of the skill.
    [
      WEIGHTS.example,
      skills.flatMap(({ examples = [] }) => examples.flatMap(termsOf).filter(({ isPlace }) => !isPlace)),
    ],
  ]);
  // One stray word does not give a card a topic: most of those that have one must agree.
  const topics = Map.groupBy(
    [...vocabulary.keys()].flatMap((key) => topicOf([key]) ?? []),
    (topic) => topic,
  );
  const most = Math.max(...[...topics.values()].map(({ length }) => length));
  for (const [topic, { length }] of topics) if (length >= most / 2) vocabulary.set(`#${topic}`, 1);
  read.set(card, vocabulary);
  return vocabulary;
}

function weightIn(vocabulary: Vocabulary, { keys, kin }: Term): number {
  const best = (some: string[]) => Math.max(0, ...some.map((key) => vocabulary.get(key) ?? 0));
  return Math.max(best(keys), KIN * best(kin), TOPIC * best([`#${topicOf(keys)}`]));
}

/** Whoever answers data questions has the user's tables for a card. */
export interface DataCard {
  workers: Worker[];
  tables: TableSummary[];
}

function dataWeights(terms: Term[], tables: TableSummary[]): number[] {
  const vocabulary = vocabularyOf([
    [WEIGHTS.name, tables.flatMap(({ name }) => termsOf(spelledOut(name)))],
    [WEIGHTS.column, tables.flatMap(({ columns }) => columns.flatMap(({ name }) => termsOf(spelledOut(name))))],
  ]);
  return terms.map((term) => (new Phrasing(term.text).first('data') ? WEIGHTS.ofData : weightIn(vocabulary, term)));
}

/** Best first, and only those that share some word. A word on several cards is divided among them. */
export function fitsOf(request: string, workers: Worker[], data?: DataCard): Fit[] {
  const terms = termsOf(request);
  const ofData = data ? dataWeights(terms, data.tables) : [];
  const weights = workers.map((worker) =>
    terms.map((term, i) =>
      Math.max(weightIn(cardVocabulary(worker), term), (data?.workers.includes(worker) && ofData[i]) || 0),
    ),
  );
  // What comes before a question's opening mark is only its setting.
  const first = terms.findIndex(({ from }, i) => from > request.indexOf('¿') && weights.some((row) => row[i]));
  const holders = terms.map((_, i) => weights.filter((row) => row[i]).length);
  // "How much did we…" leans to the data, whatever its subject.
  const lean = new Phrasing(request).first('our_figures') ? WEIGHTS.ourFigures : 0;
  return workers
    .map((worker, w) => {
      const row = weights[w] ?? [];
      const score = row.reduce(
        (sum, weight, i) => sum + (weight * (i === first ? FIRST_WORD : 1)) / Math.sqrt(holders[i] || 1),
        data?.workers.includes(worker) ? lean : 0,
      );
      return { worker, score, words: terms.filter((_, i) => row[i]).map(({ text }) => text) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

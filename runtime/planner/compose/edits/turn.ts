// Whether a question carries on from the previous one, or starts afresh.
import { bucket } from '../../judge/evidence.ts';
import { hasSignal, signalsAt, spansOf } from '../../lexicon/signals.ts';
import type { Plan } from '../../plan.ts';
import { inOrder, type Sketch, type Thing } from '../sketch.ts';
import { DATES, openingOf, topicOf } from './earlier.ts';
import { leansOnEarlier } from './leaning.ts';
import { pointsInto, pointsToPlace } from './pointers.ts';

const CLITICS = ['lo', 'la', 'los', 'las', 'le', 'les'];

/** "¿Cuántos pedidos hizo?" ends in a verb whose subject is what was last spoken of. */
function hasSilentSubject({ sentence: { words, tokens, lang }, filters, periods }: Sketch): boolean {
  const isOfPeriod = (at: number) => periods.some(({ start, end }) => start - 1 <= at && at < end);
  const last = tokens.findLastIndex(({ kind }, at) => kind === 'word' && !isOfPeriod(at));
  const isSingular = tokens[last]?.text.endsWith('ó') || signalsAt(words, last, 'singularVerb');
  return lang === 'es' && isSingular && filters.length === 0 && !words.includes('se') && !words.includes('mas');
}

/** "That customer", "their total", "¿quién lo atiende?". */
export function pointsBack(sketch: Sketch): boolean {
  const { things, filters } = sketch;
  const { words, marks, lang } = sketch.sentence;
  const isNamed = (at: number) => [...things, ...filters].some(({ start }) => start === at);
  const isClitic = (word: string, at: number) =>
    CLITICS.includes(word) && words.slice(Math.max(0, at - 2), at).some((one) => /^(?:quien|que|cuan)/.test(one));
  const hasClitic =
    lang === 'es' &&
    words.some(
      (word, at) => isClitic(word, at) && !marks[at + 1] && !marks[at - 1]?.match(/be|of/) && !isNamed(at + 1),
    );
  return (
    hasClitic ||
    pointsToPlace(sketch) ||
    hasSilentSubject(sketch) ||
    hasSignal(words, 'pointing') ||
    hasSignal(words, 'owning')
  );
}

/** "How much did they spend?" and "of those, how many…" speak of things that the question itself has not named. */
function lacksAntecedent({ sentence: { words }, things, filters }: Sketch): boolean {
  const [pronoun] = inOrder([...spansOf(words, 'they'), ...spansOf(words, 'ofThose'), ...spansOf(words, 'theOne')]);
  if (!pronoun) return false;
  const nouns = [...things.filter(({ term }) => term.type !== 'number' && term.type !== 'figure'), ...filters];
  const isDeterminer = nouns.some(({ start }) => start === pronoun.end);
  return !isDeterminer && nouns.every(({ start }) => start > pronoun.start);
}

/** "Give me the references", "¿en qué ciudad?": it names only columns, of rows that the earlier answer had picked. */
function asksForDetail({ things, filters, periods, operations, numbers }: Sketch, previous: Plan): boolean {
  const isNarrowed = previous.where.length > 0 || previous.limit !== undefined;
  const isBare = filters.length + periods.length + operations.length + numbers.length === 0;
  const isOfItsRows = ({ term }: Thing) => term.column !== undefined && term.table === previous.from;
  return isNarrowed && isBare && things.length > 0 && things.every(isOfItsRows);
}

export function followsUp(sketch: Sketch, previous: Plan): boolean {
  if (previous.select.length === 0) return false;
  const { sentence, things, filters, operations, periods } = sketch;
  const { words, marks } = sentence;
  const first = words.findIndex((word) => /\w/.test(word));
  const kinds = new Set(
    things.map(({ term }) => (term.type === 'number' || term.type === 'figure' ? 'quantity' : 'thing')),
  );
  const asks =
    operations.some(({ cue }) => cue === 'count' || cue === 'amount') || sentence.has('which') || sentence.has('list');
  const isOfThose = hasSignal(words, 'ofThose');
  const isRecast = hasSignal(words, 'recasting') || hasSignal(words.slice(first, first + 1), 'appending');
  const continues =
    marks[first] === 'and' ||
    sentence.has('again') ||
    sentence.has('only') ||
    hasSignal(words, 'pointing') ||
    hasSignal(words, 'besides') ||
    isOfThose ||
    isRecast;
  const isWhole = asks
    ? things.length + filters.length > 0
    : kinds.size > 1 || (kinds.has('quantity') && filters.length + periods.length > 0);
  const topics = previous.where.map(topicOf);
  const isAboutOne =
    pointsBack(sketch) && (previous.limit?.count === 1 || (hasSilentSubject(sketch) && previous.where.length > 0));
  const isDetail = asksForDetail(sketch, previous) && !sentence.has('all') && !marks.includes('by');
  const traits = [
    `detail ${isDetail}`,
    `lacks antecedent ${lacksAntecedent(sketch)}`,
    openingOf(sketch),
    `continues ${continues} whole ${isWhole}`,
    `length ${bucket(words.length, [3, 5, 8, 12])}`,
    `asks ${asks} ${[...kinds].sort()}`,
    `of those ${isOfThose} recast ${isRecast}`,
    `points ${pointsBack(sketch)} at one ${isAboutOne}`,
    `another value ${filters.some(({ condition }) => topics.includes(topicOf(condition)))} things ${things.length > 0}`,
  ];
  // Neither "by category" nor "and how many of those" can be a new question.
  const isFragment =
    leansOnEarlier(sketch) ||
    pointsInto(sketch, previous) ||
    (!isWhole && (['by', 'only'].includes(marks[first] ?? '') || hasSignal(words, 'rest')));
  // "The year before", with no other period, has been dated from the earlier answer.
  const isToldFromEarlier = periods.length === 1 && Boolean(periods[0]?.relative) && topics.includes(DATES);
  const isOpening = marks[first] === 'and' || sentence.has('again');
  const isElliptic =
    (isOpening && !asks && things.length === 0) ||
    lacksAntecedent(sketch) ||
    isToldFromEarlier ||
    (isAboutOne && hasSilentSubject(sketch));
  const edit = continues || isFragment ? 2.5 : !isWhole || isAboutOne ? 1.5 : isDetail ? 0.5 : -1.5;
  return (
    sketch.chooser.choose(
      'turn',
      0,
      { edit, fresh: !isFragment && !(isToldFromEarlier && things.length === 0) && (isElliptic ? -3 : 0) },
      traits,
    ) === 'edit'
  );
}

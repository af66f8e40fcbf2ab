// Words that may ask for a change, a forecast or advice, where they do not: "put them in order", "van a Lima".
import { idleEnd, isIdle } from '../lexicon/idle.ts';
import type { Cue } from '../lexicon/phrases.ts';
import type { Span } from '../tokens.ts';
import type { Sentence } from './sentence.ts';

const ARRANGEMENTS: Cue[] = ['order', 'ascending', 'descending', 'alphabetical', 'versus'];
const INFINITIVE = /[aei]r(?:me|te|se|nos)?(?:l[aeo]s?)?$/;

function opens(start: number, sentence: Sentence): boolean {
  const isCourtesy = ({ kind, start: from, end }: Sentence['phrases'][number]) =>
    kind === 'filler' && end === start && from === 0;
  return ['start', 'pause'].includes(sentence.lead(start)) || sentence.phrases.some(isCourtesy);
}

function changesNothing({ start, end }: Span, sentence: Sentence): boolean {
  const { words, marks, phrases } = sentence;
  // A noun: "change in sales", "marca con más ventas", "move-ins".
  const isNoun =
    marks[start - 1] === 'article' && !/^(?:me|nos|le|les|se|te)$/.test(words[start - 1] ?? '')
      ? true
      : words[end] === '-' || (end - start === 1 && ['of', 'by', 'that', 'from'].includes(marks[end] ?? ''));
  if (!opens(start, sentence) || (isNoun && sentence.lang === 'en')) return true;
  if (!isIdle('arranging', words[start])) return false;
  const object = marks[end] === 'article' ? end + 1 : end;
  const arranges = phrases.some((one) => one.kind === 'cue' && one.start >= end && ARRANGEMENTS.includes(one.cue));
  return isNoun || arranges || idleEnd('displays', words, object) !== undefined;
}

/** "..., que voy a hacer llamadas" tells what the asker will do with the answer. */
function isOwnIntention({ start, end }: Span, { words, marks, clauses, phrases }: Sentence): boolean {
  const isOwn = words.slice(Math.max(0, start - 2), end).some((word) => isIdle('intending', word));
  const isBeside = (at: number) => clauses[at] === clauses[start];
  const asks =
    marks.some((mark, at) => mark === 'which' && isBeside(at) && words[at - 1] !== ',') ||
    phrases.some((one) => one.kind === 'cue' && one.cue !== 'forecast' && isBeside(one.start)) ||
    words[clauses.lastIndexOf(clauses[start] ?? 0) + 1] === '?';
  return isOwn && !asks && words.filter((word, at) => !isBeside(at) && /\p{L}/u.test(word)).length > 2;
}

export function isFalseRefusal({ cue, start, end }: Span & { cue: Cue }, sentence: Sentence): boolean {
  const { words, marks, lang } = sentence;
  if (cue === 'change') return changesNothing({ start, end }, sentence);
  if (cue !== 'why' && cue !== 'forecast') return false;
  if (cue === 'forecast' && isIdle('auxiliaries', words[start]) && isOwnIntention({ start, end }, sentence))
    return true;
  // "Van a" and "debo" speak of the future and of duty only before a verb.
  const needsVerb = lang === 'es' && (marks[end - 1] === 'to' || words[start] === 'debo');
  if (needsVerb) return !INFINITIVE.test(words[end] ?? '');
  // "Going to Lima" tells of a journey.
  if (cue === 'forecast') return marks[end - 1] === 'to' && sentence.isProper(end);
  // "Por recomendación" and "likely to recommend" ask for none, and "por qué canal" asks which.
  const isObject = end - start === 1 && ['by', 'in', 'to'].includes(marks[start - 1] ?? '');
  return isObject || (words[start] === 'por' && isIdle('causes', words[end]));
}

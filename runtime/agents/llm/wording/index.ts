// The model's freer wording of an answer. Each sentence is checked against the rows before anyone sees it.
import type { SingleAnswer } from '../../../contracts/answer.ts';
import type { Progress } from '../../../contracts/events.ts';
import type { Incoming } from '../../../contracts/hub.ts';
import { isSupported } from './check.ts';
import { factsOf, withNames } from './facts.ts';
import { wordingPrompt } from './prompt.ts';

const MOST_TOKENS = 128;
const SENTENCE_END = /(?<=[.!?])\s+/;

export interface Reworded {
  /** Null if no sentence passed. */
  text: string | null;
  /** Empty if there was nothing to word, and so no model was asked. */
  model: string;
}

export async function reword(
  { question, answer }: { question: string; answer: SingleAnswer },
  { hub, progress }: Incoming,
): Promise<Reworded> {
  const facts = factsOf(answer);
  // A fluent sentence would make a draft's figures sound checked.
  if (answer.status !== 'answered' || facts.rows.length === 0) return { text: null, model: '' };
  const units = facts.rows.flatMap((row) => row.figures.map(({ unit }) => unit));
  const columns = answer.columns.map(({ name }) => name.replaceAll('_', ' '));
  const context = [question, answer.reading, ...columns, ...units].join(' . ');

  const passed: string[] = [];
  const consider = (sentence: string) => {
    if (passed.includes(sentence) || !isSupported(sentence, facts, context)) return;
    progress({ kind: 'text', text: `${passed.length > 0 ? ' ' : ''}${withNames(sentence, facts)}` });
    passed.push(sentence);
  };
  let unfinished = '';
  const onProgress = (update: Progress) => {
    if (update.kind === 'note') unfinished = '';
    if (update.kind !== 'text') return;
    const sentences = (unfinished + update.text).trimStart().split(SENTENCE_END);
    unfinished = sentences.pop() ?? '';
    sentences.forEach(consider);
  };

  const params = {
    messages: wordingPrompt(question, facts.rows, answer.lang),
    max_tokens: MOST_TOKENS,
    stop: ['\n\n'],
  };
  const { model, truncated } = await hub.call('model.generate', params, { onProgress });
  if (!truncated) consider(unfinished.trim());
  return { text: passed.length > 0 ? withNames(passed.join(' '), facts) : null, model };
}

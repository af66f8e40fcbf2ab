// Words that name nothing by themselves, but tip a choice between readings. A final * stands for any ending.
import type { Span } from '../tokens.ts';
import signals from './signals.json' with { type: 'json' };

export type Signal = keyof typeof signals;

const PHRASES = new Map(
  Object.entries(signals).map(([signal, { en, es }]) => [
    signal,
    `${en}, ${es}`
      .split(', ')
      .filter(Boolean)
      .map((phrase) => phrase.split(' ')),
  ]),
);

const fits = (listed: string, word = '') =>
  listed.endsWith('*') ? word.startsWith(listed.slice(0, -1)) : word === listed;

/** Whether one of a signal's phrases starts at a word. */
export function signalsAt(words: string[], at: number, signal: Signal): boolean {
  return PHRASES.get(signal)?.some((phrase) => phrase.every((listed, i) => fits(listed, words[at + i]))) ?? false;
}

/** Every attempt at composing asks the same of the same words. */
const found = new WeakMap<string[], Map<Signal, Span[]>>();

function placesOf(words: string[], signal: Signal): Span[] {
  const known = found.get(words) ?? new Map<Signal, Span[]>();
  found.set(words, known);
  const spans =
    known.get(signal) ??
    words.flatMap((_, start) =>
      (PHRASES.get(signal) ?? [])
        .filter((phrase) => phrase.every((listed, i) => fits(listed, words[start + i])))
        .map(({ length }) => ({ start, end: start + length })),
    );
  known.set(signal, spans);
  return spans;
}

/** Every place where one of a signal's phrases stands. */
export function spansOf(words: string[], signal: Signal): Span[] {
  return [...placesOf(words, signal)];
}

export function hasSignal(words: string[], signal: Signal): boolean {
  return placesOf(words, signal).length > 0;
}

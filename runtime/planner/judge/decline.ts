// What Ventana says when it will not answer, or leaves words out.
import type { DeclineReason, Warning } from '../../contracts/answer.ts';
import type { Language } from '../../contracts/language.ts';
import type { Refusal } from '../compose/index.ts';
import type { Sentence } from '../link/sentence.ts';
import type { Span } from '../tokens.ts';

type Code = 'unknown_words' | 'not_understood' | 'too_long' | 'no_data' | 'asks_why' | 'asks_forecast' | 'asks_change';

const TEXTS: Record<Code, Record<Language, (words: string) => string>> = {
  unknown_words: {
    es: (words) =>
      `No encuentro ${words} en los datos, o no sé cómo aplicarlo, y responder sin ello sería contestar a otra pregunta.`,
    en: (words) =>
      `I cannot find ${words} in the data, or cannot tell how it applies, and answering without it would answer another question.`,
  },
  not_understood: {
    es: () => 'No estoy seguro de entender la pregunta. Prueba a decir qué cifra quieres, de qué y de cuándo.',
    en: () => 'I am not sure that I understand the question. Try saying which figure you want, of what, and for when.',
  },
  too_long: {
    es: () =>
      'El mensaje es demasiado largo para leerlo como una sola pregunta. Pregunta una cosa cada vez, en una o dos frases.',
    en: () => 'That is too long to read as one question. Ask one thing at a time, in a sentence or two.',
  },
  no_data: {
    es: () => 'Todavía no hay datos sobre los que preguntar. Importa un archivo primero.',
    en: () => 'There is no data to ask about yet. Import a file first.',
  },
  asks_why: {
    es: (words) => `Los datos dicen qué pasó, pero no sus causas ni qué conviene hacer (${words}).`,
    en: (words) => `The data says what happened, but not its causes or what to do about it (${words}).`,
  },
  asks_forecast: {
    es: (words) => `Solo respondo con lo que ya está en los datos: no hago previsiones (${words}).`,
    en: (words) => `I answer only from what is already in the data: I make no forecasts (${words}).`,
  },
  asks_change: {
    es: (words) => `Una pregunta solo lee los datos: no los cambia ni hace otras tareas (${words}).`,
    en: (words) => `A question only reads the data: it does not change it or do other tasks (${words}).`,
  },
};

export const codeOfRefusal = (refusal: Refusal): Code => `asks_${refusal}`;

/** Words that stand together are named together. */
export function wordsAt(sentence: Sentence, spans: Span[]): string[] {
  const runs: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && last.end >= start) last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs.map((run) => sentence.textOf(run));
}

function listOf(words: string[], lang: Language): string {
  const quoted = words.map((word) => (lang === 'es' ? `«${word}»` : `“${word}”`));
  return new Intl.ListFormat(lang, { type: 'disjunction' }).format(quoted);
}

export function declining(code: Code, words: string[], lang: Language): { text: string; reason: DeclineReason } {
  return { text: TEXTS[code][lang](listOf(words, lang)), reason: { code, words } };
}

export function notApplied(words: string[], lang: Language): Warning[] {
  const list = listOf(words, lang);
  const message = lang === 'es' ? `No he tomado ${list} como una condición.` : `I did not take ${list} as a condition.`;
  return words.length > 0 ? [{ code: 'words_not_applied', message }] : [];
}

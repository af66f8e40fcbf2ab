// Asking which of some readings is meant, and understanding the reply.

import type { ClarifyOption } from '../../contracts/answer.ts';
import type { Language } from '../../contracts/language.ts';
import type { Setting } from '../api.ts';
import { readingOf } from '../explain/index.ts';
import { isGrammar, phrasesAt } from '../lexicon/phrases.ts';
import { hasSignal } from '../lexicon/signals.ts';
import { askedSenses } from '../link/names/senses.ts';
import { findNumbers } from '../numbers/index.ts';
import type { Plan } from '../plan.ts';
import { tokenize } from '../tokens.ts';

const QUESTION = {
  es: 'Puedo entenderlo de más de una manera. ¿Cuál quieres?',
  en: 'I can read that in more than one way. Which do you mean?',
};
const CONFIRMATION = {
  es: 'No estoy seguro de haberlo entendido. ¿Es esto lo que quieres?',
  en: 'I am not sure that I understood. Is this what you mean?',
};
const LONGEST_REPLY = 5;

/** Readings that would be told in the same words are one to the user. */
export function tellApart(plans: Plan[], setting: Setting): Plan[] {
  return [...Map.groupBy(plans, (plan) => readingOf(plan, setting)).values()].map(([first]) => first as Plan);
}

export function clarifying(plans: Plan[], setting: Setting): { text: string; options: ClarifyOption[] } {
  const options = plans.map((plan, i) => ({ label: readingOf(plan, setting), reply: String(i + 1) }));
  return { text: (plans.length > 1 ? QUESTION : CONFIRMATION)[setting.lang], options };
}

function sensesOf(word: string, lang: Language): string[] {
  const senses = askedSenses([word], lang).filter(({ how }) => how !== 'kin' && how !== 'prefix');
  // "Euros" chooses the reading that speaks of revenue.
  const notions = phrasesAt([word], 0, lang).flatMap((phrase) => (phrase.kind === 'notion' ? [phrase.notion] : []));
  return [...senses.map(({ key }) => key), ...notions.filter((notion) => notion === 'money' || notion === 'units')];
}

/** The reading that a reply chooses: by its place ("el segundo"), or by words that only it has ("en unidades"). */
export function chosenBy(reply: string, offered: Plan[], setting: Setting): Plan | undefined {
  const { lang } = setting;
  const labels = offered.map((plan) => readingOf(plan, setting));
  if (labels.includes(reply.trim())) return offered[labels.indexOf(reply.trim())];
  const tokens = tokenize(reply).filter(
    ({ kind, word }) => kind !== 'sign' && !isGrammar(word, lang) && !hasSignal([word], 'choosing'),
  );
  const said = tokenize(reply).filter(({ kind }) => kind !== 'sign');
  if (offered.length === 1 && said.length > 0 && said.every(({ word }) => hasSignal([word], 'yes'))) return offered[0];
  if (tokens.length === 0 || tokens.length > LONGEST_REPLY) return undefined;
  if (tokens.length === 1) {
    const place = hasSignal([tokens[0]?.word ?? ''], 'last') ? offered.length : findNumbers(tokens, lang)[0]?.value;
    if (place && offered[place - 1]) return offered[place - 1];
  }
  if (offered.length === 1) return undefined;
  const fitting = offered.filter((_, i) => {
    // The quantity in "quantity × price" does not make a reading one of units.
    const words = tokenize(labels[i] ?? '').map(({ word }) => word);
    const named = words.filter((_, at) => words[at - 1] !== '×' && words[at + 1] !== '×');
    const senses = new Set(named.flatMap((word) => sensesOf(word, lang)));
    return tokens.every(({ word }) => sensesOf(word, lang).some((key) => senses.has(key)));
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

// The translator: a report or an answer in the other language with the same figures, or free text by the model.
import type { Incoming } from '../../contracts/hub.ts';
import { otherLanguage } from '../../planner/lexicon/phrases.ts';
import type { Agent } from '../kit/agent.ts';
import { type AnswerFields, answerOf, replyWith } from '../kit/answers.ts';
import { type Assignment, readAssignment } from '../kit/assignment.ts';
import type { AgentIds } from '../kit/ids.ts';
import { TRANSLATE, textToTranslate } from '../kit/requests/intent.ts';
import { Phrasing } from '../kit/requests/phrasing.ts';
import { isRewordable, translateAnswer } from './answers.ts';
import { translateText } from './free-text.ts';

const REFUSALS = {
  nothing_to_translate: {
    es: 'No hay nada que traducir. Pide antes un informe o una respuesta, o escribe: «Traduce al inglés: tu texto».',
    en: 'There is nothing to translate. Ask for a report or an answer first, or write: “Translate into Spanish: your text”.',
  },
  unknown_language: {
    es: 'Solo puedo traducir entre el español y el inglés.',
    en: 'I can translate only between Spanish and English.',
  },
};

async function translate(request: Assignment, ids: AgentIds, incoming: Incoming): Promise<AnswerFields> {
  const { question, findings, today } = request;
  const text = question.trim() === '' ? undefined : textToTranslate(question);
  const order = new Phrasing(text === undefined ? question : question.replace(text, ''));
  const refuse = (code: keyof typeof REFUSALS): AnswerFields => {
    const lang = request.lang ?? new Phrasing(question).language('en');
    return { status: 'declined', text: REFUSALS[code][lang], reason: { code, words: [] }, engine: 'report', lang };
  };

  const wanted = order.wantedLanguage()?.lang;
  if (!wanted && new Phrasing(question.split(':')[0] ?? '').first('other_language')) return refuse('unknown_language');
  if (text !== undefined) {
    const lang = wanted ?? otherLanguage(new Phrasing(text).language(order.language('en')));
    return translateText(text, lang, request, incoming.hub);
  }
  if (!findings) return refuse('nothing_to_translate');
  const lang = wanted ?? otherLanguage(findings.lang);
  if (!isRewordable(findings)) return translateText(findings.text, lang, request, incoming.hub);
  return lang === findings.lang ? findings : translateAnswer(findings, { lang, today, ids }, incoming);
}

export function translatorAgent(ids: AgentIds): Agent {
  return {
    id: 'translator',
    name: 'Translator',
    description: 'Translates between Spanish and English.',
    skills: [
      {
        id: TRANSLATE,
        name: 'Translate',
        description:
          "Gives a report or an answer, sent as {findings}, with the same figures in the other language's format. Free text goes through the model, and is labelled.",
        tags: ['translation', 'traducción'],
        examples: ['Tradúcelo al inglés', 'Translate into Spanish: thank you for your order'],
        async run(message, incoming) {
          const started = performance.now();
          const fields = await translate(readAssignment(message, incoming.hop), ids, incoming);
          return replyWith(answerOf(fields, incoming.hop, started));
        },
      },
    ],
  };
}

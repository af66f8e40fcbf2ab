// Free text, which only the model can translate. What it writes is labelled, and must keep every figure.
import type { ChatMessage } from '../../contracts/calls/model.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Hub } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import type { AnswerFields } from '../kit/answers.ts';
import type { Assignment } from '../kit/assignment.ts';

const NAMES = { es: 'Spanish', en: 'English' };
const EXAMPLE = { es: 'El pedido 12 llegará el lunes.', en: 'Order 12 will arrive on Monday.' };
/** A translation has about as many tokens as a third of its original's characters; this leaves room to spare. */
const tokensFor = (text: string): number => 32 + Math.ceil(text.length / 2);

const LABEL = {
  es: (model: string) => `Traducción automática de ${model}, sin revisar:`,
  en: (model: string) => `Machine translation by ${model}, unchecked:`,
};
const STAND_IN = {
  es: 'El modelo es un sustituto, demasiado pequeño para traducir bien.',
  en: 'The model is a stand-in, too small to translate well.',
};

/** Without their marks, which differ between the languages. */
function figuresIn(text: string): string {
  return (text.match(/\d+(?:[.,]\d+)*/g) ?? [])
    .map((figure) => figure.replaceAll(/\D/g, ''))
    .sort()
    .join();
}

export async function translateText(
  text: string,
  lang: Language,
  request: Assignment,
  hub: Hub,
): Promise<AnswerFields> {
  const task = `Translate the user's text into ${NAMES[lang]}. Keep names and figures as they are. Reply with the translation alone.`;
  const messages: ChatMessage[] = [
    { role: 'system', content: [request.instructions, task].filter(Boolean).join('\n') },
    { role: 'user', content: EXAMPLE[lang === 'es' ? 'en' : 'es'] },
    { role: 'assistant', content: EXAMPLE[lang] },
    { role: 'user', content: text },
  ];
  const { model, fallback } = request;
  const written = await hub.call('model.generate', { messages, max_tokens: tokensFor(text), model, fallback });
  const translation = written.text.trim();
  if (translation === '' || written.truncated || figuresIn(translation) !== figuresIn(text)) {
    throw new VentanaError('bad_translation', {
      en: `${written.model}'s translation was dropped: it is incomplete, or its figures are not the original's.`,
      es: `Se ha descartado la traducción de ${written.model}: está incompleta o sus cifras no son las del original.`,
    });
  }
  const warnings = written.stand_in ? [{ code: 'stand_in_model', message: STAND_IN[lang] }] : [];
  return { status: 'draft', text: `${LABEL[lang](written.model)} ${translation}`, warnings, engine: 'model', lang };
}

import type { ChatMessage } from '../../../contracts/calls/model.ts';
import type { Language } from '../../../contracts/language.ts';
import type { FactRow } from './facts.ts';

const INSTRUCTION = {
  en: 'Answer the question in one or two plain sentences. Use only the result, and copy its names and numbers exactly.',
  es: 'Responde en español, en una o dos frases sencillas. Usa solo el resultado y copia sus nombres y números tal cual.',
};

/** A question, its result and its wording. */
const EXAMPLES: Record<Language, [string, string, string][]> = {
  en: [
    ['What was the weight in total?', 'weight 1,250.75', 'The weight was 1,250.75 in total.'],
    ['Visits by site', 'ItemA: visits 410\nItemB: visits 95', 'ItemA had 410 visits, and ItemB had 95.'],
  ],
  es: [
    ['¿Cuál fue el peso en total?', 'peso 1250,75', 'El peso fue de 1250,75 en total.'],
    [
      'Visitas por sede',
      'ItemA: visitas 410\nItemB: visitas 95',
      'ItemA tuvo 410 visitas, mientras que ItemB tuvo 95.',
    ],
  ],
};

const LABELS = { en: ['Question', 'Result'], es: ['Pregunta', 'Resultado'] };

export function wordingPrompt(question: string, rows: FactRow[], lang: Language): ChatMessage[] {
  const [questionLabel, resultLabel] = LABELS[lang];
  const turn = (asked: string, result: string): ChatMessage => ({
    role: 'user',
    content: `${questionLabel}: ${asked}\n${resultLabel}:\n${result}`,
  });
  return [
    { role: 'system', content: INSTRUCTION[lang] },
    ...EXAMPLES[lang].flatMap(([asked, result, content]): ChatMessage[] => [
      turn(asked, result),
      { role: 'assistant', content },
    ]),
    turn(question, rows.map(lineOf).join('\n')),
  ];
}

function lineOf({ aliases, figures }: FactRow): string {
  const numbers = figures.map(({ column, shown, unit }) => `${column.replaceAll('_', ' ')} ${shown} ${unit}`.trim());
  return [aliases.join(', '), numbers.join(', ')].filter(Boolean).join(': ');
}

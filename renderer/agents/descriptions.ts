import type { RegisteredAgent } from '../../runtime/contracts/calls/agents.ts';
import type { Language } from '../../runtime/contracts/language.ts';

/** A card is written for other programs, in English. */
const IN_SPANISH: Record<string, string> = {
  supervisor: 'Responde preguntas sobre tus datos, en español o en inglés, con su SQL y sus filas.',
  llm: 'Convierte una pregunta sobre tus datos en SQL, y las filas de una consulta en una frase.',
  ventas: 'Ejecuta SQL de solo lectura sobre tus tablas y devuelve las filas.',
  researcher: 'Reúne las cifras que necesita un informe, cada una con su consulta.',
  writer: 'Redacta un informe a partir de las cifras reunidas.',
  translator: 'Pasa una respuesta o un informe del español al inglés, o al revés, sin tocar sus cifras.',
};

export function descriptionOf({ id, kind, card }: RegisteredAgent, lang: Language): string {
  return (lang === 'es' && kind === 'built-in' && IN_SPANISH[id]) || card.description;
}

// What the supervisor says for itself.
import type { Language } from '../../contracts/language.ts';

const en = {
  handoff: (worker: string) => `Handing over to ${worker}.`,
  handback: (worker: string) => `${worker} hands the work back.`,
  because: {
    data: 'it is a question about the data',
    sql: 'it is SQL',
    research: 'it asks for an analysis',
    write_report: 'it asks for a report',
    translate: 'it asks for a translation',
    findings: 'the report needs findings',
    tool: 'the team has a tool for it',
    only: 'no one else in the team can take it',
    followUp: 'it follows on from their last answer',
    card: (words: string[]) => `its card speaks of ${words.join(', ')}`,
    model: (model: string) => `the cards did not settle it, and ${model} chose`,
    runnerUp: (worker: string) => `${worker} declined, and this card fits next best`,
  },
  noWorker: (workers: string[]) => `No one in this team can take this request. Its workers are: ${workers.join(', ')}.`,
  failed: (worker: string, why: string) => `${worker} failed: ${why}`,
  missing: (worker: string) => `The team names ${worker}, but there is no such agent or usable team.`,
  nonsense: 'its reply holds no text and no data.',
  tooSlow: 'it did not answer in its share of the time, and was cancelled.',
  left: (inputs: string[]) => `Not done: ${inputs.join('; ')}.`,
  iterationLimit: (limit: number) => `Stopped at the team's limit of ${limit} ${limit === 1 ? 'step' : 'steps'}.`,
  timeLimit: (seconds: number) => `Stopped at the team's time limit of ${seconds} s.`,
  badState: (worker: string, why: string) => `${worker}'s update of the shared state was refused: ${why}.`,
  rows: (count: number, isCut: boolean) =>
    `${count.toLocaleString('en')} ${count === 1 ? 'row' : 'rows'}${isCut ? ', and there are more' : ''}.`,
  whichTable: (tables: string[]) => `Name one of the tables: ${tables.join(', ')}.`,
};

const es: typeof en = {
  handoff: (worker) => `Se pasa el trabajo a ${worker}.`,
  handback: (worker) => `${worker} devuelve el trabajo.`,
  because: {
    data: 'es una pregunta sobre los datos',
    sql: 'es SQL',
    research: 'pide un análisis',
    write_report: 'pide un informe',
    translate: 'pide una traducción',
    findings: 'el informe necesita hallazgos',
    tool: 'el equipo tiene una herramienta para ello',
    only: 'nadie más en el equipo puede atenderla',
    followUp: 'continúa su última respuesta',
    card: (words) => `su ficha habla de ${words.join(', ')}`,
    model: (model) => `las fichas no lo aclaraban y eligió ${model}`,
    runnerUp: (worker) => `${worker} la rechazó y esta ficha es la siguiente que mejor encaja`,
  },
  noWorker: (workers) => `Nadie en este equipo puede atender esta petición. Sus agentes son: ${workers.join(', ')}.`,
  failed: (worker, why) => `${worker} ha fallado: ${why}`,
  missing: (worker) => `El equipo nombra a ${worker}, pero no hay ningún agente ni equipo válido con ese nombre.`,
  nonsense: 'su respuesta no trae texto ni datos.',
  tooSlow: 'no respondió en su parte del tiempo y se ha cancelado.',
  left: (inputs) => `Queda sin hacer: ${inputs.join('; ')}.`,
  iterationLimit: (limit) => `Detenido en el límite del equipo, de ${limit} ${limit === 1 ? 'paso' : 'pasos'}.`,
  timeLimit: (seconds) => `Detenido en el límite de tiempo del equipo, de ${seconds.toLocaleString('es')} s.`,
  badState: (worker, why) => `Se ha rechazado el cambio de ${worker} en el estado compartido: ${why}.`,
  rows: (count, isCut) =>
    `${count.toLocaleString('es')} ${count === 1 ? 'fila' : 'filas'}${isCut ? ', y hay más' : ''}.`,
  whichTable: (tables) => `Nombra una de las tablas: ${tables.join(', ')}.`,
};

export const WORDS: Record<Language, typeof en> = { en, es };

// Only a sample of a live table's values is indexed. Where a reading may suffer from that, the source is searched.
import type { Warning } from '../../contracts/answer.ts';
import type { Incoming } from '../../contracts/hub.ts';
import { sourceOf } from '../../contracts/sources.ts';
import type { Sought } from '../../contracts/tools/connecting.ts';
import type { Asked, Outcome } from '../../planner/api.ts';
import { phrasesToLookUp, readQuestion } from '../../planner/index.ts';
import { strangeWords } from '../../planner/sources.ts';
import { afterComparing } from './compare.ts';
import { valuesMatching } from './values.ts';

const SHORTEST_SOUGHT = 3;

/** Words that were not found, even if the reading passed over them; and those taken for part of a value, or for a typo, which may fit others better. */
function inDoubt(asked: Asked, outcome: Outcome): Sought[] {
  const { values } = asked;
  const strange = strangeWords(asked);
  if (outcome.kind === 'decline') {
    const words = [...strange, ...(outcome.reason.code === 'unknown_words' ? outcome.reason.words : [])];
    const apart = words.flatMap((run) => run.split(' ')).filter((word) => word.length >= SHORTEST_SOUGHT);
    return [...new Set([...words, ...apart])].map((phrase) => ({ phrase }));
  }
  const used = JSON.stringify(outcome.kind === 'plan' ? outcome.plan : (outcome.memory.offered ?? []));
  const guessed = values.filter(({ table, value }) => sourceOf(table) && used.includes(JSON.stringify(value)));
  const isSettled = (value: string) => guessed.some((match) => match.value === value && match.how === 'exact');
  const doubts = guessed
    .filter(({ value }) => !isSettled(value))
    .map(({ phrase, table, column }) => ({ phrase, table, column }));
  const distinct = new Map(doubts.map((doubt) => [JSON.stringify(doubt), doubt]));
  return [...strange.map((phrase) => ({ phrase })), ...distinct.values()];
}

function withCaveat(outcome: Outcome, unsearched: string[]): Outcome {
  if (unsearched.length === 0) return outcome;
  const tables = unsearched.join(', ');
  const message =
    outcome.lang === 'es'
      ? `No se pudo buscar en ${tables}: solo se han tenido en cuenta los valores de su muestra.`
      : `${tables} could not be searched: only the values in its sample were considered.`;
  const warning: Warning = { code: 'values_sampled', message };
  if (outcome.kind === 'plan') return { ...outcome, warnings: [...outcome.warnings, warning] };
  return outcome.kind === 'decline' ? { ...outcome, text: `${outcome.text} ${message}` } : outcome;
}

const read = (asked: Asked, incoming: Incoming) => afterComparing(readQuestion(asked), asked, incoming);

export async function readLookingUp(asked: Asked, incoming: Incoming): Promise<Outcome> {
  const outcome = await read(asked, incoming);
  const isAboutValues =
    outcome.kind === 'decline'
      ? ['unknown_words', 'not_understood'].includes(outcome.reason.code)
      : outcome.kind !== 'about';
  const sought = isAboutValues && asked.catalog.tables.some(({ live }) => live) ? inDoubt(asked, outcome) : [];
  if (sought.length === 0) return outcome;
  const { learned, unsearched } = await incoming.hub.tool('look_up_values', { sought });
  if (!learned) return withCaveat(outcome, unsearched);
  const values = await valuesMatching(phrasesToLookUp(asked.question, asked.catalog), incoming);
  return withCaveat(await read({ ...asked, values }, incoming), unsearched);
}

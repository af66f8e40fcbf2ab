// The model's choice among workers, for a request that their cards do not settle.
import type { ChatMessage } from '../../../contracts/calls/model.ts';
import { type Job, modelsOf } from '../job.ts';
import type { Worker } from '../teams/roster.ts';

const LONGEST_ENTRY = 400;
const TASK = 'Choose the one worker that should take the request. Answer with its id alone.';

function entryOf({ id, card }: Worker): string {
  const skills = card.skills.map(({ name }) => name).join('; ');
  return `- ${id}: ${card.description} (${skills})`.replaceAll(/\s+/g, ' ').slice(0, LONGEST_ENTRY);
}

/** Undefined if no model can be had. */
export async function modelChoice(request: string, among: Worker[], job: Job) {
  const { team, incoming } = job;
  const messages: ChatMessage[] = [
    { role: 'system', content: [team.system_prompt, TASK, ...among.map(entryOf)].filter(Boolean).join('\n') },
    { role: 'user', content: request },
  ];
  try {
    const options = among.map(({ id }) => id);
    const { index, ...served } = await incoming.hub.call('model.choose', { messages, options, ...modelsOf(job) });
    const worker = among[index];
    return worker && { worker, ...served };
  } catch {
    // The audit log has the cause, and the supervisor goes on with what the cards say.
    incoming.signal.throwIfAborted();
    return undefined;
  }
}

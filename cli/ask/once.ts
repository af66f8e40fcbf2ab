// Asks one question and shows its answer.
import type { Answer, AskRequest } from '../../runtime/contracts/answer.ts';
import { errorInfo } from '../../runtime/contracts/errors.ts';
import type { Progress } from '../../runtime/contracts/events.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { print, printable, printJson, say } from '../output.ts';
import { formatAnswer, formatRewording } from './format.ts';

export interface Manner {
  json?: boolean;
  verbose?: boolean;
  stream?: boolean;
  reword?: boolean;
}

/** A team that is verbose gives its reasons even when the flag is not. */
export function progressShown({ verbose, stream }: Manner): (progress: Progress) => void {
  return (progress) => {
    if (progress.kind === 'note') say(progress.message);
    if (progress.kind === 'text' && stream) process.stderr.write(printable(progress.text));
    if (progress.kind === 'step' && verbose && progress.ms === undefined) {
      say(`${progress.sender} → ${progress.recipient}: ${progress.action}`);
    }
  };
}

/** The exact answer stands whatever becomes of this, so a failure is only remarked on. */
async function reworded(hub: Hub, question: string, answer: Answer, manner: Manner, signal: AbortSignal) {
  if (answer.status !== 'answered' || answer.parts) return undefined;
  if (!manner.reword && !(await hub.call('settings.get', {})).free_wording) return undefined;
  try {
    return await hub.call('assist.reword', { question, answer }, { signal });
  } catch (error) {
    say(`ventana: ${errorInfo(error).message}`);
    return undefined;
  }
}

export async function askOnce(hub: Hub, request: AskRequest, manner: Manner, signal: AbortSignal): Promise<Answer> {
  const answer = await hub.ask(request, { signal, onProgress: progressShown(manner) });
  if (manner.stream) say('');
  if (answer.status === 'failed') say(`ventana: ${answer.text}`);
  else if (!manner.json) print(formatAnswer(answer));

  const wording = await reworded(hub, request.question, answer, manner, signal);
  if (manner.json) printJson({ ...answer, wording });
  else if (wording) print(`\n${formatRewording(wording, answer.lang)}`);
  return answer;
}

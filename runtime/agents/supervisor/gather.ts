// One answer from what the workers gave. Their words and figures are never changed, only put side by side.
import type { Answer, SingleAnswer, Warning } from '../../contracts/answer.ts';
import { OUTSIDE_AGENTS } from '../../contracts/team.ts';
import type { AnswerFields } from '../kit/answers.ts';
import type { Job } from './job.ts';
import { workerIds } from './teams/roster.ts';
import { WORDS } from './words.ts';
import { isUsable, type Kept, type Work } from './work.ts';

function singlesOf({ parts, report: _report, team: _team, ...single }: Answer): SingleAnswer[] {
  return parts ?? [single];
}

function sideBySide(answers: Answer[], { lang }: Job): AnswerFields {
  // A report's parts come first, since it points to them by their place.
  const lead = answers.find(({ report }) => report);
  const parts = [...(lead ? [lead] : []), ...answers.filter((one) => one !== lead)].flatMap(singlesOf);
  return {
    status: answers.some(({ status }) => status === 'draft') ? 'draft' : 'answered',
    text: answers.map(({ text }) => text).join('\n\n'),
    warnings: answers.flatMap(({ warnings }) => warnings),
    engine: 'report',
    lang,
    parts,
  };
}

function setback({ by, answer }: Kept): Warning {
  const isFailure = answer.status === 'failed';
  return {
    code: isFailure ? 'worker_failed' : 'worker_declined',
    message: isFailure ? answer.text : `${by}: ${answer.text}`,
  };
}

function missingWorkers({ team, workers, ids, lang, incoming }: Job): Warning[] {
  const present = [...workers.map(({ id }) => id), OUTSIDE_AGENTS, incoming.hop.caller.id];
  const missing = workerIds(team, ids).filter((id) => !present.includes(id));
  return missing.map((id) => ({ code: 'worker_missing', message: WORDS[lang].missing(id) }));
}

export function gather({ kept, stop, record }: Work, job: Job): AnswerFields {
  const usable = kept.filter(({ answer }) => isUsable(answer));
  const shown = usable.length > 0 ? usable : kept.slice(0, 1);
  const [first, ...others] = shown.map(({ answer }) => answer);
  const warnings = [
    ...kept.filter((one) => !shown.includes(one)).map(setback),
    ...record.warnings,
    ...missingWorkers(job),
  ];
  if (!first)
    return { status: 'failed', text: stop?.message ?? '', error: stop, warnings, engine: 'planner', lang: job.lang };

  const answer = others.length > 0 ? sideBySide([first, ...others], job) : first;
  return { ...answer, warnings: [...(answer.warnings ?? []), ...warnings, ...(stop ? [stop] : [])] };
}

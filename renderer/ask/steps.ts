import type { Progress } from '../../runtime/contracts/events.ts';

/** A hop between two agents, or a supervisor's word on what it is doing. */
export type Step = Extract<Progress, { kind: 'step' }> | { kind: 'note'; id: string; message: string };

export interface Activity {
  steps: Step[];
  /** What has been streamed so far. */
  text: string;
}

export const NO_ACTIVITY: Activity = { steps: [], text: '' };

export function withProgress(activity: Activity, progress: Progress): Activity {
  const { steps, text } = activity;
  if (progress.kind === 'text') return { steps, text: text + progress.text };
  if (progress.kind === 'note') return { text, steps: [...steps, { ...progress, id: `note-${steps.length}` }] };
  if (progress.kind !== 'step') return activity;
  // A hop is told twice: when it begins, and when it ends.
  const begun = steps.findIndex((step) => step.id === progress.id);
  return { text, steps: begun < 0 ? [...steps, progress] : steps.with(begun, progress) };
}

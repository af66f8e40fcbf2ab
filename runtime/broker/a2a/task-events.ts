// The events of A2A's streams, in their JSON form: those that tell a task's end, and the task that some events add up to.
import { randomUUID } from 'node:crypto';
import type { Artifact, Message, Task } from '../../contracts/a2a.ts';
import type { Progress } from '../../contracts/events.ts';

interface About {
  taskId: string;
  contextId: string;
}

/** Exactly one of these. */
export interface TaskEvent {
  task?: Task;
  message?: Message;
  statusUpdate?: About & { status: Task['status']; metadata?: object };
  artifactUpdate?: About & { artifact: Artifact; append?: boolean; lastChunk?: boolean };
}

export function isUnderWay({ status: { state } }: Task): boolean {
  return state === 'TASK_STATE_SUBMITTED' || state === 'TASK_STATE_WORKING';
}

export function needsInput({ status: { state } }: Task): boolean {
  return state === 'TASK_STATE_INPUT_REQUIRED' || state === 'TASK_STATE_AUTH_REQUIRED';
}

function withArtifact(artifacts: Artifact[], artifact: Artifact, append = false): Artifact[] {
  const place = artifacts.findIndex(({ artifactId }) => artifactId === artifact.artifactId);
  const before = artifacts[place];
  if (!before) return [...artifacts, artifact];
  if (!append) return artifacts.with(place, artifact);
  const parts = [...before.parts];
  for (const part of artifact.parts) {
    // Pieces of a streamed text are one text, not a line each.
    const last = parts.at(-1);
    if (last?.text !== undefined && part.text !== undefined)
      parts.splice(-1, 1, { ...last, text: last.text + part.text });
    else parts.push(part);
  }
  return artifacts.with(place, { ...before, parts });
}

const withParts = <Holder extends Message | Artifact>(holder: Holder): Holder => ({
  ...holder,
  parts: holder.parts ?? [],
});

function checkedStatus(status: Task['status'] | undefined): Task['status'] {
  if (!status?.state) throw new Error('its task has no state');
  return { ...status, message: status.message && withParts(status.message) };
}

/** A bare message is taken as a task that it completes. */
export function withEvent(before: Task, { task, message, statusUpdate, artifactUpdate }: TaskEvent): Task {
  if (task) return { ...task, status: checkedStatus(task.status), artifacts: task.artifacts?.map(withParts) };
  if (statusUpdate) return { ...before, id: statusUpdate.taskId, status: checkedStatus(statusUpdate.status) };
  if (artifactUpdate) {
    const { taskId, artifact, append } = artifactUpdate;
    return { ...before, id: taskId, artifacts: withArtifact(before.artifacts ?? [], withParts(artifact), append) };
  }
  const artifacts = [{ artifactId: randomUUID(), parts: message?.parts ?? [] }];
  return { ...before, status: { state: 'TASK_STATE_COMPLETED' }, artifacts };
}

export function endingEvents({ id: taskId, contextId, status, artifacts = [] }: Task): TaskEvent[] {
  return [
    ...artifacts.map((artifact) => ({ artifactUpdate: { taskId, contextId, artifact, lastChunk: true } })),
    { statusUpdate: { taskId, contextId, status } },
  ];
}

/** Words go in the status's message; a hop's beginning or end, only in the metadata. */
export function progressEvent({ id: taskId, contextId }: Task, progress: Progress): TaskEvent {
  const status: Task['status'] = { state: 'TASK_STATE_WORKING', timestamp: new Date().toISOString() };
  if (progress.kind !== 'step') {
    const text = progress.kind === 'text' ? progress.text : progress.message;
    status.message = { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text }], taskId, contextId };
  }
  return { statusUpdate: { taskId, contextId, status, metadata: { progress } } };
}

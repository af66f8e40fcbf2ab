// Reading A2A parts. Apart from the schemas, so that a client need not load them.
import type { Part, Task } from './a2a.ts';

export function textOf(parts: Part[]): string {
  return parts.flatMap((one) => one.text ?? []).join('\n');
}

export function dataOf(parts: Part[]): unknown {
  return parts.find((one) => one.data !== undefined)?.data;
}

/** What a task gave back: its artifacts' parts, or else its last message's. */
export function partsOf(task: Task): Part[] {
  const parts = task.artifacts?.flatMap((artifact) => artifact.parts) ?? [];
  return parts.length > 0 ? parts : (task.status.message?.parts ?? []);
}

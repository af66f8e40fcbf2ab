// What the model service and its worker say to each other.
import type { ErrorInfo } from '../../contracts/errors.ts';
import type { Input, JobKind, Output } from '../engine.ts';

export type ToWorker = { kind: JobKind; input: Input<JobKind> } | { kind: 'cancel' };

export type FromWorker = { text: string } | { output: Output<JobKind> } | { error: ErrorInfo };

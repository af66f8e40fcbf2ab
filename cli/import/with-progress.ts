import type { Hub, RequestOptions } from '../../runtime/contracts/hub.ts';
import { progressLine } from '../output.ts';
import { withHub } from '../with-hub.ts';

/** Long work on the hub, which shows how far it has got and stops at Ctrl+C. */
export function withProgress<Result>(work: (hub: Hub, options: RequestOptions) => Promise<Result>): Promise<Result> {
  const { onProgress, clear } = progressLine();
  return withHub((hub, signal) => work(hub, { signal, onProgress }).finally(clear));
}

import type { Settings } from '../../runtime/contracts/calls/settings.ts';
import { hub } from '../hub/client.ts';
import { attempt } from '../ui/toasts.ts';

export function changeSettings(change: Partial<Settings>): void {
  attempt(() => hub.call('settings.set', change));
}

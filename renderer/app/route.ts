import type { View } from '../../runtime/contracts/window.ts';
import { createStore } from '../store.ts';

/** The audit entries of one answer, or of a whole conversation. */
export type Trail = { correlation_id: string } | { conversation_id: string };

export interface Route {
  view: View;
  /** For the data view. */
  table?: string;
  /** For a view that has several pages. */
  section?: string;
  /** For the audit view. */
  trail?: Trail;
}

export const route = createStore<Route>({ view: 'ask' });

export function go(view: View, details: Omit<Route, 'view'> = {}): void {
  route.set({ view, ...details });
}

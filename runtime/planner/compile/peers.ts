// A row set against its own group: every group's figure is one step, in which the row looks up its own.
import { identifyingFields } from '../inspect.ts';
import type { Expression, Peers } from '../plan.ts';
import type { Scope } from './scope.ts';
import { malformed, subquery } from './sql.ts';

export function peersSql(scope: Scope, { of, per, where }: Peers, valueSql: (value: Expression) => string): string {
  const [key, another] = per.kind === 'entity' ? identifyingFields(scope.catalog, per) : [per];
  if (!key || another) malformed('a group with no single key');
  const from = scope.tree.root.place.table;
  const groups = scope.nested({ from, select: [key, of], where, groupBy: [key], having: [], order: [] }, 'side');
  const step = scope.define('peers', `SELECT * FROM ${groups} AS grouped`, ['peer_key', 'peer_figure']);
  return subquery(`SELECT peer_figure FROM ${step} WHERE peer_key = ${valueSql(key)}`);
}

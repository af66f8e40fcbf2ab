/** Who first asked. The broker stamps it on every hop, so that no agent lends its own rights to a request. */
export interface Caller {
  /** `user` for the owner; the client's or agent's own id for anyone else. */
  id: string;
  /** The owner is the user's own window or command. Only the owner may change anything. */
  kind: 'owner' | 'outside';
}

export const OWNER: Caller = { id: 'user', kind: 'owner' };

/** What an outside caller may see of the lake. */
export interface Rights {
  /** Whether a table that `tables` does not name is visible. */
  others: boolean;
  /** By table: all its columns, none (the table is hidden), or only those listed. */
  tables: Record<string, boolean | string[]>;
}

/** The broker's stamp on a request that it forwards. */
export interface Hop {
  id: string;
  /** Who sent this request: the caller, or an agent working for them. */
  sender: string;
  caller: Caller;
  /** Absent when the caller may see everything. */
  rights?: Rights;
  conversationId: string;
  /** Shared by all the hops that one request causes. */
  correlationId: string;
  /** The same when a client sends a request again after a lost connection, so that a change is applied once. */
  requestId: string;
}

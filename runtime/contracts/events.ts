import type { AuditEntry } from './audit.ts';

export type ServiceName = 'broker' | 'lake' | 'agents' | 'model';

/** What a running request tells its caller. */
export type Progress =
  /** Work done so far, in any unit; `total` where it is known. */
  | { kind: 'work'; message: string; done?: number; total?: number }
  /** A hop began or ended somewhere below this request. */
  | { kind: 'step'; id: string; sender: string; recipient: string; action: string; ms?: number; outcome?: string }
  /** More of a streamed text. */
  | { kind: 'text'; text: string }
  /** A supervisor's word on what it is doing, and why. */
  | { kind: 'note'; message: string };

/** What the hub tells whoever subscribes. */
export type HubEvent =
  | { topic: 'audit'; entry: AuditEntry }
  | { topic: 'service'; service: ServiceName; state: 'up' | 'down' }
  | { topic: 'changed'; what: Changeable };

export type Changeable =
  'catalog' | 'agents' | 'settings' | 'models' | 'teams' | 'rights' | 'conversations' | 'board' | 'tokens' | 'http';
export type Topic = HubEvent['topic'];

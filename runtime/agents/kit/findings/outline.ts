// What the researcher found, in no language: the answers that it got, and what each is for.
import type { Answer, SingleAnswer } from '../../../contracts/answer.ts';
import type { Condition, Expression, Grain } from '../../../planner/plan.ts';
import type { Stretch } from '../../../planner/time/calendar.ts';

export type Role =
  /** One cell. */
  | { kind: 'total'; figure: Expression }
  /** One row: now, before, the difference, and the difference as a percentage. */
  | { kind: 'comparison'; figure: Expression }
  /** A row for each period: its code and its figure. `partial` has the codes of those that are not whole. */
  | { kind: 'trend'; grain: Grain; partial: string[] }
  /** The largest groups: label, figure and, if the figure adds up, its share. */
  | { kind: 'leaders'; by: Expression; hasShare: boolean }
  /** The groups that rose most, or fell most: label, now, before, the difference, and its share of the whole one. */
  | { kind: 'movers'; by: Expression; rising: boolean }
  /** An answer that is shown as it came. */
  | { kind: 'asked' };

export interface Compared {
  now: Stretch;
  before: Stretch;
}

export interface Outline {
  /** One for each of the answer's parts. The first is the main figure's total, or else all are `asked`. */
  roles: Role[];
  /** The user's word for the main figure, if it is one that both languages have. */
  called?: 'sales' | 'revenue';
  /** The request's conditions, but for its period. */
  where: Condition[];
  /** As it was asked for; else all that the data covers. */
  period?: Stretch;
  compared?: Compared;
  /** The period before, when the data does not cover it. */
  lacking?: Stretch;
}

/** A part with its role, and its place among the parts. */
export type Finding<Kind extends Role['kind'] = Role['kind']> = Extract<Role, { kind: Kind }> & {
  part: SingleAnswer;
  at: number;
};

export interface Findings {
  outline: Outline;
  parts: SingleAnswer[];
}

/** Any answer can be written up: one with no outline is shown as it came. */
export function findingsIn({ parts, report, team: _team, ...single }: Answer): Findings {
  if (parts && report?.outline) return { parts, outline: report.outline as Outline };
  const answers = parts ?? [single];
  return { parts: answers, outline: { roles: answers.map(() => ({ kind: 'asked' })), where: [] } };
}

export function findingsOf<Kind extends Role['kind']>({ outline, parts }: Findings, kind: Kind): Finding<Kind>[] {
  return outline.roles.flatMap((role, at) =>
    role.kind === kind && parts[at] ? [{ ...role, part: parts[at], at } as Finding<Kind>] : [],
  );
}

// A trial as a few lines of text: what was asked, what was wanted, and how the words were taken.
import { compile } from '../../runtime/planner/compile/index.ts';
import type { Reading } from '../../runtime/planner/compose/search.ts';
import { scoreOf } from '../../runtime/planner/judge/evidence.ts';
import { isRunnable } from '../../runtime/planner/judge/index.ts';
import { modelFor } from '../../runtime/planner/judge/models.ts';
import type { Linked } from '../../runtime/planner/link/index.ts';
import type { Mention } from '../../runtime/planner/link/mention.ts';
import type { Trial } from './trial.ts';

const LONGEST_SQL = 330;
const brief = (sql: string) => sql.replace(/\s+/g, ' ').slice(0, LONGEST_SQL);

function takenAs(mention: Mention): string {
  if (mention.kind === 'passed')
    return ['grammar', 'filler'].includes(mention.as) ? '' : `~${mention.as}${mention.binds ? '!' : ''}`;
  if (mention.kind === 'cue') return mention.cue;
  if (mention.kind !== 'thing' && mention.kind !== 'value') return mention.kind;
  const { expression, table, role } = mention.term;
  const name = 'column' in expression ? expression.column : 'name' in expression ? expression.name : role;
  return `${mention.kind === 'value' ? '=' : ''}${table}.${name}`;
}

function coverOf({ cover }: Reading, { sentence }: Linked): string {
  return cover
    .map(({ mention }) =>
      takenAs(mention) ? `[${sentence.textOf(mention)}: ${takenAs(mention)}]` : sentence.textOf(mention),
    )
    .join(' ');
}

function sqlOf(reading: Reading, { catalog }: Linked): string {
  if (reading.kind === 'refusal') return `a refusal (${reading.refusal})`;
  return isRunnable(reading, catalog) ? brief(compile(reading.plan, catalog)) : 'a plan that cannot be compiled';
}

function stepsOf({ evidence }: Reading, { second }: Linked): string {
  return evidence
    .map((step) => `${step.name} ${scoreOf(step, modelFor({ reader: second }).ranker).toFixed(1)}`)
    .join('; ');
}

/** With `readings` above one, each comes with its score and its steps. */
export function shown({ asked, result, rightAt, outcome, linked, readings }: Trial, most: number): string {
  const place = rightAt < 0 ? 'no right reading' : `right reading is no. ${rightAt + 1}`;
  const lines = [
    `${asked.id} ${result} (${outcome.kind}${asked.expect ? '' : `, ${place}`})`,
    `  want ${asked.sql ? brief(asked.sql) : 'a decline'}`,
    ...(asked.before ?? []).map((earlier) => `  after ${earlier}`),
  ];
  if (readings.length === 0) lines.push(`  no reading of ${asked.question}`);
  for (const reading of readings.slice(0, most)) {
    lines.push(`  read ${coverOf(reading, linked)}`);
    if (most > 1 || rightAt !== 0) lines.push(`  as   ${sqlOf(reading, linked)}`);
    if (most > 1) lines.push(`  for  ${reading.score.toFixed(1)}: ${stepsOf(reading, linked)}`);
  }
  return lines.join('\n');
}

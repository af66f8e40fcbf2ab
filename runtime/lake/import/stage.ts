// The second pass: writes a surveyed table's data as one regular CSV file, and has DuckDB read that into a table.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { WriteSession } from '../loading.ts';
import type { LineRun } from '../loads/origins.ts';
import { quoteName, quoteText } from '../sql.ts';
import { filledCount } from './layout/header.ts';
import { isRun, type Row, type Run, textOf } from './source.ts';
import { bringIn, stagingPath } from './staging.ts';
import type { Survey } from './survey.ts';
import { cellsOf, type Member } from './table.ts';
import { convert, readingSql, strayReason } from './typing/convert.ts';

export interface Staged {
  path: string;
  hasHeader: boolean;
  /** In characters. */
  longestRow: number;
  runs: LineRun[];
}

/** Enough for any line that the shortcut passes. */
const MIN_LINE_BYTES = 4_000_000;
const BUFFER_BYTES = 8_000_000;
const MAX_CHARACTER_BYTES = 3;

/** For a regular file, which DuckDB can read as it stands. */
export async function stageInPlace(session: WriteSession, { table, rows }: Survey): Promise<Staged> {
  const { grid, layout } = table.members[0] as Member;
  const path = await bringIn(session, grid.path ?? grid.file, 'csv');
  return {
    path,
    hasHeader: layout.headerLine > 0,
    longestRow: 0,
    runs: [{ file: grid.file, line: layout.firstLine, rows }],
  };
}

export async function stage(session: WriteSession, survey: Survey, advance: (done: number) => void): Promise<Staged> {
  if (survey.isRegular) return stageInPlace(session, survey);
  const { members } = survey.table;
  const staged: Staged = { path: stagingPath(session, 'csv'), hasHeader: false, longestRow: 0, runs: [] };
  async function* texts() {
    for (const [index, member] of members.entries()) {
      for await (const { text, done } of stagedText(survey, member, staged)) {
        yield text;
        advance((index + done) / members.length);
      }
    }
  }
  await pipeline(texts, createWriteStream(staged.path, { flags: 'wx', highWaterMark: BUFFER_BYTES }));
  return staged;
}

async function* stagedText(survey: Survey, member: Member, staged: Staged) {
  const body = survey.bodies.get(member);
  if (!body) return;
  const isWhole = body.lastLine === Number.POSITIVE_INFINITY;
  // A line that was left out may yet match the final shortcut, so lines are counted even where they are not split.
  const leftOut = [...body.leftOut].sort((a, b) => b - a);
  let line = 1;
  const shortcut = () => (isWhole && line > member.layout.firstLine ? survey.shortcut(member) : undefined);
  for await (const { items, done } of member.grid.scan(shortcut)) {
    const texts: string[] = [];
    for (const item of items) {
      line = item.line + (isRun(item) ? item.count : 1);
      if (isRun(item)) {
        while ((leftOut.at(-1) ?? line) < item.line) leftOut.pop();
        const isClean = (leftOut.at(-1) ?? line) >= line;
        for (const run of isClean ? [item] : withoutLines(item, body.leftOut)) {
          texts.push(run.text);
          addLines(staged.runs, member, run.line, run.count);
        }
      } else if (item.line >= member.layout.firstLine && item.line <= body.lastLine && !body.leftOut.has(item.line)) {
        const text = member.grid.columns || filledCount(item) > 0 ? stagedRow(survey, member, item) : '';
        staged.longestRow = Math.max(staged.longestRow, text.length);
        texts.push(text);
        if (text !== '') addLines(staged.runs, member, item.line, 1);
      }
    }
    yield { text: texts.join(''), done };
    if (line > body.lastLine) return;
  }
}

function withoutLines({ text, line }: Run, leftOut: Set<number>): Run[] {
  const lines = text.split(/(?<=\n)/).map((own, index) => ({ text: own, line: line + index, count: 1 }));
  return lines.filter((run) => !leftOut.has(run.line));
}

function addLines(runs: LineRun[], { grid: { file, part } }: Member, line: number, rows: number): void {
  const last = runs.at(-1);
  if (last?.file === file && last.part === part && last.line + last.rows === line) last.rows += rows;
  else runs.push({ file, part, line, rows });
}

function stagedRow(survey: Survey, member: Member, row: Row): string {
  const { separator, lineEnd } = survey.table.dialect;
  const cells = cellsOf(member, row);
  const fields = survey.plans.map((plan, column) => {
    const text = convert(cells[column], plan, member.grid.columns !== undefined);
    if (text === undefined) {
      survey.remarks.setValueAside(member.grid.file, row.line, plan.name, textOf(cells[column]), strayReason(plan));
    }
    if (text === undefined || text === null) return '';
    return plan.kind === 'text' || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return fields.join(separator) + lineEnd;
}

/** The query that gives the staged rows with their names and types. If `forgiving`, it skips what it cannot read. */
export function stagedQuery(survey: Survey, staged: Staged, { forgiving = false } = {}): string {
  const kept = survey.keptPlans;
  const { dialect, members } = survey.table;
  const fields = survey.plans.map((plan, index) => ({ plan, id: `c${index}`, sql: readingSql(plan, `c${index}`) }));
  const lineBytes = Math.max(MIN_LINE_BYTES, staged.longestRow * MAX_CHARACTER_BYTES);
  const settings = {
    columns: `{${fields.map(({ id, sql, plan }) => `${id}: '${sql ? 'VARCHAR' : plan.type}'`).join(', ')}}`,
    auto_detect: false,
    hive_partitioning: false,
    header: staged.hasHeader,
    delim: quoteText(dialect.separator),
    quote: `'"'`,
    escape: `'"'`,
    new_line: dialect.lineEnd === '\n' ? String.raw`'\n'` : String.raw`'\r\n'`,
    // Where text is kept exactly, the empty text is a value.
    allow_quoted_nulls: members[0]?.grid.columns === undefined,
    // Spelling out `strict_mode = true`, though it is the default, makes DuckDB 1.5 fail on large files with CRLF.
    ...(forgiving ? { ignore_errors: true, strict_mode: false } : {}),
    max_line_size: lineBytes,
    buffer_size: Math.max(BUFFER_BYTES, lineBytes * 2),
  };
  const columns = fields
    .filter(({ plan }) => kept.includes(plan))
    .map(({ plan, id, sql }) => `${sql && forgiving ? `TRY(${sql})` : (sql ?? id)} AS ${quoteName(plan.name)}`);
  const options = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
  return `SELECT ${columns.join(', ')} FROM read_csv(${quoteText(staged.path)}, ${options.join(', ')})`;
}

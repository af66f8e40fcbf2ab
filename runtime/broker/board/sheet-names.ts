// The names of a board's sheets, tables and columns. Queries in Excel and Power BI point at them, so they must last.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { Pin } from '../../contracts/calls/board.ts';
import type { ResultColumn } from '../../contracts/rows.ts';
import { withoutCaseOrAccents } from '../../store/text.ts';

const LONGEST = 31;

export const INDEX_SHEET = { en: 'Answers', es: 'Respuestas' };
export const SOURCES_SHEET = { en: 'Sources', es: 'Fuentes' };

/** Excel takes neither spaces nor anything that looks like a cell's address. */
export function tableNameOf(sheet: string): string {
  return `t_${withoutCaseOrAccents(sheet).replaceAll(/[^\p{L}\p{Nd}]+/gu, '_')}`;
}

/** Letters and digits only, cut between words where it can be. */
function shortened(title: string, longest: number): string {
  const plain =
    title
      .normalize('NFC')
      .replaceAll(/[^\p{L}\p{Nd}]+/gu, ' ')
      .trim() || 'Ventana';
  if (plain.length <= longest) return plain;
  const space = plain.lastIndexOf(' ', longest);
  return plain.slice(0, space > 0 ? space : longest);
}

/** By pin id. Those in `given` keep their names. */
export function sheetNamesOf(pins: Pin[], given: Record<string, string>): Record<string, string> {
  const names = new Map(pins.flatMap(({ id }) => (Object.hasOwn(given, id) ? [[id, String(given[id])] as const] : [])));
  // Excel keeps "History" for itself.
  const reserved = ['History', ...Object.values(INDEX_SHEET), ...Object.values(SOURCES_SHEET)];
  const taken = new Set(reserved.map(tableNameOf));
  for (const [id, name] of names) {
    if (taken.has(tableNameOf(name))) names.delete(id);
    taken.add(tableNameOf(name));
  }
  for (const { id, title } of pins.filter((pin) => !names.has(pin.id))) {
    let name = shortened(title, LONGEST);
    for (let copy = 2; taken.has(tableNameOf(name)); copy++) name = `${shortened(title, LONGEST - 4)} ${copy}`;
    names.set(id, name);
    taken.add(tableNameOf(name));
  }
  return Object.fromEntries(names);
}

const DATED_COLUMN = /^(.+?)_(?:19|20)\d\d(?:_[qh]?\d+)*$/;
const RELATIVE = { en: ['current', 'previous'], es: ['periodo', 'anterior'] };

/** A comparison names its columns after its periods, which the board moves: `sales_2025_03` becomes `sales_current`. */
export function lastingColumns({ columns, plan, lang }: SingleAnswer): ResultColumn[] {
  if (!JSON.stringify(plan ?? {}).includes('"kind":"period"')) return columns;
  const figureOf = (name: string) => DATED_COLUMN.exec(name)?.[1];
  const latestFirst = columns
    .map(({ name }) => name)
    .sort()
    .reverse();
  const [current, previous] = RELATIVE[lang];
  return columns.map((column) => {
    const figure = figureOf(column.name);
    const compared = figure ? latestFirst.filter((name) => figureOf(name) === figure) : [];
    if (compared.length < 2) return column;
    const back = compared.indexOf(column.name);
    return { ...column, name: `${figure}_${[current, previous][back] ?? `${previous}_${back}`}` };
  });
}

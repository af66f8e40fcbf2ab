// JSON and JSON Lines, in the shapes that APIs and data frames write.
import { basename } from 'node:path';
import { step } from '../../progress.ts';
import { note } from '../../remarks.ts';
import type { Grid, ReadContext } from '../../source.ts';
import { readText } from '../../text/encoding.ts';
import { isObject, type JsonObject, parseLeniently, RecordTable } from './records.ts';
import { invalidJson, JsonSplitter, type Piece } from './splitter.ts';

/** How deep inside a wrapper, such as `{"result": {"records": […]}}`, lists of records are looked for. */
const WRAPPER_DEPTH = 3;

export async function readJson(file: string, path: string, encoding: string, context: ReadContext): Promise<Grid[]> {
  const advance = step(context.session, `Reading ${basename(file)}`);
  const table = new RecordTable(file, context);
  let splitter: JsonSplitter | undefined;
  let inList = false;
  /** Held back until it is known whether the file is just this one document. */
  let last: Piece | undefined;
  const parse = ({ text, line }: Piece) => {
    try {
      return parseLeniently(text);
    } catch {
      throw invalidJson(file, line);
    }
  };

  for await (const { text, done } of readText(path, encoding)) {
    if (!splitter) inList = /^\s*\[\s*(?:[[{\]]|null\s*,\s*\{)/.test(text);
    splitter ??= new JsonSplitter(file, inList);
    for (const piece of splitter.split(text)) {
      if (last) table.add(parse(last), last.line);
      last = piece;
    }
    advance(done);
    if (table.rows > (context.maxRows ?? Number.POSITIVE_INFINITY)) return [table.toGrid()];
  }
  splitter?.end();
  if (!last) return [];
  const isLines = /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(file) && !last.text.includes('\n');
  if (!inList && !isLines && table.rows === 0) return gridsOfDocument(parse(last), file, context);
  table.add(parse(last), last.line);
  return [table.toGrid()];
}

function gridsOfDocument(document: unknown, file: string, context: ReadContext): Grid[] {
  const lists = isObject(document) ? listsIn(document, WRAPPER_DEPTH) : [{ key: '', records: [document].flat() }];
  if (lists.length === 0) lists.push({ key: '', records: [document] });
  const wanted = context.part ?? context.options.sheet;
  return lists
    .filter(({ key }) => wanted === undefined || key === wanted)
    .map(({ key, records }) => {
      const table = new RecordTable(file, context);
      for (const [index, record] of records.entries()) table.add(record, index + 1);
      const grid = table.toGrid();
      if (key === '') return grid;
      grid.notes.push(
        note('json_part', `The rows are those under "${key}".`, `Las filas son las que hay bajo «${key}».`),
      );
      return { ...grid, part: key, ...(lists.length > 1 ? { name: key } : {}) };
    });
}

function listsIn(object: JsonObject, depth: number, path: string[] = []): { key: string; records: unknown[] }[] {
  const records = asRecords(object);
  if (records) return [{ key: path.join('.'), records }];
  return Object.entries(object).flatMap(([key, value]) => {
    if (isObject(value)) return depth > 1 ? listsIn(value, depth - 1, [...path, key]) : [];
    const isTable = Array.isArray(value) && value.some((item) => isObject(item) || Array.isArray(item));
    return isTable ? [{ key: [...path, key].join('.'), records: value }] : [];
  });
}

/** The rows of an object that is itself a table: names with rows, a list or object a column, or an object a row. */
function asRecords(object: JsonObject): unknown[] | undefined {
  const zip = (names: unknown[], values: unknown[]) =>
    Object.fromEntries(names.map((name, index) => [name, values[index]]));
  const rows = object.data ?? object.rows;
  if (Array.isArray(object.columns) && Array.isArray(rows) && rows.every(Array.isArray)) {
    const names = object.columns.map((column) => (isObject(column) ? column.name : column));
    return rows.map((row) => zip(names, row));
  }
  const [names, values] = [Object.keys(object), Object.values(object)];
  const holdsScalars = (value: unknown) =>
    (isObject(value) || Array.isArray(value)) &&
    Object.values(value).every((it) => !isObject(it) && !Array.isArray(it));
  if (values.length < 2 || !values.every(holdsScalars)) return undefined;
  const parts = values as JsonObject[];
  const keys = Object.keys(parts[0] ?? {});
  if (keys.length > 0 && keys.every((key) => /^\d+$/.test(key))) {
    const isRegular = parts.every((part) => Object.keys(part).length === keys.length);
    return isRegular
      ? keys.map((key) =>
          zip(
            names,
            parts.map((part) => part[key]),
          ),
        )
      : undefined;
  }
  const areAlike = parts.every((part) => keys.some((key) => key in part));
  return areAlike ? parts.map((part, index) => ({ _key: names[index], ...part })) : undefined;
}

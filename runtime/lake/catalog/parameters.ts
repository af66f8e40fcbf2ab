// A saved question's parameters: the values that its SQL compares a column with.
import { z } from 'zod';
import type { SavedParameter } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { constantOf, type SyntaxNode } from '../query/syntax.ts';
import type { SavedRecord } from '../records.ts';
import { quoteText } from '../sql.ts';
import { wordsOf } from '../values/words.ts';

const SUFFIXES: Record<string, string> = {
  COMPARE_EQUAL: '',
  COMPARE_IN: '',
  COMPARE_NOTEQUAL: '_not',
  COMPARE_NOT_IN: '_not',
  COMPARE_GREATERTHANOREQUALTO: '_from',
  COMPARE_GREATERTHAN: '_after',
  COMPARE_LESSTHANOREQUALTO: '_to',
  COMPARE_LESSTHAN: '_before',
};

const VALUES = { text: z.string(), number: z.number(), date: z.iso.date() };

/** Constants that stand together in the SQL, under the name that they would have. */
interface Slot {
  name: string;
  constants: SyntaxNode[];
  isList?: boolean;
}

/** `country`, or `year_date` for year(date). */
function subjectOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.class === 'COLUMN_REF') return wordsOf(node.column_names?.at(-1) ?? '').join('_') || undefined;
  if (node?.class === 'CAST') return subjectOf(node.child as SyntaxNode);
  if (node?.function_name === 'count_star') return 'count';
  const inner = node?.children?.map(subjectOf).find(Boolean);
  return inner && [...wordsOf(node?.function_name ?? ''), inner].join('_');
}

function slotsAt(node: SyntaxNode): Slot[] {
  const { type = '', left, right, children: [first, ...listed] = [] } = node;
  if (type === 'LIMIT_MODIFIER' && node.limit) return [{ name: 'limit', constants: [node.limit as SyntaxNode] }];
  const subject = subjectOf(type === 'COMPARE_BETWEEN' ? (node.input as SyntaxNode) : (left ?? first));
  if (!subject) return [];
  if (type === 'COMPARE_BETWEEN') {
    return [
      { name: `${subject}_from`, constants: [node.lower as SyntaxNode] },
      { name: `${subject}_to`, constants: [node.upper as SyntaxNode] },
    ];
  }
  const suffix = SUFFIXES[type];
  return suffix === undefined ? [] : [{ name: subject + suffix, constants: right ? [right] : listed, isList: !right }];
}

function slotsIn(value: unknown): Slot[] {
  if (typeof value !== 'object' || value === null) return [];
  const inside = Object.values(value).flatMap(slotsIn);
  return Array.isArray(value) ? inside : [...slotsAt(value as SyntaxNode), ...inside];
}

/** Where the constant's value is written. The parser counts in bytes, and tells only where a node starts. */
function locate(sql: string, node: SyntaxNode) {
  const value = constantOf(node);
  const places = [node, node.child as SyntaxNode | undefined].map((one) => Number(one?.query_location ?? Infinity));
  const byte = Math.min(...places);
  if ((typeof value !== 'string' && typeof value !== 'number') || byte > Buffer.byteLength(sql)) return undefined;

  const from = Buffer.from(sql).subarray(0, byte).toString().length;
  const [whole, before = '', written = ''] =
    /^((?:CAST\s*\(|DATE|TIMESTAMP)?\s*)('(?:[^']|'')*'|-?[\d.]+(?!\w))/i.exec(sql.slice(from)) ?? [];
  const agrees = typeof value === 'string' ? written === quoteText(value) : Number(written) === value;
  return whole && agrees ? { value, start: from + before.length, end: from + whole.length } : undefined;
}

function typeOf(value: string | number): SavedParameter['type'] {
  if (typeof value === 'number') return 'number';
  return VALUES.date.safeParse(value).success ? 'date' : 'text';
}

function place(sql: string, { name, constants, isList }: Slot) {
  const found = constants.flatMap((node) => locate(sql, node) ?? []);
  const [first, last] = [found[0], found.at(-1)];
  const isPlain = !isList || constants.every((node) => node.class === 'CONSTANT');
  if (!first || !last || found.length < constants.length || !isPlain) return [];
  const value = isList ? found.map((one) => one.value) : first.value;
  return [{ name, type: typeOf(first.value), value, start: first.start, end: last.end }];
}

export function findParameters(sql: string, query: SyntaxNode): Required<Pick<SavedRecord, 'parameters' | 'template'>> {
  const places = slotsIn(query).flatMap((slot) => place(sql, slot));
  // One comparison written twice is one parameter; the same name with another value is a second.
  const parameters = new Map<string, SavedParameter>();
  const template: SavedRecord['template'] = [];
  let done = 0;
  for (const { name: wanted, type, value, start, end } of places.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    const key = JSON.stringify([wanted, value]);
    const taken = [...parameters.values()].map((parameter) => parameter.name);
    let name = wanted;
    for (let nth = 2; taken.includes(name); nth++) name = `${wanted}_${nth}`;
    const parameter = parameters.get(key) ?? { name, type, default: value };
    parameters.set(key, parameter);
    template.push(sql.slice(done, start), { parameter: parameter.name });
    done = end;
  }
  return { parameters: [...parameters.values()], template: [...template, sql.slice(done)] };
}

function written({ name, type, default: saved }: SavedParameter, given: unknown = saved): string {
  const isList = Array.isArray(saved);
  const parsed = VALUES[type]
    .array()
    .min(1)
    .safeParse(isList && Array.isArray(given) ? given : [given]);
  if (!parsed.success) {
    throw new VentanaError('invalid_params', {
      en: `The parameter ${name} takes a value like ${JSON.stringify(saved)}.`,
      es: `El parámetro ${name} admite un valor como ${JSON.stringify(saved)}.`,
    });
  }
  // In brackets, a minus sign cannot run into the operator before it.
  const number = (value: number) => (value < 0 ? `(${value})` : String(value));
  return parsed.data.map((value) => (typeof value === 'string' ? quoteText(value) : number(value))).join(', ');
}

export function fillTemplate({ template, parameters = [] }: SavedRecord, values: Record<string, unknown>): string {
  const given = new Map(Object.entries(values));
  const texts = new Map(parameters.map((parameter) => [parameter.name, written(parameter, given.get(parameter.name))]));
  const unknown = [...given.keys()].find((name) => !texts.has(name));
  if (unknown !== undefined) {
    const names = [...texts.keys()].join(', ');
    throw new VentanaError('invalid_params', {
      en: `This question has no parameter ${unknown}. It has: ${names || 'none'}.`,
      es: `Esta pregunta no tiene el parámetro ${unknown}. Tiene: ${names || 'ninguno'}.`,
    });
  }
  return template.map((part) => (typeof part === 'string' ? part : texts.get(part.parameter))).join('');
}

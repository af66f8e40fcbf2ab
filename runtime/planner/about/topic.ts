// Whether a question is about the data itself. It is only if every word says so: "datos de marzo" is about March.
import type { Catalog, Column, Measure, Table } from '../../contracts/catalog.ts';
import { ownName } from '../../contracts/sources.ts';
import { Cursor, Phrases } from '../cursor.ts';
import { spaced } from '../explain/words/names.ts';
import { tokenize } from '../tokens.ts';
import words from './words.json' with { type: 'json' };

export type Topic = keyof typeof words.topics;

export type Subject = { table: Table; column?: Column } | { measure: Measure };

export interface Inquiry {
  topic: Topic;
  subject?: Subject;
}

const TOPICS = Phrases.byKey(words.topics);
/** The most particular first: "qué columnas tienen datos vacíos" is about gaps. */
const PRECEDENCE = Object.keys(words.topics) as Topic[];
const FILLER = Phrases.of(words.filler);
const TABLE_WORD = Phrases.of(words.tableWords);

const subjects = new WeakMap<Catalog, Phrases<Subject>>();

function subjectsOf(catalog: Catalog): Phrases<Subject> {
  const named = ({ name, synonyms }: Table | Column | Measure, subject: Subject): [string, Subject] => [
    [name, spaced(name), ...synonyms].map((one) => one.replaceAll('|', ' ')).join('|'),
    subject,
  ];
  const phrases =
    subjects.get(catalog) ??
    new Phrases([
      ...catalog.tables.map((table) =>
        named({ ...table, name: ownName(table.name), synonyms: [table.name, ...table.synonyms] }, { table }),
      ),
      ...catalog.measures.map((measure) => named(measure, { measure })),
      ...catalog.tables.flatMap((table) => table.columns.map((column) => named(column, { table, column }))),
    ]);
  subjects.set(catalog, phrases);
  return phrases;
}

function fits(
  { topic, subject }: Inquiry,
  { saysTable, saysData }: { saysTable: boolean; saysData: boolean },
): boolean {
  const isTable = subject !== undefined && 'table' in subject && !subject.column;
  if (topic === 'meaning') return subject !== undefined && !isTable;
  if (subject && !isTable) return false;
  // "Los datos de los clientes" asks for their rows, and "¿desde cuándo hay ventas?" for a date among them.
  if (topic === 'tables') return !subject || saysTable;
  if (topic === 'dates' || topic === 'gaps') return saysData || saysTable;
  return true;
}

export function inquiryOf(question: string, catalog: Catalog): Inquiry | undefined {
  const tokens = tokenize(question);
  // "Mean" and "describe" are not enough: most questions are turned away here, before any name is looked up.
  if (!tokens.some((_, at) => TOPICS.at(tokens, at))) return undefined;
  const cursor = new Cursor(tokens);
  const topics = new Set<Topic>();
  const named: Subject[] = [];
  let saysTable = false;
  while (cursor.at < tokens.length) {
    // The data's own names come first: a restaurant has tables, and a farm has fields.
    const subject = cursor.take(subjectsOf(catalog));
    const topic = subject ? undefined : cursor.take(TOPICS);
    if (subject) named.push(subject);
    else if (topic) topics.add(topic);
    else if (cursor.take(TABLE_WORD)) saysTable = true;
    else if (!cursor.take(FILLER) && !cursor.match(/^[¿?¡!.,:"«»“”]$/)) return undefined;
  }
  const topic = PRECEDENCE.find((one) => topics.has(one));
  const isAverage = tokens.some(({ word }) => word === 'mean') && !tokens.some(({ word }) => word === 'does');
  if (!topic || named.length > 1 || isAverage) return undefined;
  const inquiry = { topic, subject: named[0] };
  return fits(inquiry, { saysTable, saysData: topics.has('tables') || topics.has('columns') }) ? inquiry : undefined;
}

// The tables, columns and measures that the trained reader may point a word to.
import type { Catalog, Table } from '../../contracts/catalog.ts';
import type { DataName } from '../../contracts/reader.ts';
import { ownName } from '../../contracts/sources.ts';
import { everyPartOf, type Part } from '../inspect.ts';
import { conceptsAbbreviated, conceptsByStart, isListed } from '../lexicon/concepts.ts';
import type { Term } from '../link/mention.ts';
import { headerWords } from '../link/names/headers.ts';
import { columnTerm, entityTerm, measureTerm } from '../link/terms.ts';
import type { Plan } from '../plan.ts';

export interface Pointable {
  names: DataName[];
  /** What each name stands for. */
  terms: Term[];
}

/** Each new name takes the reader some milliseconds. */
const MOST_NAMES = 90;
const MOST_WORDS = 6;

/** The same for every part that stands for one table, column or measure. */
export function nameKey(part: Part): string | undefined {
  if (part.kind === 'entity') return part.table;
  if (part.kind === 'measure') return `${part.table}#${part.name}`;
  return part.kind === 'column' && part.table ? `${part.table}.${part.column}` : undefined;
}

export function namesUsedBy(plan: Plan): Set<string> {
  const keys = everyPartOf(plan).flatMap((part) => ('table' in part ? [part.table, nameKey(part) ?? part.table] : []));
  return new Set([plan.from, ...keys]);
}

function inFull(word: string): string {
  if (isListed(word) || word.length < 2 || word === 'id') return word;
  const completions = word.length > 2 ? conceptsByStart(word) : [];
  return conceptsAbbreviated(word)[0] ?? (completions.length === 1 ? completions[0] : undefined) ?? word;
}

function nameOf(header: string, hint: string): DataName {
  const said = headerWords(header, new Set()).flatMap((word) => inFull(word).split(' '));
  const words = said.length > 0 ? said.slice(0, MOST_WORDS) : ['?'];
  return { words, hints: words.map(() => hint) };
}

const byTable = new WeakMap<Table, [DataName, Term][]>();

function entriesOf(table: Table, catalog: Catalog): [DataName, Term][] {
  const measures = catalog.measures.filter((measure) => measure.table === table.name);
  let own = byTable.get(table);
  if (!own) {
    own = table.columns.map((column) => [nameOf(column.name, `column ${column.role}`), columnTerm(table, column)]);
    own.unshift([nameOf(ownName(table.name), 'table'), entityTerm(table)]);
    byTable.set(table, own);
  }
  return [
    ...own,
    ...measures.map((measure): [DataName, Term] => [nameOf(measure.name, 'measure'), measureTerm(measure)]),
  ];
}

/** `tables` are likeliest first, and those for which there is no room are left out. */
export function pointableIn(tables: Table[], catalog: Catalog): Pointable {
  const pointable: Pointable = { names: [], terms: [] };
  for (const table of tables) {
    const owner = pointable.names.length;
    for (const [at, [name, term]] of entriesOf(table, catalog)
      .slice(0, MOST_NAMES - owner)
      .entries()) {
      pointable.names.push(at === 0 ? name : { ...name, owner });
      pointable.terms.push(term);
    }
  }
  return pointable;
}

// The part of the catalog that a question needs.
import type { Catalog, Column, SavedQuestion, Table } from '../../../contracts/catalog.ts';
import { sourceOf } from '../../../contracts/sources.ts';
import type { Named } from '../../../planner/api.ts';
import { routesBetween } from '../../../planner/routes.ts';
import { tokenize } from '../../../planner/tokens.ts';

const MOST_TABLES = 4;
const STEM_LENGTH = 5;
const LEAST_LIKENESS = 0.2;

function stemsOf(text: string): Set<string> {
  const words = tokenize(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).map(({ word }) => word);
  return new Set(words.filter((word) => word.length > 2).map((word) => word.slice(0, STEM_LENGTH)));
}

const shared = (a: Set<string>, b: Set<string>) => [...a].filter((stem) => b.has(stem)).length;

/** The tables that the question names, most relevant first, and then those that join them. */
export function relevantTables(question: string, named: Named, catalog: Catalog): Table[] {
  const names = new Set([...named.tables, ...[...named.values, ...named.columns].map(({ table }) => table)]);
  const ranked = names.size > 0 ? [...names] : likelyTables(question, catalog);
  // A query runs in one place.
  const [first, ...others] = ranked
    .filter((name) => sourceOf(name) === sourceOf(ranked[0] ?? ''))
    .slice(0, MOST_TABLES);
  if (first === undefined) return [];
  const between = others.flatMap((other) => routesBetween(catalog, first, other)[0] ?? []).map((hop) => hop.to.table);
  return [...new Set([first, ...others, ...between])].flatMap(
    (name) => catalog.tables.find((table) => table.name === name) ?? [],
  );
}

function likelyTables(question: string, { tables }: Catalog): string[] {
  const asked = stemsOf(question);
  const scored = tables.map((table) => {
    const words = [table, ...table.columns].flatMap(({ name, synonyms }) => [name, ...synonyms]);
    return { name: table.name, rows: table.rows, score: shared(asked, stemsOf(words.join(' '))) };
  });
  const likely = scored.some(({ score }) => score > 0) ? scored.filter(({ score }) => score > 0) : scored;
  return likely.sort((a, b) => b.score - a.score || b.rows - a.rows).map(({ name }) => name);
}

/** At most `most` columns, in the table's order, but never without those that are named or that join. */
export function relevantColumns(table: Table, named: Named, most: number): Column[] {
  const mentioned = [...named.columns, ...named.values].filter((one) => one.table === table.name);
  const needed = new Set([...mentioned.map(({ column }) => column), ...table.key, ...table.label, table.date]);
  const kept = new Set(table.columns.filter(({ name, role }) => needed.has(name) || role === 'reference'));
  for (const column of table.columns) if (kept.size < most) kept.add(column);
  return table.columns.filter((column) => kept.has(column));
}

/** The nearest comes last, where a model heeds it most. */
export function nearestSaved(question: string, saved: SavedQuestion[], most: number): SavedQuestion[] {
  const asked = stemsOf(question);
  return saved
    .map((one) => {
      const stems = stemsOf(one.question);
      return { one, likeness: shared(asked, stems) / new Set([...asked, ...stems]).size };
    })
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, most)
    .map(({ one }) => one)
    .reverse();
}

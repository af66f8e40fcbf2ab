// What an unknown word can be taught to mean, and the edit of the catalog that teaches it.
import type { Catalog, ValueMatch } from '../../runtime/contracts/catalog.ts';
import type { CatalogEdit } from '../../runtime/contracts/tools/editing.ts';

export interface Meaning {
  label: string;
  teach(word: string): CatalogEdit;
}

/** An edit replaces the synonyms, so it carries those that were there. */
function adding(synonyms: string[], word: string): { synonyms: string[] } {
  return { synonyms: [...new Set([...synonyms, word])] };
}

export function meaningsIn({ tables, measures }: Catalog): Record<'table' | 'column' | 'measure', Meaning[]> {
  const within = (table: string, name: string) => (tables.length > 1 ? `${table} · ${name}` : name);
  return {
    table: tables.map(({ name: table, synonyms }) => ({
      label: table,
      teach: (word) => ({ target: 'table', table, ...adding(synonyms, word) }),
    })),
    column: tables.flatMap(({ name: table, columns }) =>
      columns.map(({ name: column, synonyms }) => ({
        label: within(table, column),
        teach: (word) => ({ target: 'column', table, column, ...adding(synonyms, word) }),
      })),
    ),
    measure: measures.map(({ table, name, synonyms, definition }) => ({
      label: `${within(table, name)} = ${definition}`,
      teach: (word) => ({ target: 'measure', table, name, ...adding(synonyms, word) }),
    })),
  };
}

export function meaningOfValue({ table, column, value }: ValueMatch): Meaning {
  return {
    label: `${value} (${table} · ${column})`,
    teach: (word) => ({ target: 'value', table, column, value, word }),
  };
}

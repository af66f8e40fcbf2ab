// The user's measures and subsets. Each is stated once: those that use it follow when it changes.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Catalog, Measure, Subset, Table } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { findNamed, tableNamed } from '../lookup.ts';
import type { EditOf, Records } from '../records.ts';
import { assembleCatalog } from './assemble.ts';
import { parseDefinition } from './definition.ts';
import { asRatioOfSums } from './ratios.ts';
import { checkFormula, checkPredicate } from './validity.ts';

export type Defining = EditOf<'measure' | 'subset'>;

const SPANISH = { measure: 'la medida', subset: 'el subconjunto' };

export function invalidEdit(en: string, es: string): VentanaError {
  return new VentanaError('invalid_edit', { en, es });
}

function definitionsOf({ measures }: Catalog, table: Table): Record<Defining['target'], (Measure | Subset)[]> {
  return { measure: measures.filter((one) => one.table === table.name), subset: table.subsets ?? [] };
}

async function parsed(connection: DuckDBConnection, catalog: Catalog, edit: Defining): Promise<Defining> {
  const table = tableNamed(catalog.tables, edit.table);
  const read = await parseDefinition(connection, catalog, table, { ...edit, definition: edit.definition ?? '' });
  if (read.predicate) checkPredicate(catalog, read.predicate);
  if (!read.formula) return { ...edit, ...read };
  checkFormula(catalog, read.formula);
  return { ...edit, ...read, formula: asRatioOfSums(catalog.tables, table, read.formula) };
}

export async function definitionEdit(
  connection: DuckDBConnection,
  catalog: Catalog,
  table: Table,
  edit: Defining,
): Promise<Defining> {
  const { target } = edit;
  const defined = definitionsOf(catalog, table);
  const all = [...defined.measure, ...defined.subset];
  const existing = findNamed(defined[target], edit.name.trim());
  const name = existing?.name ?? edit.name.trim();
  if (!existing && (edit.remove || edit.definition === undefined)) {
    throw invalidEdit(
      `${table.name} has no ${target} "${name}".`,
      `${table.name} no tiene ${SPANISH[target]} "${name}".`,
    );
  }
  const user = edit.remove && all.find(({ uses }) => uses?.includes(name));
  if (user) {
    throw invalidEdit(
      `"${user.name}" uses "${name}". Change or remove that first.`,
      `«${user.name}» usa «${name}». Cambia o elimina antes esa definición.`,
    );
  }
  if (edit.remove || edit.definition === undefined) return { ...edit, name };
  if (!name || (!existing && findNamed([...table.columns, ...all], name))) {
    throw invalidEdit(
      `A ${target} needs a name that no column or other definition of its table has.`,
      'Hace falta un nombre distinto del de las columnas y las demás definiciones de la tabla.',
    );
  }
  return parsed(connection, catalog, { ...edit, name });
}

/** Reads again each definition that rests on the changed one. If any no longer holds, the change is refused. */
export async function followChange(connection: DuckDBConnection, records: Records, changed: Defining): Promise<void> {
  const dependents = records
    .entries('edit')
    .filter(([, edit]) => 'table' in edit && edit.table === changed.table && edit.uses?.includes(changed.name))
    // Whatever a definition uses has fewer uses of its own, and so comes before it.
    .sort(([, a], [, b]) => Number(a.uses?.length) - Number(b.uses?.length));
  for (const [key, edit] of dependents) {
    if (edit.target !== 'measure' && edit.target !== 'subset') continue;
    const again = await parsed(connection, assembleCatalog(records), edit).catch((error) => {
      if (!(error instanceof VentanaError)) throw error;
      throw invalidEdit(
        `That would break "${edit.name}", which uses it. ${error.message}`,
        `Eso estropearía «${edit.name}», que la usa. ${error.es ?? error.message}`,
      );
    });
    records.put('edit', key, again);
  }
}

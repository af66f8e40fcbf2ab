// A table called "invoices" often has a row for each line. Its invoices are then counted by their number.
import type { Catalog, Column, Table } from '../../contracts/catalog.ts';
import { rewritten } from '../edit/pieces.ts';
import { fieldAt, tableOf } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { fold } from '../tokens.ts';
import { ROWS } from './subsets.ts';

const DOCUMENT = /^(invoice|order|receipt|ticket|factura|pedido|albaran|recibo)(e?s)?$/;
const NUMBER_WORDS = new Set(['id', 'n', 'no', 'nr', 'nro', 'num', 'number', 'numero', 'cod', 'code', 'codigo', 'de']);

/** The document that a name is of, if it says nothing else: "Facturas_2024" and "Nº factura", but not "order items". */
function documentNamed(name: string): string | undefined {
  const words = fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
  const [word, other] = words.filter((one) => !NUMBER_WORDS.has(one));
  return other ? undefined : word?.match(DOCUMENT)?.[1];
}

/** With a number missing, counting numbers would lose a row. */
function repeatedNumberOf({ name, columns, rows }: Table): Column | undefined {
  const document = documentNamed(name);
  if (!document) return undefined;
  return columns.find(
    ({ name, role, profile }) =>
      role === 'code' && documentNamed(name) === document && profile.nulls === 0 && profile.distinct < rows,
  );
}

export function countingByNumber(catalog: Catalog, plan: Plan, question: string): Plan {
  if (ROWS.test(fold(question))) return plan;
  return rewritten(plan, (part) => {
    if (part.kind !== 'aggregate' || part.of.kind !== 'entity') return undefined;
    const number = repeatedNumberOf(tableOf(catalog, part.of.table));
    return number && { ...part, fn: 'count_distinct', of: fieldAt(part.of, number.name) };
  });
}

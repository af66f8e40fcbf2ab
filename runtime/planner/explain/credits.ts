// Returns and credit notes, which a total nets off or adds, and a count counts as sales, unless the user has said otherwise.
import type { Warning } from '../../contracts/answer.ts';
import type { Catalog, Column, Table } from '../../contracts/catalog.ts';
import type { Formula, Predicate } from '../../contracts/expression.ts';
import { columnOf, distinctParts, measureOf, type Part, partsOfPlan, tableOf, termsOf, within } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { hopsFrom } from '../routes.ts';
import { INVOICE, subsetsApplied, subsetsNamed } from '../rules/subsets.ts';
import { fold } from '../tokens.ts';
import { listed, quoted, type Voice } from './words/voice.ts';

const CREDIT_NOTE = /^(abono|(factura )?rectificativa|nota de (credito|abono)|credit (note|memo))$/;

const columnsIn = (term: Formula | Predicate) => termsOf(term).filter((inner) => inner.kind === 'column');

/** The columns that the question groups by or tests, itself or through a definition. */
function testedBy(catalog: Catalog, plan: Plan): Set<string> {
  const conditions = within(plan.select).flatMap((part) => (part.kind === 'aggregate' ? (part.where ?? []) : []));
  const asked = within([...plan.where, ...plan.groupBy, ...conditions]).filter((part) => part.kind === 'column');
  const subsets = [...subsetsApplied(catalog, plan), ...subsetsNamed(catalog, plan)];
  return new Set([...asked, ...subsets.flatMap(({ predicate }) => columnsIn(predicate))].map(({ column }) => column));
}

/** A measure with conditions of its own is the user's word on what counts. */
function isSettled(catalog: Catalog, part: Part): boolean {
  const terms = part.kind === 'measure' ? termsOf(measureOf(catalog, part).formula) : [];
  return terms.some((term) => term.kind === 'case' || (term.kind === 'aggregate' && term.where));
}

/** The tables of the rows or invoices that are counted, and the columns that are added. */
function figuresOf(catalog: Catalog, plan: Plan): { table: Table; added?: Column }[] {
  const parts = within(partsOfPlan(plan));
  const read = parts.flatMap((part) =>
    part.kind === 'aggregate' ? within([part.of]) : part.kind === 'measure' ? [part] : [],
  );
  return read.flatMap((part) => {
    if (part.kind === 'entity') return { table: tableOf(catalog, part.table) };
    if ((part.kind !== 'column' && part.kind !== 'measure') || isSettled(catalog, part)) return [];
    const fields = part.kind === 'column' ? [part] : columnsIn(measureOf(catalog, part).formula);
    return fields.flatMap((field) => {
      const [table, column] = [tableOf(catalog, field.table), columnOf(catalog, field)];
      if (column.role === 'measure') return { table, added: column };
      return INVOICE.test(fold(column.name)) && column.role !== 'time' ? { table } : [];
    });
  });
}

/** On a bank's statement an amount below zero is just a payment. */
function signedIn(table: Table, added: Column | undefined): Column[] {
  const isOfInvoices = [table, ...table.columns].some(({ name }) => INVOICE.test(fold(name)));
  const isSigned = ({ meaning, profile }: Column) =>
    Number(profile.min) < 0 && (meaning === 'quantity' || (meaning === 'amount' && isOfInvoices));
  return (added ? [added] : table.columns).filter(isSigned).slice(0, 1);
}

export function negativeNotes(voice: Voice, plan: Plan): Warning[] {
  const { catalog, say } = voice;
  if (subsetsNamed(catalog, plan).size > 0) return [];
  const tested = testedBy(catalog, plan);
  const figures = figuresOf(catalog, plan);
  const leftOut = subsetsApplied(catalog, plan).flatMap(({ name, use }) =>
    use === 'exclude' ? quoted(voice, name) : [],
  );
  const isNarrowed = subsetsApplied(catalog, plan).length > 0;
  const others = leftOut.length > 0 ? listed(voice, leftOut) : say('lo que definiste', 'what you defined');

  const signed = figures.flatMap(({ table, added }) => signedIn(table, added)).filter(({ name }) => !tested.has(name));
  const negatives = signed.map(({ name }) =>
    isNarrowed
      ? say(
          `Si quedan valores negativos de ${quoted(voice, name)} tras excluir ${others}, están incluidos.`,
          `Any negative values of ${quoted(voice, name)} that remain after leaving out ${others} are included.`,
        )
      : say(
          `${quoted(voice, name)} tiene valores negativos, como devoluciones o abonos, y no se han excluido.`,
          `${quoted(voice, name)} has negative values, such as returns or credit notes, and they are not left out.`,
        ),
  );
  const withParents = (table: Table) => [
    table,
    ...hopsFrom(catalog, table.name).flatMap(({ many, to }) => (many ? [] : tableOf(catalog, to.table))),
  ];
  const kinds = figures
    .flatMap(({ table }) => withParents(table))
    .flatMap(({ columns }) => columns)
    .filter(({ name }) => !tested.has(name));
  const credits = kinds.flatMap(({ name, profile }) => {
    const kind = profile.frequent.find(({ value }) => CREDIT_NOTE.test(fold(String(value))));
    const isOfInvoices = profile.frequent.some(({ value }) => INVOICE.test(fold(String(value))));
    if (!kind || !isOfInvoices) return [];
    const rows = `${name} ${quoted(voice, String(kind.value))}`;
    return say(
      `Las filas con ${rows} están incluidas, con el signo que traen.`,
      `Rows with ${rows} are included, with the sign that they have.`,
    );
  });
  const messages = credits.length > 0 ? credits : negatives;
  return distinctParts(messages.map((message) => ({ code: 'negatives_included', message })));
}

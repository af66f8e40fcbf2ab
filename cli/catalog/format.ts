// What Ventana understands of a table, as text.
import type { Column, Measure, Relation, Subset } from '../../runtime/contracts/catalog.ts';
import type { TableDescription } from '../../runtime/contracts/tools/reading.ts';
import { formatTable } from '../table.ts';

const VALUES_SHOWN = 3;

function valuesOf({ kind, profile: { min, max, distinct, frequent } }: Column): string {
  if (min !== null && kind !== 'text' && kind !== 'boolean') return `${min} to ${max}`;
  const some = frequent.slice(0, VALUES_SHOWN).map(({ value }) => value);
  return `${distinct.toLocaleString('en')}: ${some.join(', ')}${distinct > some.length ? '…' : ''}`;
}

function notesOf({
  unit,
  synonyms,
  description,
}: Column | Measure | ((TableDescription | Subset) & { unit?: string })): string {
  return [unit && `in ${unit}`, synonyms.length > 0 && `also "${synonyms.join('", "')}"`, description]
    .filter(Boolean)
    .join('; ');
}

const USES: Record<Subset['use'], string> = {
  named: 'where a question names it',
  only: 'the only rows that questions count',
  exclude: 'left out unless a question names it',
};

function roleOf({ role, meaning, aggregate, closing, weight }: Column): string {
  const closes = closing && `closing${closing.per?.length ? ` per ${closing.per.join(' + ')}` : ''}`;
  return [role, meaning, closes ?? (weight ? `weighted by ${weight}` : aggregate)].filter(Boolean).join(', ');
}

const endOf = ({ table, columns }: Relation['from']) => `${table}.${columns.join('+')}`;

export function formatDescription(table: TableDescription): string {
  const {
    name,
    rows,
    key,
    label,
    date,
    columns,
    relations,
    measures,
    valueSynonyms = [],
    subsets = [],
    currency,
  } = table;
  const facts = [
    `${rows.toLocaleString('en')} ${rows === 1 ? 'row' : 'rows'}`,
    key.length > 0 && `key ${key.join(' + ')}`,
    label.length > 0 && `named by ${label.join(' + ')}`,
    date && `dated by ${date}`,
    currency && `currency in ${currency.column}`,
    notesOf(table),
  ];
  const body = columns.map((column) => [column.name, column.type, roleOf(column), valuesOf(column), notesOf(column)]);
  return [
    `${name} (${facts.filter(Boolean).join('; ')})`,
    formatTable(['column', 'type', 'role', 'values', 'notes'], body),
    ...measures.map(
      (one) => `Measure ${one.name} = ${one.definition} (${[one.origin, notesOf(one)].filter(Boolean).join('; ')})`,
    ),
    ...subsets.map(
      (one) => `Subset ${one.name}: ${one.definition} (${[USES[one.use], notesOf(one)].filter(Boolean).join('; ')})`,
    ),
    ...valueSynonyms.map(({ column, value, word }) => `Value "${word}" means ${column} = ${value}`),
    ...relations.map(({ from, to, origin }) => `Relation ${endOf(from)} → ${endOf(to)} (${origin})`),
  ].join('\n');
}

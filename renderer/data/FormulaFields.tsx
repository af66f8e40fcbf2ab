import { useCatalog } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { named, SelectField, TextField } from '../ui/fields.tsx';
import { vocabularyStrings } from './strings.ts';

interface Formula {
  table: string;
  definition: string;
}

interface FormulaProps {
  formula: Formula;
  onChange(formula: Formula): void;
  /** A measure that exists stays with its table. */
  fixedTable?: boolean;
}

export function FormulaFields({ formula: { table, definition }, onChange, fixedTable }: FormulaProps) {
  const t = useText(vocabularyStrings);
  const tables = useCatalog().data?.tables ?? [];
  const numbers = tables.find(({ name }) => name === table)?.columns.filter(({ role }) => role === 'measure') ?? [];
  return (
    <>
      {tables.length > 1 && (
        <SelectField
          label={t.table}
          value={table}
          disabled={fixedTable}
          choices={named(tables.map(({ name }) => name))}
          onChange={(chosen) => onChange({ table: chosen, definition })}
        />
      )}
      <TextField
        label={t.formula}
        hint={t.formulaHint({ columns: numbers.map(({ name }) => name).join(', ') })}
        value={definition}
        onChange={(typed) => onChange({ table, definition: typed })}
        code
        required
      />
    </>
  );
}

// Where the user corrects what the catalog says of a table or a column.
import type { Column, ColumnRole, Table } from '../../runtime/contracts/catalog.ts';
import { useCatalog } from '../hub/queries.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { named, SelectField, TextArea, TextField } from '../ui/fields.tsx';
import { ListField } from '../ui/ListField.tsx';
import { useFields } from '../ui/useFields.ts';
import { changedFields, editCatalog } from './editing.ts';
import { roleStrings, vocabularyStrings } from './strings.ts';

export function TableDialog({ table, onClose }: { table: Table; onClose(): void }) {
  const t = useText(vocabularyStrings);
  const common = useText(commonStrings);
  const { name, synonyms, description = '', date = '' } = table;
  const currency = table.currency?.table === name ? table.currency.column : '';
  const before = { synonyms, description, date, currency };
  const { values, bind } = useFields(before);
  const dates = table.columns.filter(({ role }) => role === 'time').map((column) => column.name);
  const categories = table.columns.filter(({ role }) => role === 'category').map((column) => column.name);
  const save = () => editCatalog({ target: 'table', table: name, ...changedFields(before, values) });
  return (
    <FormDialog title={common.editNamed({ name })} onSubmit={save} onClose={onClose}>
      <ListField label={t.synonyms} {...bind('synonyms')} />
      <TextArea label={t.description} {...bind('description')} />
      {dates.length > 1 && <SelectField label={t.date} choices={named(dates)} {...bind('date')} />}
      {categories.length > 0 && (
        <SelectField label={t.currency} choices={[['', t.none], ...named(categories)]} {...bind('currency')} />
      )}
    </FormDialog>
  );
}

export function ColumnDialog({ table, column, onClose }: { table: Table; column: Column; onClose(): void }) {
  const t = useText(vocabularyStrings);
  const common = useText(commonStrings);
  const roles = Object.entries(useText(roleStrings)) as [ColumnRole, string][];
  const { name, synonyms, role, description = '', unit = '', weight = '', closing } = column;
  const aggregate = closing ? 'closing' : (column.aggregate ?? 'sum');
  const before = { synonyms, description, role, unit, aggregate, weight, per: closing?.per ?? [] } as const;
  const measures = useCatalog().data?.measures.filter((measure) => measure.table === table.name) ?? [];
  const added = table.columns.filter((other) => other.aggregate === 'sum' && other.name !== name);
  const weights = named([...measures, ...added].map((figure) => figure.name));
  const { values, bind } = useFields(before);
  const aggregates = (['sum', 'avg', 'closing'] as const)
    .filter((how) => how !== 'closing' || table.date)
    .map((how) => [how, t[how]] as const);
  const save = () =>
    editCatalog({ target: 'column', table: table.name, column: name, ...changedFields(before, values) });
  return (
    <FormDialog title={common.editNamed({ name })} onSubmit={save} onClose={onClose}>
      <ListField label={t.synonyms} {...bind('synonyms')} />
      <TextArea label={t.description} {...bind('description')} />
      <SelectField label={t.role} choices={roles} {...bind('role')} />
      {values.role === 'measure' && (
        <div className="columns">
          <SelectField label={t.aggregate} choices={aggregates} {...bind('aggregate')} />
          <TextField label={t.unit} {...bind('unit')} />
        </div>
      )}
      {values.role === 'measure' && values.aggregate === 'avg' && (
        <SelectField label={t.weight} choices={[['', t.none], ...weights]} {...bind('weight')} />
      )}
      {values.role === 'measure' && values.aggregate === 'closing' && <ListField label={t.per} {...bind('per')} />}
    </FormDialog>
  );
}

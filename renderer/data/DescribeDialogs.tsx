// Where the user corrects what the catalog says of a table or a column.
import type { Column, ColumnRole, Table } from '../../runtime/contracts/catalog.ts';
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
  const before = { synonyms, description, date };
  const { values, bind } = useFields(before);
  const dates = table.columns.filter(({ role }) => role === 'time').map((column) => column.name);
  const save = () => editCatalog({ target: 'table', table: name, ...changedFields(before, values) });
  return (
    <FormDialog title={common.editNamed({ name })} onSubmit={save} onClose={onClose}>
      <ListField label={t.synonyms} {...bind('synonyms')} />
      <TextArea label={t.description} {...bind('description')} />
      {dates.length > 1 && <SelectField label={t.date} choices={named(dates)} {...bind('date')} />}
    </FormDialog>
  );
}

export function ColumnDialog({ table, column, onClose }: { table: string; column: Column; onClose(): void }) {
  const t = useText(vocabularyStrings);
  const common = useText(commonStrings);
  const roles = Object.entries(useText(roleStrings)) as [ColumnRole, string][];
  const { name, synonyms, role, description = '', unit = '', aggregate = 'sum' } = column;
  const before = { synonyms, description, role, unit, aggregate };
  const { values, bind } = useFields(before);
  const aggregates = (['sum', 'avg'] as const).map((how) => [how, t[how]] as const);
  const save = () => editCatalog({ target: 'column', table, column: name, ...changedFields(before, values) });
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
    </FormDialog>
  );
}

import type { Catalog, Measure } from '../../runtime/contracts/catalog.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { EditButton, ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { ListField } from '../ui/ListField.tsx';
import { Badge } from '../ui/Notice.tsx';
import { ListRow } from '../ui/Page.tsx';
import { useFields } from '../ui/useFields.ts';
import { changedFields, editCatalog } from './editing.ts';
import { FormulaFields } from './FormulaFields.tsx';
import { dataStrings, vocabularyStrings } from './strings.ts';

export function Measures({ catalog: { measures, tables } }: { catalog: Catalog }) {
  const t = useText(vocabularyStrings);
  const add = tables[0] && {
    label: t.addMeasure,
    dialog: (close: () => void) => <MeasureDialog measure={{ table: tables[0]?.name ?? '' }} onClose={close} />,
  };
  return (
    <ItemList title={t.measures} hint={t.measuresHint} empty={t.noMeasures} add={add}>
      {measures.map((measure) => (
        <MeasureRow key={`${measure.table}.${measure.name}`} measure={measure} />
      ))}
    </ItemList>
  );
}

function MeasureRow({ measure }: { measure: Measure }) {
  const t = useText(vocabularyStrings);
  const { alsoCalled } = useText(dataStrings);
  const { name, table, definition, synonyms, origin } = measure;
  return (
    <ListRow
      title={
        <>
          {name}
          <span className="hint">{table}</span>
          {origin === 'user' && <Badge>{t.yours}</Badge>}
        </>
      }
      hint={
        <>
          <code>{definition}</code>
          {synonyms.length > 0 && <p>{alsoCalled({ words: synonyms.join(', ') })}</p>}
        </>
      }
    >
      <EditButton name={name} dialog={(close) => <MeasureDialog measure={measure} onClose={close} />} />
      <RemoveButton
        name={name}
        consequence={t.removeConsequence}
        onRemove={() => editCatalog({ target: 'measure', table, name, remove: true })}
      />
    </ListRow>
  );
}

function MeasureDialog({ measure, onClose }: { measure: Partial<Measure> & { table: string }; onClose(): void }) {
  const t = useText(vocabularyStrings);
  const common = useText(commonStrings);
  const { table, name = '', definition = '', synonyms = [], unit = '', description = '', meaning } = measure;
  const before = { table, name, definition, synonyms, unit, description, meaning };
  const { values, bind, change } = useFields(before);
  const isNew = name === '';
  const save = () =>
    editCatalog({ ...changedFields(before, values), target: 'measure', table: values.table, name: values.name.trim() });

  return (
    <FormDialog
      title={isNew ? t.addMeasure : common.editNamed({ name })}
      size="medium"
      onSubmit={save}
      onClose={onClose}
    >
      {isNew && <TextField label={common.name} {...bind('name')} required autoFocus />}
      <FormulaFields formula={values} onChange={change} fixedTable={!isNew} />
      <div className="columns">
        <ListField label={t.synonyms} {...bind('synonyms')} />
        <TextField label={t.unit} {...bind('unit')} />
      </div>
      <TextField label={t.description} {...bind('description')} />
      {meaning !== 'amount' && (
        <Checkbox
          label={t.isAmount}
          checked={values.meaning === 'amount'}
          onChange={(isAmount) => change({ meaning: isAmount ? 'amount' : meaning })}
        />
      )}
    </FormDialog>
  );
}

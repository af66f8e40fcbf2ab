import type { Catalog, Subset } from '../../runtime/contracts/catalog.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { named, SelectField, TextField } from '../ui/fields.tsx';
import { EditButton, ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { ListField } from '../ui/ListField.tsx';
import { Badge } from '../ui/Notice.tsx';
import { ListRow } from '../ui/Page.tsx';
import { useFields } from '../ui/useFields.ts';
import { changedFields, editCatalog } from './editing.ts';
import { subsetUseStrings, vocabularyStrings } from './strings.ts';

export function Subsets({ catalog: { tables } }: { catalog: Catalog }) {
  const t = useText(vocabularyStrings);
  const names = tables.map(({ name }) => name);
  const add = tables[0] && {
    label: t.addSubset,
    dialog: (close: () => void) => <SubsetDialog tables={names} onClose={close} />,
  };
  return (
    <ItemList title={t.subsets} hint={t.subsetsHint} empty={t.noSubsets} add={add}>
      {tables.flatMap(({ name: table, subsets = [] }) =>
        subsets.map((subset) => <SubsetRow key={`${table}.${subset.name}`} table={table} subset={subset} />),
      )}
    </ItemList>
  );
}

function SubsetRow({ table, subset }: { table: string; subset: Subset }) {
  const t = useText(vocabularyStrings);
  const uses = useText(subsetUseStrings);
  const { name, definition, use } = subset;
  return (
    <ListRow
      title={
        <>
          {name}
          <span className="hint">{table}</span>
          {use !== 'named' && <Badge>{uses[use]}</Badge>}
        </>
      }
      hint={<code>{definition}</code>}
    >
      <EditButton name={name} dialog={(close) => <SubsetDialog tables={[table]} subset={subset} onClose={close} />} />
      <RemoveButton
        name={name}
        consequence={t.removeConsequence}
        onRemove={() => editCatalog({ target: 'subset', table, name, remove: true })}
      />
    </ListRow>
  );
}

function SubsetDialog({ tables, subset, onClose }: { tables: string[]; subset?: Subset; onClose(): void }) {
  const t = useText(vocabularyStrings);
  const common = useText(commonStrings);
  const uses = Object.entries(useText(subsetUseStrings)) as [Subset['use'], string][];
  const { name = '', definition = '', synonyms = [], use = 'named' } = subset ?? {};
  const before = { table: tables[0] ?? '', name, definition, synonyms, use };
  const { values, bind } = useFields(before);
  const save = () =>
    editCatalog({ ...changedFields(before, values), target: 'subset', table: values.table, name: values.name.trim() });

  return (
    <FormDialog
      title={subset ? common.editNamed({ name }) : t.addSubset}
      size="medium"
      onSubmit={save}
      onClose={onClose}
    >
      {!subset && <TextField label={common.name} {...bind('name')} required autoFocus />}
      {tables.length > 1 && <SelectField label={t.table} choices={named(tables)} {...bind('table')} />}
      <TextField label={t.condition} hint={t.conditionHint} {...bind('definition')} code required />
      <SelectField label={t.subsetUse} choices={uses} {...bind('use')} />
      <ListField label={t.synonyms} {...bind('synonyms')} />
    </FormDialog>
  );
}

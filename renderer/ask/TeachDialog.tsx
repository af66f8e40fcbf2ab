import { useState } from 'react';
import type { CatalogEdit } from '../../runtime/contracts/tools/editing.ts';
import { editCatalog } from '../data/editing.ts';
import { FormulaFields } from '../data/FormulaFields.tsx';
import { useCatalog, useTool } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { named, SelectField, TextField } from '../ui/fields.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { meaningOfValue, meaningsIn } from './meanings.ts';
import { teachStrings } from './strings.ts';

const KINDS = ['column', 'measure', 'value', 'table', 'formula'] as const;

interface TeachProps {
  /** The word that a question was declined for. With none, the user types one. */
  word?: string;
  onTaught?(): void;
  onClose(): void;
}

export function TeachDialog({ word: unknown, onTaught, onClose }: TeachProps) {
  const t = useText(teachStrings);
  const catalog = useCatalog().data;
  const [word, setWord] = useState(unknown ?? '');
  const [kind, setKind] = useState<(typeof KINDS)[number]>(unknown ? 'column' : 'value');
  const [label, setLabel] = useState('');
  const [search, setSearch] = useState('');
  const [formula, setFormula] = useState({ table: '', definition: '' });
  const text = useDebounced(search.trim());
  const values = useTool('search_values', { text }, { enabled: text !== '', keepPrevious: true }).data?.matches;

  const known = catalog && kind !== 'formula' && kind !== 'value' ? meaningsIn(catalog)[kind] : [];
  const meanings = kind === 'value' ? (values ?? []).map(meaningOfValue) : known;
  const meaning = meanings.find((one) => one.label === label) ?? (kind === 'value' ? meanings[0] : undefined);
  const table = formula.table || (catalog?.tables[0]?.name ?? '');
  const edit: CatalogEdit | undefined =
    kind === 'formula'
      ? { target: 'measure', table, name: word.trim(), definition: formula.definition }
      : meaning?.teach(word.trim());

  async function teach() {
    if (edit) await editCatalog(edit);
    onTaught?.();
  }

  return (
    <FormDialog
      title={unknown ? t.title({ word: unknown }) : t.newWord}
      size="medium"
      submitLabel={onTaught && t.teach}
      canSubmit={edit !== undefined}
      onSubmit={teach}
      onClose={onClose}
    >
      <TextField label={t.word} value={word} onChange={setWord} required />
      <Segmented
        label={t.kind}
        segments={KINDS.map((value) => ({ value, label: t[value] }))}
        value={kind}
        onChange={setKind}
      />
      {kind === 'value' && (
        <TextField
          label={t.findValue}
          hint={values?.length === 0 ? t.noValues : undefined}
          value={search}
          onChange={setSearch}
        />
      )}
      {kind === 'formula' ? (
        <FormulaFields formula={{ ...formula, table }} onChange={setFormula} />
      ) : (
        <SelectField
          label={t.meaning}
          value={meaning?.label ?? ''}
          choices={[['', t.choose], ...named(meanings.map((one) => one.label))]}
          onChange={setLabel}
        />
      )}
    </FormDialog>
  );
}

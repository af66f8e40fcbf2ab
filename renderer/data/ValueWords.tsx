import type { Catalog } from '../../runtime/contracts/catalog.ts';
import { TeachDialog } from '../ask/TeachDialog.tsx';
import { useText } from '../i18n/language.ts';
import { ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { ListRow } from '../ui/Page.tsx';
import { editCatalog } from './editing.ts';
import { vocabularyStrings } from './strings.ts';

export function ValueWords({ catalog }: { catalog: Catalog }) {
  const t = useText(vocabularyStrings);
  const add = { label: t.addWord, dialog: (close: () => void) => <TeachDialog onClose={close} /> };
  return (
    <ItemList title={t.words} hint={t.wordsHint} empty={t.noWords} add={add}>
      {catalog.valueSynonyms.map(({ word, table, column, value }) => (
        <ListRow key={[word, table, column, value].join()} title={`${word} = ${value}`} hint={`${table} · ${column}`}>
          <RemoveButton
            name={word}
            consequence={t.removeConsequence}
            onRemove={() => editCatalog({ target: 'value', word, table, column, value, remove: true })}
          />
        </ListRow>
      ))}
    </ItemList>
  );
}

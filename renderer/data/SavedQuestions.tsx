import { Play } from 'lucide-react';
import type { Catalog } from '../../runtime/contracts/catalog.ts';
import { askAfresh } from '../ask/conversation.ts';
import { hub } from '../hub/client.ts';
import { useText } from '../i18n/language.ts';
import { IconButton } from '../ui/Button.tsx';
import { EditButton, ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { ListRow } from '../ui/Page.tsx';
import { SavedQuestionDialog } from './SavedQuestionDialog.tsx';
import { vocabularyStrings } from './strings.ts';

export function SavedQuestions({ catalog }: { catalog: Catalog }) {
  const t = useText(vocabularyStrings);
  const add = {
    label: t.addSaved,
    dialog: (close: () => void) => <SavedQuestionDialog saved={{ question: '', sql: '' }} onClose={close} />,
  };
  return (
    <ItemList title={t.saved} hint={t.savedHint} empty={t.noSaved} add={add}>
      {catalog.saved.map((saved) => (
        <ListRow key={saved.id} title={saved.question} hint={<code className="saved-sql truncate">{saved.sql}</code>}>
          <IconButton icon={Play} label={t.askIt} onPress={() => askAfresh(saved.question)} />
          <EditButton name={saved.question} dialog={(close) => <SavedQuestionDialog saved={saved} onClose={close} />} />
          <RemoveButton
            name={saved.question}
            consequence={t.removeConsequence}
            onRemove={() => hub.tool('delete_question', { id: saved.id })}
          />
        </ListRow>
      ))}
    </ItemList>
  );
}

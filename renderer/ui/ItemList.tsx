import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { Button, IconButton } from './Button.tsx';
import { ConfirmDialog } from './Dialog.tsx';
import { Section } from './Page.tsx';

interface ItemListProps {
  title: string;
  hint: string;
  /** Said when there are no rows. */
  empty?: string;
  add?: { label: string; dialog(close: () => void): ReactNode };
  children: ReactNode[];
}

/** A titled list of things that the user keeps, with the way to add one. */
export function ItemList({ title, hint, empty, add, children }: ItemListProps) {
  const [adding, setAdding] = useState(false);
  const button = add && (
    <Button icon={Plus} onPress={() => setAdding(true)}>
      {add.label}
    </Button>
  );
  return (
    <Section title={title} hint={hint} tools={button}>
      <div className="list">{children.length > 0 ? children : <p className="muted">{empty}</p>}</div>
      {adding && add?.dialog(() => setAdding(false))}
    </Section>
  );
}

interface RemoveButtonProps {
  name: string;
  consequence: string;
  onRemove(): Promise<unknown>;
}

export function RemoveButton({ name, consequence, onRemove }: RemoveButtonProps) {
  const common = useText(commonStrings);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon={Trash2} label={common.removeNamed({ name })} onPress={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title={common.removeTitle({ name })}
          consequence={consequence}
          label={common.remove}
          onConfirm={onRemove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function EditButton({ name, dialog }: { name: string; dialog(close: () => void): ReactNode }) {
  const common = useText(commonStrings);
  const [editing, setEditing] = useState(false);
  return (
    <>
      <IconButton icon={Pencil} label={common.editNamed({ name })} onPress={() => setEditing(true)} />
      {editing && dialog(() => setEditing(false))}
    </>
  );
}

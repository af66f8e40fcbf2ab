import { type ComponentProps, useState } from 'react';
import { TextField } from './fields.tsx';

interface SavedFieldProps extends Omit<ComponentProps<typeof TextField>, 'onChange'> {
  onSave(value: string): void;
}

/** A field with no button: it is saved on Enter or on leaving it. */
export function SavedField({ value, onSave, ...field }: SavedFieldProps) {
  const [typed, setTyped] = useState<string>();

  function save() {
    if (typed !== undefined && typed !== value) onSave(typed.trim());
    setTyped(undefined);
  }

  return (
    <TextField
      {...field}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={save}
      onKeyDown={(event) => event.key === 'Enter' && save()}
    />
  );
}

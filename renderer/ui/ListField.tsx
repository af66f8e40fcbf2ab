import { useState } from 'react';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { splitList, TextField } from './fields.tsx';

interface ListFieldProps {
  label: string;
  value: string[];
  onChange(items: string[]): void;
}

/** A list typed as one line. The line is kept as typed, or a comma at its end would vanish. */
export function ListField({ label, value, onChange }: ListFieldProps) {
  const common = useText(commonStrings);
  const [line, setLine] = useState(value.join(', '));
  function type(text: string) {
    setLine(text);
    onChange(splitList(text));
  }
  return <TextField label={label} hint={common.commaSeparated} value={line} onChange={type} />;
}

import type { ReadOptions } from '../../runtime/contracts/import.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { Checkbox, type Choice, named, SelectField } from '../ui/fields.tsx';
import { SavedField } from '../ui/SavedField.tsx';
import { loadStrings } from './loadStrings.ts';
import { importStrings } from './strings.ts';

const ENCODINGS = ['utf-8', 'windows-1252', 'iso-8859-15', 'utf-16le', 'utf-16be', 'cp850', 'macintosh'];

interface ReadOptionsProps {
  /** As the file was last read, with the user's corrections on top. */
  options: ReadOptions;
  onCorrect(correction: ReadOptions): void;
}

export function ReadOptionsFields({ options, onCorrect }: ReadOptionsProps) {
  const t = useText(importStrings);
  const { commaSeparated } = useText(commonStrings);

  function choice(name: 'encoding' | 'separator' | 'decimal' | 'date_order', label: string, choices: Choice<string>[]) {
    return (
      <SelectField
        label={label}
        value={options[name] ?? ''}
        choices={[['', t.automatic], ...choices]}
        onChange={(value) => onCorrect({ [name]: value || undefined })}
      />
    );
  }

  return (
    <>
      <div className="columns">
        {choice('encoding', t.encoding, named(ENCODINGS))}
        {choice('separator', t.separator, [
          [',', t.comma],
          [';', t.semicolon],
          ['\t', t.tab],
          ['|', t.bar],
        ])}
        {choice('decimal', t.decimal, [
          ['.', '1,234.56'],
          [',', '1.234,56'],
        ])}
        {choice('date_order', t.dates, [
          ['dmy', t.dmy],
          ['mdy', t.mdy],
        ])}
        <SavedField
          label={t.header}
          type="number"
          min={0}
          value={String(options.header ?? '')}
          onSave={(line) => onCorrect({ header: line === '' ? undefined : Number(line) })}
        />
        <SavedField
          label={t.fillDown}
          placeholder={commaSeparated}
          value={options.fill_down?.join(', ') ?? ''}
          onSave={(names) => onCorrect({ fill_down: names === '' ? undefined : names.split(/\s*,\s*/) })}
        />
      </div>
      <Checkbox
        label={t.keepTotals}
        checked={options.keep_totals ?? false}
        onChange={(keep) => onCorrect({ keep_totals: keep })}
      />
    </>
  );
}

/** For a sheet with months across its columns. */
export function MonthFields({ options, onCorrect }: ReadOptionsProps) {
  const t = useText(loadStrings);
  const { automatic } = useText(importStrings);
  return (
    <>
      <SavedField
        label={t.year}
        type="number"
        placeholder={automatic}
        disabled={options.keep_wide}
        value={String(options.year ?? '')}
        onSave={(year) => onCorrect({ year: year === '' ? undefined : Number(year) })}
      />
      <Checkbox
        label={t.keepWide}
        checked={options.keep_wide ?? false}
        onChange={(keep) => onCorrect({ keep_wide: keep })}
      />
    </>
  );
}

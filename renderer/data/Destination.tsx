import type { ImportRequest, Period, TablePreview } from '../../runtime/contracts/import.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/Notice.tsx';
import { loadStrings } from './loadStrings.ts';
import { importStrings } from './strings.ts';

/** What can be done to a table that is already there. Each is also a key of `importStrings`. */
const MODES = ['append', 'replace_period', 'replace'] as const satisfies ImportRequest['mode'][];

/** Where the rows go. Whatever is empty has not been chosen. */
export interface Target extends Period {
  name?: string;
  mode: (typeof MODES)[number] | '';
}

export const NO_TARGET: Target = { mode: '', from: '', to: '' };

interface DestinationProps {
  tables: TablePreview[];
  target: Target;
  onChange(change: Partial<Target>): void;
}

export function Destination({ tables, target: { name, mode, from, to }, onChange }: DestinationProps) {
  const t = useText(importStrings);
  const loading = useText(loadStrings);
  const taken = tables.filter(({ exists }) => exists).map(({ table }) => table);
  const fitting = tables[0]?.fits.filter((table) => tables.every(({ fits }) => fits.includes(table))) ?? [];

  const offers = fitting.map((table) => (
    <Button key={table} onPress={() => onChange({ name: table, mode: 'append' })}>
      {loading.addTo({ table })}
    </Button>
  ));
  const modes = (
    <SelectField
      bare
      label={t.mode}
      value={mode}
      choices={[['', t.choose], ...MODES.map((one) => [one, t[one]] as const)]}
      onChange={(chosen) => onChange({ mode: chosen })}
    />
  );

  return (
    <>
      {(tables.length === 1 || name !== undefined) && (
        <TextField
          label={t.name}
          value={name ?? tables[0]?.table ?? ''}
          onChange={(typed) => onChange({ name: typed })}
        />
      )}
      {taken.length === 0 && fitting.length > 0 && (
        <Notice action={<div className="row wrap">{offers}</div>}>
          {loading.fits({ tables: fitting.join(', ') })}
        </Notice>
      )}
      {taken.length > 0 && (
        <Notice tone={mode === '' || mode === 'replace' ? 'warning' : 'neutral'} action={modes}>
          {t.exists({ tables: taken.join(', ') })}
        </Notice>
      )}
      {taken.length > 0 && mode === 'replace_period' && (
        <div className="columns">
          <TextField
            type="date"
            label={loading.from}
            hint={loading.periodHint}
            value={from}
            onChange={(day) => onChange({ from: day })}
          />
          <TextField type="date" label={loading.to} value={to} min={from} onChange={(day) => onChange({ to: day })} />
        </div>
      )}
    </>
  );
}

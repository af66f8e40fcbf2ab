import { editCatalog } from '../data/editing.ts';
import { useCatalog } from '../hub/queries.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { SelectField } from '../ui/fields.tsx';
import { ListRow, Section } from '../ui/Page.tsx';
import { attempt } from '../ui/toasts.ts';
import { settingsStrings } from './strings.ts';

export function FiscalYear() {
  const t = useText(settingsStrings);
  const lang = useLanguage();
  const start = useCatalog().data?.fiscalYearStart ?? 1;
  const months = Array.from(
    { length: 12 },
    (_, i) => [String(i + 1), new Date(2000, i).toLocaleString(lang, { month: 'long' })] as const,
  );
  return (
    <Section title={t.fiscalYear}>
      <div className="list">
        <ListRow title={t.fiscalStart} hint={t.fiscalHint}>
          <SelectField
            bare
            label={t.fiscalStart}
            value={String(start)}
            choices={months}
            onChange={(month) => attempt(() => editCatalog({ target: 'calendar', fiscal_year_start: Number(month) }))}
          />
        </ListRow>
      </div>
    </Section>
  );
}

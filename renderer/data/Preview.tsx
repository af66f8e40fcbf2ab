import type { ReadOptions, TablePreview } from '../../runtime/contracts/import.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { formatCell, formatsOf, isNumericType } from '../results/cells.ts';
import { SelectField } from '../ui/fields.tsx';
import { Notes, SetAsideList } from './ImportReport.tsx';
import { importStrings } from './strings.ts';

const TYPES: ColumnType[] = ['text', 'number', 'date', 'timestamp', 'boolean'];
const SHOWN_ROWS = 8;

export type ColumnType = NonNullable<ReadOptions['types']>[string];

function typeOf(stored: string): ColumnType {
  if (isNumericType(stored)) return 'number';
  return TYPES.find((type) => stored.toLowerCase().startsWith(type)) ?? 'text';
}

/** A table's first rows as they would be stored, under each column's type. */
export function Preview({
  table,
  onRetype,
}: {
  table: TablePreview;
  onRetype(column: string, type: ColumnType): void;
}) {
  const t = useText(importStrings);
  const lang = useLanguage();
  const formats = formatsOf({ columns: table.columns, rows: table.first_rows });
  const isNumeric = table.columns.map(({ type }) => isNumericType(type) || undefined);
  return (
    <div className="stack">
      <div className="preview">
        <table className="plain-table" aria-label={t.preview({ table: table.table })}>
          <thead>
            <tr>
              {table.columns.map(({ name, type, unit }, index) => (
                <th key={name} data-numeric={isNumeric[index]}>
                  {unit && !name.includes(unit) ? `${name} (${unit})` : name}
                  <SelectField
                    bare
                    label={t.typeOf({ column: name })}
                    value={typeOf(type)}
                    choices={TYPES.map((one) => [one, t[one]])}
                    onChange={(chosen) => onRetype(name, chosen)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.first_rows.slice(0, SHOWN_ROWS).map((row, place) => (
              <tr key={place}>
                {formats.map((format, index) => (
                  <td key={table.columns[index]?.name} className="truncate" data-numeric={isNumeric[index]}>
                    {formatCell(row[index], format, lang)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Notes notes={table.notes} />
      <SetAsideList report={table} />
    </div>
  );
}

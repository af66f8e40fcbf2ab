import { FileBox, FileSpreadsheet, FileText } from 'lucide-react';
import { hub } from '../hub/client.ts';
import { saveAs } from '../hub/saving.ts';
import { commonStrings } from '../i18n/common.ts';
import { currentText } from '../i18n/language.ts';
import type { Action } from '../ui/ActionMenu.tsx';

/** The lake writes the file from the table or the query, so it holds every row, not only those on screen. */
export function dataExports(name: string, source: { table: string } | { sql: string }): Action[] {
  const common = currentText(commonStrings);
  const saving = (format: 'csv' | 'xlsx' | 'parquet') => () =>
    // The dialog has already asked about overwriting.
    saveAs(name, format, (path) => hub.tool('export_data', { ...source, path, format, overwrite: true }));
  return [
    { label: common.asCsv, icon: FileText, run: saving('csv') },
    { label: common.asXlsx, icon: FileSpreadsheet, run: saving('xlsx') },
    { label: common.asParquet, icon: FileBox, run: saving('parquet') },
  ];
}

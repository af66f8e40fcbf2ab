import type { Input } from '../../runtime/contracts/import.ts';
import type { FileFormat } from '../../runtime/contracts/window.ts';
import { commonStrings } from '../i18n/common.ts';
import { currentText } from '../i18n/language.ts';
import { attempt, toast } from '../ui/toasts.ts';
import { desktop } from './client.ts';

export function fileName(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== '') ?? path;
}

export function inputNames(inputs: Input[]): string {
  return inputs.map(({ path, part }) => [fileName(path), part].filter(Boolean).join(' · ')).join(', ');
}

/** Asks where to save, has `write` write there, and says how it went. */
export function saveAs(name: string, format: FileFormat, write: (path: string) => Promise<unknown>): void {
  attempt(async () => {
    const path = await desktop('files.chooseTarget', { name, format });
    if (path === null) return;
    await write(path);
    toast(currentText(commonStrings).savedAs({ file: fileName(path) }));
  });
}

export function copy(text: string): void {
  attempt(() => desktop('clipboard.write', { text }), currentText(commonStrings).copied);
}

import { desktop } from '../hub/client.ts';
import { createStore } from '../store.ts';
import { attempt } from '../ui/toasts.ts';

/** The paths that the import dialog is open for. */
export const pendingImport = createStore<string[] | undefined>(undefined);

function begin(choosing: () => Promise<string[]>): void {
  // One import at a time: the open dialog may hold corrections, or be at work.
  if (pendingImport.get()) return;
  attempt(async () => {
    const paths = await choosing();
    if (paths.length > 0) pendingImport.set(paths);
  });
}

export function chooseImport(kind: 'data' | 'folder'): void {
  begin(() => desktop('files.choose', { kind }));
}

export function importDropped(files: File[]): void {
  begin(() => window.ventana.acceptDrop(files));
}

import type { CatalogEdit } from '../../runtime/contracts/tools/editing.ts';
import { hub } from '../hub/client.ts';

export function editCatalog(edit: CatalogEdit): Promise<unknown> {
  return hub.tool('edit_catalog', { edit });
}

/** Only what the user changed is sent, so that the rest goes on being inferred from the data. */
export function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before[name as keyof Fields]);
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<Fields>;
}

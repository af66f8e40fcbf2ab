import { ENGINE_NAMES, type SourceSummary } from '../../runtime/contracts/sources.ts';

const KEPT_IN = { key_store: "in the system's key store", file: 'in a file that only you can read' };

export function describeSource({ name, engine, url, tables, left_out, password_kept_in }: SourceSummary): string {
  return [
    `${name} (${ENGINE_NAMES[engine]}, ${url})`,
    `  Tables: ${tables.join(', ')}`,
    ...left_out.map(({ table, reason }) => `  Left out, ${table}: ${reason}`),
    ...(password_kept_in ? [`  Its password is ${KEPT_IN[password_kept_in]}.`] : []),
  ].join('\n');
}

// Usage: node training/corpus/build.ts OUT SCHEMA_FOLDER...
// Writes each schema's tables to OUT/data/NAME/*.csv and its cases, with their reference rows, to OUT/NAME.jsonl.
import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { buildSchema } from './cases.ts';

const [out, ...schemaFolders] = process.argv.slice(2).map((path) => resolve(path));
if (!out || schemaFolders.length === 0) {
  console.error('Usage: node training/corpus/build.ts OUT SCHEMA_FOLDER...');
  process.exit(2);
}

for (const folder of schemaFolders) {
  const { cases, faults } = await buildSchema(folder, join(out, 'data'));
  writeFileSync(join(out, `${basename(folder)}.jsonl`), cases.map((one) => `${JSON.stringify(one)}\n`).join(''));
  for (const fault of faults) console.error(fault);
  console.log(`${basename(folder)}: ${cases.length} cases, ${faults.length} faults`);
  if (faults.length > 0) process.exitCode = 1;
}

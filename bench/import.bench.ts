// Import, catalog included, beside DuckDB's own read_csv of the clean file into a table on disk.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writeCleanCsv, writeSpanishCsv, writeWorkbook } from './import/files.ts';
import type { Load } from './import/load-once.ts';
import { median, report, scaled, scratchFolder } from './kit.ts';

const ROWS = scaled(10_000_000, 1000);
const TENTH = Math.round(ROWS / 10);
const SHEET_ROWS = scaled(200_000, 100);
const ROUNDS = 3;

function loadOnce(loader: 'ventana' | 'duckdb', path: string, rows: number): Load {
  const script = join(import.meta.dirname, 'import', 'load-once.ts');
  const load: Load = JSON.parse(execFileSync(process.execPath, [script, loader, path], { encoding: 'utf8' }));
  if (load.rows !== rows) throw new Error(`${loader} loaded ${load.rows} rows of ${path}, not ${rows}.`);
  return load;
}

const folder = scratchFolder();
const files = {
  clean: join(folder, 'clean.csv'),
  tenth: join(folder, 'tenth.csv'),
  spanish: join(folder, 'spanish.csv'),
  workbook: join(folder, 'workbook.xlsx'),
};
await writeCleanCsv(files.clean, ROWS);
await writeCleanCsv(files.tenth, TENTH);
await writeSpanishCsv(files.spanish, ROWS);
await writeWorkbook(files.workbook, SHEET_ROWS);

// In turns, so that a busy moment costs them all alike.
const rounds = Array.from({ length: ROUNDS }, () => ({
  duckdb: loadOnce('duckdb', files.clean, ROWS),
  clean: loadOnce('ventana', files.clean, ROWS),
  spanish: loadOnce('ventana', files.spanish, ROWS),
  tenth: loadOnce('ventana', files.tenth, TENTH),
}));
type Case = keyof (typeof rounds)[number];
const typical = (name: Case, figure: 'ms' | 'cpuMs' = 'ms') => median(rounds.map((round) => round[name][figure]));

report(`DuckDB read_csv, ${ROWS.toLocaleString('en')} rows`, typical('duckdb') / 1000, 's');
for (const [name, title, atMost] of [
  ['clean', 'Clean CSV', 2],
  ['spanish', 'Windows-1252 CSV with decimal commas', 4],
] as const) {
  report(title, typical(name) / 1000, 's');
  report(`${title}, against DuckDB`, typical(name) / typical('duckdb'), 'times', { atMost });
  report(`${title}, against DuckDB, in CPU`, typical(name, 'cpuMs') / typical('duckdb', 'cpuMs'), 'times');
  report(`${title}, peak memory`, Math.max(...rounds.map((round) => round[name].peakMb)), 'MB', { atMost: 1500 });
}
report('Ten times the rows', typical('clean') / typical('tenth'), 'times', { atMost: 12 });

const workbook = loadOnce('ventana', files.workbook, SHEET_ROWS);
report(`Workbook of ${SHEET_ROWS.toLocaleString('en')} rows`, workbook.ms / 1000, 's');
report('Workbook, peak memory', workbook.peakMb, 'MB', { atMost: 1000 });

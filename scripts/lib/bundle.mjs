// Bundles the command and the hub into out/, where they start sooner than from source.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './paths.mjs';

const ENTRIES = { cli: 'cli/main.ts', hub: 'runtime/host/hub-main.ts', service: 'runtime/host/service-main.ts' };

/** Packages that find a native binary, or a worker, beside their own files. */
const EXTERNAL = ['@duckdb/node-bindings', 'better-sqlite3', 'node-llama-cpp', 'pg-native', 'pino'];

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

export async function bundle() {
  const { build } = await import('esbuild');
  const outdir = join(root, 'out');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node22.12',
    external: EXTERNAL,
    banner: { js: REQUIRE },
    metafile: true,
    logLevel: 'silent',
  });
  const current = new Set(Object.keys(metafile.outputs).map((path) => basename(path)));
  for (const file of readdirSync(outdir)) {
    if (file.endsWith('.js') && !current.has(file)) rmSync(join(outdir, file));
  }
}

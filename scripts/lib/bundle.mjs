// Bundles the command and the hub into out/, where they start sooner than from source.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './paths.mjs';

const ENTRIES = {
  cli: 'cli/main.ts',
  hub: 'runtime/host/hub-main.ts',
  service: 'runtime/host/service-main.ts',
  'model-worker': 'runtime/model/llama/model-worker.ts',
};

/** Packages that find a native binary, or a worker, beside their own files. */
const EXTERNAL = ['@duckdb/node-bindings', 'better-sqlite3', 'node-llama-cpp', 'pg-native', 'pino'];

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/**
 * Split into a chunk, `await import()` of a CommonJS package gives only `default`, where Node also gives its names.
 * So such an import goes through a module that exports the names that Node finds.
 */
const keepNamedExports = {
  name: 'keep-named-exports',
  setup(build) {
    build.onResolve({ filter: /^[@a-z][^:]*$/ }, ({ kind, path, importer }) => {
      const isOurs = kind === 'dynamic-import' && !importer.includes('node_modules') && !EXTERNAL.includes(path);
      return isOurs ? { path, namespace: 'lazy' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'lazy' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => /^(?!__esModule)[\w$]+$/.test(name));
      return { contents: `export { ${names.join(', ')} } from '${path}';`, resolveDir: root };
    });
  },
};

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
    plugins: [keepNamedExports],
    metafile: true,
    logLevel: 'silent',
  });
  const current = new Set(Object.keys(metafile.outputs).map((path) => basename(path)));
  for (const file of readdirSync(outdir)) {
    if (file.endsWith('.js') && !current.has(file)) rmSync(join(outdir, file));
  }
}

// Bundles the command and the hub into out/, where they start sooner than from source.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, stateFolder } from './paths.mjs';

const ENTRIES = {
  cli: 'cli/main.ts',
  hub: 'runtime/host/hub-main.ts',
  service: 'runtime/host/service-main.ts',
  'model-worker': 'runtime/model/llama/model-worker.ts',
};

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** `dependencies` holds only the packages that find a native binary beside their own files. All others are bundled. */
const EXTERNAL = [...Object.keys(dependencies), 'pg-native'];

/** The folders of the packages in the last bundle, whose licences an installer must carry. */
export const BUNDLED_PACKAGES = join(stateFolder, 'bundled-packages.json');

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
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  mkdirSync(stateFolder, { recursive: true });
  writeFileSync(BUNDLED_PACKAGES, JSON.stringify([...new Set(folders)]));
}

// Programs from conda-forge, kept in the user's cache.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { cacheFolder } from './paths.mjs';
import { onPath, run } from './run.mjs';
import { say } from './say.mjs';

export const hasConda = () => onPath('micromamba');

/** Gives the folder of the environment `name`, which holds `spec`, making it first if need be. */
export async function condaEnvironment(name, spec, parent = cacheFolder) {
  const folder = join(parent, name);
  const unfinished = `${folder}.unfinished`;
  const isReady = () => existsSync(folder) && !existsSync(unfinished);
  if (isReady()) return folder;
  if (!hasConda()) throw new Error(`${name} comes from conda-forge, which needs micromamba on the PATH.`);
  await withLock(`${folder}.lock`, async () => {
    if (isReady()) return;
    say(`Fetching ${name} from conda-forge...`);
    // An environment holds its own path, so it cannot be made elsewhere and moved into place.
    writeFileSync(unfinished, '');
    rmSync(folder, { recursive: true, force: true });
    await run('micromamba', ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', spec]);
    rmSync(unfinished);
  });
  return folder;
}

/** The address of the one build with this checksum, for a package whose dependencies are not wanted. */
export async function condaPackageUrl(spec, sha256) {
  const { result } = JSON.parse(await run('micromamba', ['search', '-c', 'conda-forge', spec, '--json']));
  const found = result.pkgs.find((build) => build.sha256 === sha256);
  if (!found) throw new Error(`conda-forge has no build of ${spec} with the expected checksum.`);
  return found.url;
}

// A .deb and a .tar.gz of the packed app, made with the system's own tools and laid out as electron-builder's are.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { root } from '../lib/paths.mjs';
import { run } from '../lib/run.mjs';
import { say } from '../lib/say.mjs';

const { name, version, description } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const DEBIAN_ARCH = { x64: 'amd64', arm64: 'arm64' }[process.arch];

export async function makeTarball(app, release) {
  say('Making the .tar.gz...');
  const file = join(release, `${name}-${version}-linux-${process.arch}.tar.gz`);
  const naming = ['--owner=0', '--group=0', `--transform=s,^\\.,${name}-${version},`];
  await run('tar', ['--create', '--gzip', '--file', file, ...naming, '--directory', app, '.']);
  return file;
}

export async function makeDeb(app, release) {
  say('Making the .deb...');
  const { linux, deb, productName } = await getConfig(root, null, null);
  const tree = join(release, 'deb');
  const place = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true, mode: 0o755 });
    return join(tree, path);
  };
  rmSync(tree, { recursive: true, force: true });

  await run('cp', ['--archive', '--link', app, place(`opt/${productName}`)]);
  const copies = {
    'DEBIAN/postinst': deb.afterInstall,
    'DEBIAN/postrm': deb.afterRemove,
    [`usr/share/applications/${name}.desktop`]: 'packaging/linux/ventana.desktop',
    [`usr/share/icons/hicolor/scalable/apps/${name}.svg`]: 'packaging/icon.svg',
    [`usr/share/doc/${name}/copyright`]: 'LICENSE',
  };
  for (const [to, from] of Object.entries(copies)) cpSync(join(root, from), place(to));
  for (const script of ['postinst', 'postrm']) chmodSync(join(tree, 'DEBIAN', script), 0o755);
  // A model is kept for its user alone, and the builder's umask may be as strict; an installed app is everyone's.
  await run('chmod', ['--recursive', 'go+rX,go-w', tree]);

  const control = {
    Package: name,
    Version: version,
    Architecture: DEBIAN_ARCH,
    Maintainer: linux.maintainer,
    'Installed-Size': Number.parseInt(await run('du', ['--summarize', '--block-size=1K', tree]), 10),
    Depends: deb.depends.join(', '),
    Section: 'misc',
    Priority: 'optional',
    Description: description,
  };
  const fields = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`);
  writeFileSync(place('DEBIAN/control'), fields.join(''));

  const file = join(release, `${name}-${version}-linux-${DEBIAN_ARCH}.deb`);
  // Much of it is a quantised model, on which xz would spend minutes for nothing.
  await run('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', tree, file]);
  rmSync(tree, { recursive: true });
  return file;
}

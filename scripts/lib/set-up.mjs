// The set-up that every npm script begins with. It runs on Node 20, before any package is installed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommand, buildWindow } from '../steps/build.mjs';
import { findElectron } from '../steps/electron.mjs';
import { provideModel } from '../steps/model.mjs';
import { adoptNode, findNode } from '../steps/node.mjs';
import { installPackages } from '../steps/packages.mjs';
import { withLock } from './lock.mjs';
import { stateFolder } from './paths.mjs';
import { say } from './say.mjs';

/**
 * Gives the paths of Node and, if it could be had, of Electron. A download that fails is reported and passed over;
 * so is a window that does not build, unless it is needed.
 */
export function setUp({ needsWindow = false, checksModel = false } = {}) {
  return withLock(join(stateFolder, 'set-up.lock'), async () => {
    const node = await findNode();
    adoptNode(node);
    await installPackages(node);
    await buildCommand(node);
    // bin/ventana reads this, and so needs no search of its own.
    writeFileSync(join(stateFolder, 'node'), `${node}\n`);
    await buildWindow(node).catch((error) => {
      if (needsWindow) throw error;
      say(`Could not build the window. ${error.message}`);
    });
    const electron = await findElectron(node);
    await provideModel(node, { again: checksModel });
    return { node, electron };
  });
}

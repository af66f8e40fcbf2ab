// Lets one set-up at a time work on a folder, whichever checkout it runs from.
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from './say.mjs';

const POLL_MS = 100;
const POLLS_BEFORE_SAYING = 20;

export async function withLock(path, work) {
  mkdirSync(dirname(path), { recursive: true });
  for (let polls = 0; !take(path); polls++) {
    if (polls === POLLS_BEFORE_SAYING) say(`Waiting for another set-up (process ${holderOf(path)}, lock ${path})...`);
    breakIfAbandoned(path);
    await sleep(POLL_MS);
  }
  try {
    return await work();
  } finally {
    rmSync(path, { force: true });
  }
}

/** A link appears whole or not at all, so a lock is never seen without its holder's id. */
function take(path) {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, String(process.pid));
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

/** Breaking is itself locked: of two who find the holder dead, the second must not break the first one's new lock. */
function breakIfAbandoned(path) {
  if (!isAbandoned(path)) return;
  const breaking = `${path}.breaking`;
  if (!take(breaking)) return breakIfAbandoned(breaking);
  if (isAbandoned(path)) rmSync(path, { force: true });
  rmSync(breaking);
}

function isAbandoned(path) {
  const holder = holderOf(path);
  if (holder === undefined) return false;
  if (!(holder > 0)) return true;
  try {
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

function holderOf(path) {
  try {
    return Number(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

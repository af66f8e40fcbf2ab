// Fetching a model, from a hub of the test's own that misbehaves on demand.
import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { install, uninstall } from '../../runtime/model/files/install.ts';
import { Library } from '../../runtime/model/files/library.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { serving } from './support.ts';

const CONTENT = randomBytes(400_000);
const HALF = CONTENT.length / 2;
const sha256 = createHash('sha256').update(CONTENT).digest('hex');
const remote = { repository: 'maker/tiny', name: 'tiny.gguf' };
const source = { gguf: { ...remote, sha256, bytes: CONTENT.length } };
const model = { id: 'tiny', name: 'Tiny', file: 'tiny.gguf', bytes: CONTENT.length, source };

let folder;
let respond;
let starts;

function faithfully(request, response) {
  if (request.url.includes('/raw/')) return response.end(`version 1\noid sha256:${sha256}\nsize ${CONTENT.length}\n`);
  const start = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
  starts.push(start);
  response.writeHead(start > 0 ? 206 : 200).end(CONTENT.subarray(start));
}

/** Sends half of the file, and calls `then` once that half has been taken in. */
function fetchHalf(then) {
  const stop = new AbortController();
  let connection;
  respond = (_, response) => {
    connection = response;
    response.writeHead(200, { 'content-length': CONTENT.length }).write(CONTENT.subarray(0, HALF));
  };
  const onBytes = (done) => done === HALF && then({ connection, stop });
  return install(model, folder, { signal: stop.signal, onBytes });
}

const isInstalled = () => new Library(scratchFolder()).pathOf(model) !== undefined;
const expectWhole = () => {
  expect(readdirSync(folder)).toEqual(['tiny.gguf']);
  expect(readFileSync(join(folder, 'tiny.gguf')).equals(CONTENT)).toBe(true);
};

beforeAll(async () => {
  process.env.HF_ENDPOINT = await serving((request, response) => respond(request, response));
});
beforeEach(() => {
  folder = process.env.VENTANA_MODELS = scratchFolder();
  respond = faithfully;
  starts = [];
});

test('a download reports its progress to the end', async () => {
  const progress = [];
  await install(model, folder, { onBytes: (done, total) => progress.push(done / total) });

  expectWhole();
  expect(progress.length).toBeGreaterThan(1);
  expect(progress.at(-1)).toBe(1);
});

test('a model with no checksum in the catalogue is held to the one that its repository publishes', async () => {
  await install({ ...model, source: { gguf: remote } }, folder);
  expectWhole();
});

test.each([
  ['breaks', ({ connection }) => connection.destroy(), 'download_failed'],
  ['is cancelled', ({ stop }) => stop.abort(), 'cancelled'],
])('a download that %s is no model, and resumes', async (_, interrupt, code) => {
  await expect(fetchHalf(interrupt)).rejects.toMatchObject({ code });
  expect(isInstalled()).toBe(false);

  respond = faithfully;
  await install(model, folder);
  expect(starts[0]).toBeGreaterThan(0);
  expectWhole();
});

test('a server that cannot resume sends it all again', async () => {
  writeFileSync(join(folder, 'tiny.gguf.part'), CONTENT.subarray(0, HALF));
  respond = (_, response) => response.end(CONTENT);
  await install(model, folder);
  expectWhole();
});

test('a file with the wrong checksum is discarded', async () => {
  respond = (_, response) => response.end(randomBytes(CONTENT.length));
  await expect(install(model, folder)).rejects.toThrow('tiny.gguf did not match its checksum');
  expect(readdirSync(folder)).toEqual([]);
});

test('a refusal names the file and the status', async () => {
  respond = (_, response) => response.writeHead(403).end();
  await expect(install(model, folder)).rejects.toThrow('refused /maker/tiny/resolve/main/tiny.gguf (HTTP 403)');
});

test('a disk with too little room is noticed before anything is fetched', async () => {
  await expect(install({ ...model, bytes: 2 ** 53 }, folder)).rejects.toMatchObject({ code: 'disk_full' });
  expect(starts).toEqual([]);
});

test.runIf(process.platform === 'linux')('a disk that fills up meanwhile gets the same message', async () => {
  symlinkSync('/dev/full', join(folder, 'tiny.gguf.part'));
  await expect(install(model, folder)).rejects.toMatchObject({ code: 'disk_full' });
  expect(isInstalled()).toBe(false);
});

test('a folder that cannot be made is named', async () => {
  await expect(install(model, join(scratchFile('file', ''), 'models'))).rejects.toThrow('Cannot write to');
});

test('removing a model takes its unfinished download too, and nothing else', async () => {
  writeFileSync(join(folder, 'tiny.gguf.part'), '');
  mkdirSync(join(folder, 'mine'));
  await uninstall(model, folder);
  expect(readdirSync(folder)).toEqual(['mine']);
});

// Serves the built page from a scheme of its own, so that it has an origin and a policy, and no file: access.
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { ROOT } from '../../runtime/host/installation.ts';
import type { PreferenceStore } from './preferences.ts';

export const PAGE_SCHEME = 'ventana';
export const PAGE_ORIGIN = `${PAGE_SCHEME}://window`;

const FOLDER = join(ROOT, 'out', 'electron', 'renderer');
const ASSET = /^\/assets\/[\w-][\w.-]*$/;
const MEDIA_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

function policy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

async function page(preferences: PreferenceStore): Promise<Response> {
  const nonce = randomBytes(16).toString('hex');
  const { language, theme } = preferences.get();
  const html = (await readFile(join(FOLDER, 'index.html'), 'utf8'))
    .replaceAll('__NONCE__', nonce)
    .replace('__LANGUAGE__', language)
    .replace('__THEME__', theme);
  return new Response(html, { headers: { 'content-type': 'text/html', 'content-security-policy': policy(nonce) } });
}

async function asset(path: string): Promise<Response> {
  const type = MEDIA_TYPES[extname(path)];
  const content = type && ASSET.test(path) && (await readFile(join(FOLDER, path)).catch(() => undefined));
  return content ? new Response(content, { headers: { 'content-type': type } }) : new Response(null, { status: 404 });
}

/** Call before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: PAGE_SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(preferences: PreferenceStore): void {
  protocol.handle(PAGE_SCHEME, ({ url }) => {
    const { pathname } = new URL(url);
    return pathname === '/' ? page(preferences) : asset(pathname);
  });
}

// What the page asks of the desktop itself: dialogs, files, the clipboard and preferences.
import { writeFile } from 'node:fs/promises';
import { app, clipboard, dialog, type OpenDialogOptions, shell } from 'electron';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import type { DesktopCallName, DesktopParams, DesktopResult } from '../../runtime/contracts/window.ts';
import { logsFolder } from '../../runtime/host/home.ts';
import { MCP_CLIENTS, MCP_WARNING, type McpClient, mcpSnippet } from '../../runtime/host/mcp-snippet.ts';
import type { Shell } from './bridge.ts';
import type { ChosenPaths } from './chosen-paths.ts';
import { printToPdf } from './pdf.ts';
import { WORDING } from './wording.ts';

type DesktopHandlers = {
  [Name in DesktopCallName]: (params: DesktopParams<Name>) => Promise<DesktopResult<Name>>;
};

const DATA_ENDINGS = 'csv tsv txt gz xlsx xlsm parquet json jsonl ndjson sqlite sqlite3 db'.split(' ');
const LONGEST_FILE_NAME = 80;

function openOptions(kind: DesktopParams<'files.choose'>['kind'], lang: Language): OpenDialogOptions {
  if (kind === 'folder') return { properties: ['openDirectory'] };
  if (kind === 'model') {
    return { properties: ['openFile'], filters: [{ name: WORDING.modelFiles[lang], extensions: ['gguf'] }] };
  }
  const filters = [
    { name: WORDING.dataFiles[lang], extensions: DATA_ENDINGS },
    { name: WORDING.allFiles[lang], extensions: ['*'] },
  ];
  return { properties: ['openFile', 'multiSelections'], filters };
}

/** A question or a title as a name that every system takes for a file, and for no more than a file. */
function asFileName(title: string): string {
  const plain = title.replace(/[^\p{L}\p{N}_-]+/gu, ' ').trim();
  return plain.slice(0, LONGEST_FILE_NAME).trim() || 'ventana';
}

async function write(path: string, content: Uint8Array): Promise<DesktopResult<'files.write'>> {
  try {
    await writeFile(path, content);
    return {};
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code;
    throw new VentanaError('cannot_write', {
      en: `Cannot write ${path} (${cause}).`,
      es: `No se puede escribir ${path} (${cause}).`,
    });
  }
}

export function desktopHandlers({ window, preferences, home }: Shell, paths: ChosenPaths): DesktopHandlers {
  return {
    'app.info': async () => ({ version: app.getVersion(), home }),
    'preferences.set': async (change) => preferences.set(change),
    async 'files.choose'({ kind }) {
      const { filePaths } = await dialog.showOpenDialog(window, openOptions(kind, preferences.get().language));
      paths.allow('read', filePaths);
      return filePaths;
    },
    async 'files.chooseTarget'({ name, format }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: `${asFileName(name)}.${format}`,
        filters: [{ name: format.toUpperCase(), extensions: [format] }],
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled) return null;
      paths.allow('write', [filePath]);
      return filePath;
    },
    'files.write': ({ path, content, encoding }) => write(path, Buffer.from(content, encoding)),
    'files.writePdf': async ({ path, html }) => write(path, await printToPdf(html)),
    async 'clipboard.write'({ text }) {
      await clipboard.writeText(text);
      return {};
    },
    async 'mcp.snippets'() {
      const clients = Object.keys(MCP_CLIENTS) as McpClient[];
      const snippets = clients.map((client) => ({
        client,
        file: MCP_CLIENTS[client].file,
        snippet: mcpSnippet(client, home),
      }));
      return { snippets, warning: MCP_WARNING };
    },
    async 'logs.open'() {
      const failure = await shell.openPath(logsFolder(home));
      if (failure) throw new VentanaError('cannot_open', `${logsFolder(home)}: ${failure}`);
      return {};
    },
  };
}

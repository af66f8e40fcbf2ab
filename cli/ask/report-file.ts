// Saves an answer as a report that can be sent on.
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Answer } from '../../runtime/contracts/answer.ts';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import type { ReportFormat } from '../../runtime/contracts/report.ts';
import { usageError } from '../options.ts';
import { say } from '../output.ts';

const FORMATS: Record<string, ReportFormat> = { '.html': 'html', '.htm': 'html', '.md': 'markdown' };

export function reportFormatOf(path: string): ReportFormat {
  const format = FORMATS[extname(path).toLowerCase()];
  if (!format) throw usageError(`--out takes a .html or .md file, not ${path}.`);
  return format;
}

export async function saveReport(hub: Hub, answer: Answer, path: string, format: ReportFormat): Promise<void> {
  if (answer.status !== 'answered' && answer.status !== 'draft') return say(`There is no answer to save in ${path}.`);
  const { content } = await hub.call('reports.render', { answer, format });
  await writeFile(path, content).catch((error: NodeJS.ErrnoException) => {
    throw new VentanaError('unwritable_file', `Cannot write ${path} (${error.code}).`);
  });
  say(`Saved ${path}`);
}

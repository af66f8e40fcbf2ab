import { FileCode, FileText, FileType } from 'lucide-react';
import type { Answer } from '../../runtime/contracts/answer.ts';
import type { ReportFormat } from '../../runtime/contracts/report.ts';
import { desktop, hub } from '../hub/client.ts';
import { saveAs } from '../hub/saving.ts';
import { currentText } from '../i18n/language.ts';
import type { Action } from '../ui/ActionMenu.tsx';
import { answerStrings } from './strings.ts';

/** None for an answer that is no finished report. */
export function reportExports(name: string, answer: Answer): Action[] {
  if (answer.engine !== 'report' || answer.status !== 'answered') return [];
  const t = currentText(answerStrings);
  const render = async (format: ReportFormat) => (await hub.call('reports.render', { answer, format })).content;
  const writing = (format: ReportFormat) => async (path: string) =>
    desktop('files.write', { path, content: await render(format), encoding: 'utf8' });
  const printing = async (path: string) => desktop('files.writePdf', { path, html: await render('html') });
  return [
    { label: t.asPdf, icon: FileType, run: () => saveAs(name, 'pdf', printing) },
    { label: t.asHtml, icon: FileCode, run: () => saveAs(name, 'html', writing('html')) },
    { label: t.asMarkdown, icon: FileText, run: () => saveAs(name, 'md', writing('markdown')) },
  ];
}

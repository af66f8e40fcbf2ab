import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { SingleAnswer } from '../../runtime/contracts/answer.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { hub } from '../hub/client.ts';
import { commonStrings } from '../i18n/common.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { formatCell, formatOf, isQuantity } from '../results/cells.ts';
import { dataExports } from '../results/exports.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { ActionMenu } from '../ui/ActionMenu.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { answerStrings } from './strings.ts';

/** Only a plan tells which rows make up a figure. */
export function canDrill(answer: SingleAnswer): boolean {
  return answer.plan !== undefined;
}

interface DrillProps {
  question: string;
  answer: SingleAnswer;
  row: Cell[];
  onClose(): void;
}

export function DrillDialog({ question, answer, row, onClose }: DrillProps) {
  const t = useText(answerStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const behind = useQuery({
    queryKey: ['lake', 'drill', answer.audit_id, row],
    queryFn: ({ signal }) =>
      hub.ask(
        { question, plan: answer.plan, edit: { action: 'drill', row }, lang: answer.lang, remember: false },
        { signal },
      ),
    gcTime: 0,
  });
  const cells = row.map((cell, index) => ({ cell, format: formatOf(answer, index) }));
  const labels = cells.filter(({ format }) => !isQuantity(format));
  const name = (labels.length > 0 ? labels : cells)
    .map(({ cell, format }) => formatCell(cell, format, lang))
    .join(' · ');

  return (
    <Dialog title={t.rowsBehind({ name })} size="full" onClose={onClose}>
      <Loaded query={behind}>
        {(found) =>
          found.status === 'answered' && found.sql ? (
            <>
              <div className="row drill-reading">
                <p className="grow muted">{found.reading}</p>
                <ActionMenu actions={dataExports(name, { sql: found.sql })}>
                  <Button icon={Download}>{common.export}</Button>
                </ActionMenu>
              </div>
              <ResultTable result={found} />
            </>
          ) : (
            <div className="dialog-body">
              <Notice tone={found.status === 'failed' ? 'danger' : 'neutral'}>{found.text}</Notice>
            </div>
          )
        }
      </Loaded>
    </Dialog>
  );
}

import { BadgeCheck, Code, Copy, Download, Image, Route, Table2, Text } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { go } from '../app/route.ts';
import { savePicture } from '../charts/picture.ts';
import { SavedQuestionDialog } from '../data/SavedQuestionDialog.tsx';
import { copy } from '../hub/saving.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatDuration } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { tabSeparated } from '../results/clipboard.ts';
import { dataExports } from '../results/exports.ts';
import { type Action, ActionMenu } from '../ui/ActionMenu.tsx';
import { Button } from '../ui/Button.tsx';
import type { ChartedAnswerProps } from './AnswerTabs.tsx';
import { PinButton } from './PinButton.tsx';
import { reportExports } from './reportExports.ts';
import { answerStrings, engineStrings } from './strings.ts';

export function AnswerActions({
  exchange,
  answer,
  choice,
  figure,
  showChart,
}: ChartedAnswerProps & { showChart(): void }) {
  const t = useText(answerStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const [saving, setSaving] = useState(false);
  const { question } = exchange;
  const { status, engine, plan } = answer;
  const isSettled = status === 'answered' || status === 'draft';
  const sql = isSettled && engine !== 'report' ? answer.sql : null;
  // After a change by hand, or a follow-up, only the reading says what the figures are.
  const title = answer.reading && engine !== 'sql' && status !== 'draft' ? answer.reading : question;
  const engines: Record<string, string> = useText(engineStrings);

  function exportPicture() {
    const caution = status === 'draft' ? t.draftCaution : '';
    // The picture is taken of what is on screen, so the chart's tab comes forward first.
    flushSync(showChart);
    if (!figure.current) return;
    savePicture(figure.current, title, [caution, ...answer.warnings.map(({ message }) => message)].join(' '));
  }

  const copies: (Action | false)[] = [
    { label: t.copyText, icon: Text, run: () => copy(answer.text) },
    sql !== null && { label: t.copyTable, icon: Table2, run: () => copy(tabSeparated(answer, lang)) },
    sql !== null && { label: t.copySql, icon: Code, run: () => copy(sql) },
  ];
  const exports: (Action | false)[] = sql
    ? [
        ...dataExports(question, { sql }),
        choice.chart !== undefined && { label: t.asPng, icon: Image, run: exportPicture },
      ]
    : reportExports(question, answer);

  return (
    <div className="answer-actions row wrap">
      {sql && status === 'answered' && <PinButton exchange={exchange} answer={answer} choice={choice} />}
      {sql && engine !== 'saved' && (
        <Button look="quiet" icon={BadgeCheck} onPress={() => setSaving(true)}>
          {t.saveChecked}
        </Button>
      )}
      {isSettled && (
        <ActionMenu actions={copies}>
          <Button look="quiet" icon={Copy}>
            {common.copy}
          </Button>
        </ActionMenu>
      )}
      {exports.length > 0 && (
        <ActionMenu actions={exports}>
          <Button look="quiet" icon={Download}>
            {common.export}
          </Button>
        </ActionMenu>
      )}
      <Button look="quiet" icon={Route} onPress={() => go('audit', { trail: { correlation_id: answer.audit_id } })}>
        {t.trail}
      </Button>
      <span className="hint answer-origin">
        {engines[engine] ?? engine} · {formatDuration(answer.ms, lang)}
      </span>
      {saving && sql && <SavedQuestionDialog saved={{ question, sql, plan }} onClose={() => setSaving(false)} />}
    </div>
  );
}

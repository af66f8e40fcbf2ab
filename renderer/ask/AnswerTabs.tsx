import { Play } from 'lucide-react';
import { type RefObject, useState } from 'react';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { withModifier } from '../app/commands.ts';
import { ChartView } from '../charts/ChartView.tsx';
import { KindSwitch } from '../charts/KindSwitch.tsx';
import type { ChartChoice } from '../charts/useChart.ts';
import { useText } from '../i18n/language.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { Button } from '../ui/Button.tsx';
import { SqlEditor } from '../ui/SqlEditor.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import type { AnswerProps } from './AnswerCard.tsx';
import { revise } from './conversation.ts';
import { canDrill, DrillDialog } from './DrillDialog.tsx';
import { RecordedSteps } from './StepList.tsx';
import { answerStrings } from './strings.ts';
import { VersionList } from './VersionList.tsx';

export interface ChartedAnswerProps extends AnswerProps {
  choice: ChartChoice;
  /** The chart on screen, if it is. */
  figure: RefObject<HTMLElement | null>;
}

export type Tab = 'chart' | 'table' | 'sql' | 'steps';

interface AnswerTabsProps extends ChartedAnswerProps {
  /** Until the user picks one, the tab that suits the result is shown. */
  picked: Tab | undefined;
  onPick(tab: Tab): void;
}

export function AnswerTabs({ exchange, answer, choice, figure, picked, onPick }: AnswerTabsProps) {
  const t = useText(answerStrings);
  const { charts, chart, choose, prefersTable } = choice;
  const [drilled, setDrilled] = useState<Cell[]>();
  // Kept here, so that a look at the table does not lose an edit.
  const [edited, setEdited] = useState<{ from: string | null; sql: string }>();

  const sql = edited?.from === answer.sql ? edited.sql : (answer.sql ?? '');
  const hasRows = answer.columns.length > 0;
  const natural = hasRows ? (prefersTable ? 'table' : 'chart') : 'sql';
  const tab = picked === undefined || (picked === 'chart' && !chart) ? natural : picked;
  const onDrill = canDrill(answer) ? setDrilled : undefined;
  const run = () => exchange.running === undefined && revise(exchange, { sql });

  const sqlPanel = (
    <>
      <div className="padded stack">
        <SqlEditor
          label={t.sql}
          value={sql}
          onChange={(text) => setEdited({ from: answer.sql, sql: text })}
          onRun={run}
        />
        <div className="row">
          <span className="hint grow">{t.sqlHint}</span>
          {sql !== answer.sql && (
            <Button look="quiet" onPress={() => setEdited(undefined)}>
              {t.reset}
            </Button>
          )}
          <Button icon={Play} isDisabled={sql === answer.sql || sql.trim() === ''} onPress={run}>
            {t.run}
            <kbd aria-hidden>{withModifier('↵')}</kbd>
          </Button>
        </div>
      </div>
      {answer.engine === 'sql' && hasRows && <ResultTable key={answer.audit_id} result={answer} />}
    </>
  );

  const stepsPanel = (
    <>
      <RecordedSteps auditId={answer.audit_id} />
      {answer.versions && <VersionList versions={answer.versions} />}
    </>
  );

  return (
    <>
      <Tabs
        label={t.parts}
        selected={tab}
        onSelect={onPick}
        tools={tab === 'chart' && chart && <KindSwitch charts={charts} kind={chart.kind} onChange={choose} />}
        tabs={[
          chart !== undefined && {
            id: 'chart',
            label: t.chart,
            content: <ChartView ref={figure} result={answer} chart={chart} onDrill={onDrill} />,
          },
          hasRows && {
            id: 'table',
            label: t.table,
            content: <ResultTable key={answer.audit_id} result={answer} onDrill={onDrill} />,
          },
          answer.sql !== null && { id: 'sql', label: t.sql, content: sqlPanel },
          { id: 'steps', label: t.steps, content: stepsPanel },
        ]}
      />
      {drilled && (
        <DrillDialog question={exchange.question} answer={answer} row={drilled} onClose={() => setDrilled(undefined)} />
      )}
    </>
  );
}

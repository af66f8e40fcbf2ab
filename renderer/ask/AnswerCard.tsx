import { PencilRuler } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Answer } from '../../runtime/contracts/answer.ts';
import { useChart } from '../charts/useChart.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { JsonBlock } from '../ui/CodeBlock.tsx';
import { ErrorNotice, Notice } from '../ui/Notice.tsx';
import { AnswerActions } from './AnswerActions.tsx';
import { AnswerTabs, type Tab } from './AnswerTabs.tsx';
import { Chips } from './Chips.tsx';
import { answerInPlace, ask, type Exchange, revise } from './conversation.ts';
import { Declined } from './Declined.tsx';
import { Report } from './Report.tsx';
import { Rewording } from './Rewording.tsx';
import { Suggestions } from './Suggestions.tsx';
import { answerStrings } from './strings.ts';
import { TeamWork } from './TeamWork.tsx';

export interface AnswerProps {
  exchange: Exchange;
  answer: Answer;
}

export function AnswerCard({ exchange, answer }: AnswerProps) {
  const t = useText(answerStrings);
  const choice = useChart(answer);
  const figure = useRef<HTMLElement>(null);
  const [tab, setTab] = useState<Tab>();
  const charted = { exchange, answer, choice, figure };
  const { status, chips = [], suggestions = [] } = answer;
  const isReport = answer.engine === 'report' && status !== 'failed';
  const hasResult = !isReport && answer.columns.length > 0;

  return (
    <div className="card answer" data-status={status} data-stale={exchange.running && true}>
      {status === 'draft' && (
        <p className="draft-banner row">
          <PencilRuler />
          {t.draft}
        </p>
      )}
      <div className="padded stack">
        {isReport ? <Report answer={answer} /> : <Sentence exchange={exchange} answer={answer} />}
        {chips.length > 0 && <Chips chips={chips} onEdit={(edit) => revise(exchange, { edit })} />}
        {answer.warnings.map(({ code, message }) => (
          <Notice key={code + message} tone="warning">
            {message}
          </Notice>
        ))}
        {status === 'clarify' && (
          <div className="row wrap clarify-options">
            {answer.options?.map(({ label, reply }) => (
              <Button key={reply} onPress={() => ask(reply)}>
                {label}
              </Button>
            ))}
          </div>
        )}
        {status === 'declined' && <Declined exchange={exchange} answer={answer} />}
        <Suggestions title={t.insteadTry} questions={suggestions} onAsk={ask} />
        {answer.team && <TeamWork run={answer.team} />}
        {answer.output !== undefined && <JsonBlock value={answer.output} />}
        {exchange.fresh && status === 'answered' && hasResult && (
          <Rewording question={exchange.question} answer={answer} />
        )}
      </div>
      {(hasResult || (!isReport && answer.sql)) && <AnswerTabs {...charted} picked={tab} onPick={setTab} />}
      <AnswerActions {...charted} showChart={() => setTab('chart')} />
    </div>
  );
}

function Sentence({ exchange, answer }: AnswerProps) {
  if (answer.status === 'failed') return <ErrorNotice error={answer.text} onRetry={() => answerInPlace(exchange)} />;
  return (
    <div lang={answer.lang} aria-live="polite">
      <p className="sentence">{answer.text}</p>
      {answer.reading && <p className="reading muted">{answer.reading}</p>}
    </div>
  );
}

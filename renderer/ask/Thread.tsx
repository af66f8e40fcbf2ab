import './answer.css';
import { Undo2 } from 'lucide-react';
import { memo, useLayoutEffect, useRef } from 'react';
import { Boundary } from '../app/Boundary.tsx';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { Badge, ErrorNotice, Notice } from '../ui/Notice.tsx';
import { Scroller } from '../ui/Page.tsx';
import { Spinner } from '../ui/states.tsx';
import { AnswerCard } from './AnswerCard.tsx';
import { answerInPlace, type Exchange, undoRevisions } from './conversation.ts';
import { markWords } from './marking.ts';
import { StepList } from './StepList.tsx';
import { askStrings } from './strings.ts';

export default function Thread({ exchanges }: { exchanges: Exchange[] }) {
  return (
    <Scroller>
      {exchanges.map((exchange, index) => (
        <ExchangeView key={exchange.id} exchange={exchange} isLast={index === exchanges.length - 1} />
      ))}
    </Scroller>
  );
}

const ExchangeView = memo(function ExchangeView({ exchange, isLast }: { exchange: Exchange; isLast: boolean }) {
  const t = useText(askStrings);
  const common = useText(commonStrings);
  const { question, answer, original, running, stopped, error } = exchange;
  const article = useRef<HTMLElement>(null);
  // A result stays on screen while it is changed; a decline or a failure makes way for the next try's steps.
  const isSettled = answer?.status === 'answered' || answer?.status === 'draft';
  const again = () => answerInPlace(exchange);

  // The last exchange is as tall as the view, so its question stays at the top while its answer grows below.
  useLayoutEffect(() => {
    if (isLast) article.current?.scrollIntoView({ block: 'start' });
  }, [isLast]);

  return (
    <article ref={article} className="exchange stack" aria-busy={running !== undefined}>
      <div className="row wrap">
        <h2 className="question grow">
          {markWords(question, answer?.status === 'declined' ? (answer.reason?.words ?? []) : []).map(
            ({ start, text, marked }) => (marked ? <mark key={start}>{text}</mark> : text),
          )}
        </h2>
        {original && <Badge>{t.changed}</Badge>}
        {original && (
          <Button look="quiet" icon={Undo2} isDisabled={running !== undefined} onPress={() => undoRevisions(exchange)}>
            {t.undo}
          </Button>
        )}
      </div>
      {running && !isSettled && (
        <div className="card padded stack">
          <p className="row muted" role="status">
            <Spinner />
            {t.working}
          </p>
          <StepList steps={running.steps} />
          {running.text && <pre className="muted">{running.text}</pre>}
        </div>
      )}
      {stopped && !answer && <Notice action={<Button onPress={again}>{common.retry}</Button>}>{t.stopped}</Notice>}
      <ErrorNotice error={error} onRetry={answer ? undefined : again} />
      {answer && (isSettled || !running) && (
        <Boundary>
          <AnswerCard exchange={exchange} answer={answer} />
        </Boundary>
      )}
    </article>
  );
});

import { ArrowLeft, ArrowRight, CalendarCheck, CalendarOff, MessageSquare, Pencil, PinOff, Route } from 'lucide-react';
import { useState } from 'react';
import type { Answer, SingleAnswer } from '../../runtime/contracts/answer.ts';
import type { NamedPeriod, Pin } from '../../runtime/contracts/calls/board.ts';
import { requestOf } from '../../runtime/contracts/pins.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { Boundary } from '../app/Boundary.tsx';
import { go } from '../app/route.ts';
import { reopen } from '../ask/conversation.ts';
import { canDrill, DrillDialog } from '../ask/DrillDialog.tsx';
import { ChartView } from '../charts/ChartView.tsx';
import type { ChartKind } from '../charts/fitting.ts';
import { KindSwitch } from '../charts/KindSwitch.tsx';
import { useChart } from '../charts/useChart.ts';
import { hub } from '../hub/client.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatMoment } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { dataExports } from '../results/exports.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { MoreMenu } from '../ui/ActionMenu.tsx';
import { RenameDialog } from '../ui/Dialog.tsx';
import { Badge, Notice } from '../ui/Notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { attempt } from '../ui/toasts.ts';
import { boardStrings } from './strings.ts';
import { usePinAnswer } from './usePinAnswer.ts';

interface PinCardProps {
  pin: Pin;
  period: NamedPeriod | null;
  onEarlier?(): void;
  onLater?(): void;
}

export function PinCard({ pin, period, onEarlier, onLater }: PinCardProps) {
  const t = useText(boardStrings);
  const common = useText(commonStrings);
  const request = requestOf(pin, period);
  const computed = usePinAnswer(request);
  const [renaming, setRenaming] = useState(false);
  const { id, title, own_period: hasOwnPeriod } = pin;
  const { audit_id: trail, sql, reading } = computed.data ?? {};

  return (
    <article className="card pin" aria-label={title} aria-busy={computed.isFetching}>
      <div className="row pin-header">
        <div className="grow">
          <h2>{title}</h2>
          <p className="hint">{reading}</p>
        </div>
        {period && hasOwnPeriod && <Badge>{t.ownPeriod}</Badge>}
        <MoreMenu
          name={title}
          actions={[
            { label: t.open, icon: MessageSquare, run: () => reopen(request) },
            !!trail && { label: t.trail, icon: Route, run: () => go('audit', { trail: { correlation_id: trail } }) },
            { label: common.rename, icon: Pencil, run: () => setRenaming(true) },
            !!period && {
              label: hasOwnPeriod ? t.followPeriod : t.keepPeriod,
              icon: hasOwnPeriod ? CalendarCheck : CalendarOff,
              run: () => attempt(() => hub.call('board.put', { ...pin, own_period: !hasOwnPeriod })),
            },
            !!onEarlier && { label: t.earlier, icon: ArrowLeft, run: onEarlier },
            !!onLater && { label: t.later, icon: ArrowRight, run: onLater },
            ...(sql ? dataExports(title, { sql }) : []),
            { label: t.unpin, icon: PinOff, danger: true, run: () => attempt(() => hub.call('board.remove', { id })) },
          ]}
        />
      </div>
      <Boundary>
        <Loaded query={computed}>
          {(answer) =>
            answer.status === 'answered' ? (
              <PinResult pin={pin} answer={answer} computedAt={computed.dataUpdatedAt} />
            ) : (
              <div className="padded">
                <Notice tone="danger">{answer.text}</Notice>
              </div>
            )
          }
        </Loaded>
      </Boundary>
      {renaming && (
        <RenameDialog
          name={title}
          onRename={(renamed) => hub.call('board.put', { ...pin, title: renamed })}
          onClose={() => setRenaming(false)}
        />
      )}
    </article>
  );
}

function PinResult({ pin, answer, computedAt }: { pin: Pin; answer: Answer; computedAt: number }) {
  const t = useText(boardStrings);
  const lang = useLanguage();
  const { charts, chart, prefersTable, choose } = useChart(answer, pin.chart?.kind);
  const [drilled, setDrilled] = useState<Cell[]>();
  const onDrill = canDrill(answer) ? setDrilled : undefined;
  const kinds = [...charts, { kind: 'table' as const, y: [] }];

  function keep(kind: ChartKind) {
    choose(kind);
    attempt(() => hub.call('board.put', { ...pin, chart: kinds.find((one) => one.kind === kind) }));
  }

  return (
    <>
      <div className="pin-body" data-wide={(!chart || prefersTable) && isWide(answer)}>
        {chart && !prefersTable ? (
          <ChartView result={answer} chart={chart} onDrill={onDrill} />
        ) : (
          <ResultTable result={answer} onDrill={onDrill} />
        )}
      </div>
      <Warnings answer={answer} />
      <div className="row pin-footer">
        <span className="hint grow">
          {t.computedAt({ time: formatMoment(new Date(computedAt).toISOString(), lang) })}
        </span>
        <KindSwitch charts={kinds} kind={chart && !prefersTable ? chart.kind : 'table'} onChange={keep} />
      </div>
      {drilled && (
        <DrillDialog
          question={pin.request.question}
          answer={answer}
          row={drilled}
          onClose={() => setDrilled(undefined)}
        />
      )}
    </>
  );
}

/** Its table would not fit beside another pin. */
export function isWide({ columns }: SingleAnswer): boolean {
  return columns.length > 4;
}

export function Warnings({ answer }: { answer: SingleAnswer }) {
  return answer.warnings.map(({ code, message }) => (
    <Notice key={code + message} tone="warning">
      {message}
    </Notice>
  ));
}

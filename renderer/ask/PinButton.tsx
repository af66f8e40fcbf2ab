import { Check, Pin } from 'lucide-react';
import { pinOf } from '../../runtime/contracts/pins.ts';
import { go } from '../app/route.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { attempt } from '../ui/toasts.ts';
import type { ChartedAnswerProps } from './AnswerTabs.tsx';
import { answerStrings } from './strings.ts';

/** Pins the answer, and from then on leads to the board. */
export function PinButton({ exchange: { question }, answer, choice }: Omit<ChartedAnswerProps, 'figure'>) {
  const t = useText(answerStrings);
  const isPinned = useCall('board.list', {}).data?.some((pin) => pin.id === answer.audit_id);

  function pin() {
    const chart = choice.prefersTable ? { kind: 'table' as const, y: [] } : choice.chart;
    attempt(() => hub.call('board.put', { ...pinOf(question, answer), chart }));
  }

  return (
    <Button look="quiet" icon={isPinned ? Check : Pin} onPress={isPinned ? () => go('board') : pin}>
      {isPinned ? t.pinned : t.pin}
    </Button>
  );
}

import { Check, Pin } from 'lucide-react';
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
  const { audit_id: id, plan, sql, lang, chips = [] } = answer;
  const isPinned = useCall('board.list', {}).data?.some((pin) => pin.id === id);

  function pin() {
    // A question may be a follow-up, or have been changed by hand; its chips say what the figures are.
    const title = chips.map(({ label }) => label).join(' · ') || question;
    const request = { question, lang, ...(plan === undefined ? { sql: sql ?? '' } : { plan }) };
    const chart = choice.prefersTable ? { kind: 'table' as const, y: [] } : choice.chart;
    attempt(() => hub.call('board.put', { id, title, request, chart }));
  }

  return (
    <Button look="quiet" icon={isPinned ? Check : Pin} onPress={isPinned ? () => go('board') : pin}>
      {isPinned ? t.pinned : t.pin}
    </Button>
  );
}

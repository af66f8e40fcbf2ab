import { Check, X } from 'lucide-react';
import type { TeamRun } from '../../runtime/contracts/team.ts';
import { formatDuration } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { JsonBlock } from '../ui/CodeBlock.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { answerStrings } from './strings.ts';

/** To whom a supervisor handed what, and the state that the team ended with. */
export function TeamWork({ run: { name, steps, state } }: { run: TeamRun }) {
  const t = useText(answerStrings);
  const lang = useLanguage();
  if (steps.length === 0) return null;
  return (
    <Disclosure title={t.teamWork({ name })}>
      <ol className="steps">
        {steps.map(({ worker, input, outcome, reason, ms }, place) => (
          <li key={place} className="row">
            {outcome === 'answered' || outcome === 'draft' ? <Check /> : <X />}
            <span className="truncate step-parties">{worker}</span>
            <span className="grow">
              {input}
              {reason && <span className="hint">{reason}</span>}
            </span>
            <span className="hint">{formatDuration(ms, lang)}</span>
          </li>
        ))}
      </ol>
      {state && <JsonBlock value={state} />}
    </Disclosure>
  );
}

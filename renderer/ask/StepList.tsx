import { Check, MessageCircle, X } from 'lucide-react';
import { hopsOf } from '../audit/hops.ts';
import { useCall } from '../hub/queries.ts';
import { formatDuration } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Loaded, Spinner } from '../ui/states.tsx';
import type { Step } from './steps.ts';
import { answerStrings, stepStrings } from './strings.ts';

export function StepList({ steps }: { steps: Step[] }) {
  const lang = useLanguage();
  const doings: Record<string, string> = useText(stepStrings);
  if (steps.length === 0) return null;
  return (
    <ol className="steps">
      {steps.map((step) =>
        step.kind === 'note' ? (
          <li key={step.id} className="row muted">
            <MessageCircle />
            {step.message}
          </li>
        ) : (
          <li key={step.id} className="row" data-outcome={step.outcome}>
            {step.ms === undefined ? <Spinner /> : (step.outcome ?? 'ok') === 'ok' ? <Check /> : <X />}
            <span className="grow truncate">
              {Object.hasOwn(doings, step.action) ? doings[step.action] : step.action}
            </span>
            <span className="truncate muted step-parties">
              {step.sender} → {step.recipient}
            </span>
            <span className="hint step-time">{step.ms !== undefined && formatDuration(step.ms, lang)}</span>
          </li>
        ),
      )}
    </ol>
  );
}

/** The steps of a finished answer, from the audit log. */
export function RecordedSteps({ auditId }: { auditId: string }) {
  const t = useText(answerStrings);
  const trail = useCall('audit.search', { correlation_id: auditId, after: 0, limit: 1000 });
  return (
    <Loaded query={trail}>
      {({ entries }) => (
        <div className="padded">
          {entries.length === 0 && <p className="muted">{t.noSteps}</p>}
          <StepList steps={hopsOf(entries).map((hop) => ({ kind: 'step', ...hop }))} />
        </div>
      )}
    </Loaded>
  );
}

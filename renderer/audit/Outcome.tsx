import type { AuditOutcome } from '../../runtime/contracts/audit.ts';
import { useText } from '../i18n/language.ts';
import { Badge, type Tone } from '../ui/Notice.tsx';
import { outcomeStrings } from './strings.ts';

export const TONES: Record<AuditOutcome, Tone> = {
  sent: 'neutral',
  ok: 'good',
  refused: 'warning',
  cancelled: 'neutral',
  error: 'danger',
};

export function Outcome({ outcome }: { outcome: AuditOutcome }) {
  return <Badge tone={TONES[outcome]}>{useText(outcomeStrings)[outcome]}</Badge>;
}

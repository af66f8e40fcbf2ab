import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonStrings } from '../i18n/common.ts';
import { errorText, useLanguage, useText } from '../i18n/language.ts';
import { Button } from './Button.tsx';

export type Tone = 'neutral' | 'good' | 'warning' | 'danger';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export function Notice({
  tone = 'neutral',
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

/** Shows nothing when there is no error. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?(): void }) {
  const common = useText(commonStrings);
  const lang = useLanguage();
  if (error === undefined || error === null) return null;
  return (
    <Notice tone="danger" action={onRetry && <Button onPress={onRetry}>{common.retry}</Button>}>
      {errorText(error, lang)}
    </Notice>
  );
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

// What a view shows while it has nothing else to show.
import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Job } from '../hub/useJob.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { Button } from './Button.tsx';
import { ErrorNotice } from './Notice.tsx';

export function Spinner() {
  return <LoaderCircle className="spinner" />;
}

export function Loading({ label }: { label?: string }) {
  const common = useText(commonStrings);
  return (
    <div className="loading" role="status">
      <Spinner />
      {label ?? common.loading}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: EmptyProps) {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <p className="strong">{title}</p>
      {hint && <p className="muted">{hint}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** A query's data once it has come; until then, that it is coming, or why it did not. */
export function Loaded<Data>({ query, children }: { query: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  if (query.isError) {
    return (
      <div className="padded">
        <ErrorNotice error={query.error} onRetry={() => void query.refetch()} />
      </div>
    );
  }
  return query.data === undefined ? <Loading /> : children(query.data);
}

export function JobProgress({ job, label }: { job: Job; label: string }) {
  const common = useText(commonStrings);
  const { done, total } = job.work ?? {};
  return (
    <div className="row job-progress">
      <div className="grow">
        <p className="hint truncate">{label}</p>
        <progress aria-label={label} max={total} value={total ? done : undefined} />
      </div>
      <Button onPress={job.cancel}>{common.cancel}</Button>
    </div>
  );
}

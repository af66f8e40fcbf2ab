import { errorInfo } from '../../runtime/contracts/errors.ts';
import type { ImportRequest } from '../../runtime/contracts/import.ts';
import { errorText, useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { withoutFlags } from './ImportReport.tsx';
import { loadStrings } from './loadStrings.ts';

interface ImportFailureProps {
  error: unknown;
  onRetry(change: Partial<ImportRequest>): void;
}

/** Why nothing was imported. Where the new rows met some of the table's, it offers what can be done about that. */
export function ImportFailure({ error, onRetry }: ImportFailureProps) {
  const t = useText(loadStrings);
  const text = withoutFlags(errorText(error, useLanguage()));
  const { code } = errorInfo(error);
  const overlaps = code === 'import_overlap';
  if (!overlaps && code !== 'import_duplicate') return <Notice tone="danger">{text}</Notice>;

  const offers = (
    <div className="row">
      <Button onPress={() => onRetry({ allow_overlap: true })}>{overlaps ? t.keepBoth : t.addAgain}</Button>
      {overlaps && (
        <Button look="primary" onPress={() => onRetry({ mode: 'replace_period' })}>
          {t.replacePeriod}
        </Button>
      )}
    </div>
  );
  return (
    <Notice tone="warning" action={offers}>
      {text}
    </Notice>
  );
}

// What stands around the question box before the first question.
import { FileUp } from 'lucide-react';
import { Logo } from '../app/Logo.tsx';
import { chooseImport } from '../data/importing.ts';
import { useCall, useTool } from '../hub/queries.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNotice, Notice } from '../ui/Notice.tsx';
import { ask } from './conversation.ts';
import { Suggestions } from './Suggestions.tsx';
import { askStrings } from './strings.ts';

export function Greeting() {
  const t = useText(askStrings);
  return (
    <div className="greeting">
      <Logo />
      <h2>{t.welcome}</h2>
      <p className="muted">{t.welcomeHint}</p>
    </div>
  );
}

export function Starters() {
  const t = useText(askStrings);
  const suggested = useCall('assist.suggest', { lang: useLanguage() });
  const listed = useTool('list_tables', {});
  const tables = listed.data?.tables;
  const choose = (
    <Button icon={FileUp} onPress={() => chooseImport('data')}>
      {t.chooseFile}
    </Button>
  );
  return (
    <div className="starters stack">
      <ErrorNotice error={listed.error} onRetry={() => void listed.refetch()} />
      <Suggestions title={t.tryOne} questions={suggested.data ?? []} onAsk={ask} />
      {tables?.every((table) => table.sample) && (
        <Notice action={choose}>{`${tables.length > 0 ? t.sample : t.noData} ${t.dropHint}`}</Notice>
      )}
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import { FolderOpen, Keyboard } from 'lucide-react';
import { useState } from 'react';
import type { Settings } from '../../runtime/contracts/calls/settings.ts';
import { COMMANDS } from '../app/commands.ts';
import { preferences, setPreferences } from '../app/preferences.ts';
import { desktop, hub } from '../hub/client.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/Dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { ListRow, Section } from '../ui/Page.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { attempt } from '../ui/toasts.ts';
import { changeSettings } from './changing.ts';
import { settingsStrings } from './strings.ts';

/** Each in its own language, for whoever cannot read the other. */
const LANGUAGES = [
  { value: 'en' as const, label: 'English' },
  { value: 'es' as const, label: 'Español' },
];
const THEMES = ['system', 'light', 'dark'] as const;
const KEEP_DAYS = [30, 90, 365, 1825];

export function Appearance() {
  const t = useText(settingsStrings);
  const { language, theme } = useStore(preferences);
  return (
    <Section title={t.appearance}>
      <div className="list">
        <ListRow title={t.language} hint={t.languageHint}>
          <Segmented
            label={t.language}
            segments={LANGUAGES}
            value={language}
            onChange={(chosen) => attempt(() => setPreferences({ language: chosen }))}
          />
        </ListRow>
        <ListRow title={t.theme}>
          <Segmented
            label={t.theme}
            segments={THEMES.map((value) => ({ value, label: t[value] }))}
            value={theme}
            onChange={(chosen) => attempt(() => setPreferences({ theme: chosen }))}
          />
        </ListRow>
      </div>
    </Section>
  );
}

export function Records({ settings }: { settings?: Settings }) {
  const t = useText(settingsStrings);
  const app = useQuery({ queryKey: ['app.info'], queryFn: () => desktop('app.info', {}) }).data;
  const [shorter, setShorter] = useState<number>();
  const keptDays = settings?.audit_keep_days ?? null;
  const offered = [...new Set([...KEEP_DAYS, ...(keptDays ? [keptDays] : [])])].sort((a, b) => a - b);

  function keepFor(days: number | null) {
    if (days !== null && days < (keptDays ?? Number.POSITIVE_INFINITY)) setShorter(days);
    else changeSettings({ audit_keep_days: days });
  }

  return (
    <Section title={t.records}>
      <div className="list">
        <ListRow title={t.home} hint={<code>{app?.home}</code>} />
        <ListRow title={t.keep} hint={keptDays !== null && t.keepHint}>
          <SelectField
            bare
            label={t.keep}
            disabled={!settings}
            value={String(keptDays ?? '')}
            choices={[['', t.forEver], ...offered.map((count) => [String(count), t.days({ count })] as const)]}
            onChange={(days) => keepFor(days === '' ? null : Number(days))}
          />
        </ListRow>
        <ListRow title={t.logs} hint={t.logsHint}>
          <Button icon={FolderOpen} onPress={() => attempt(() => desktop('logs.open', {}))}>
            {t.openLogs}
          </Button>
        </ListRow>
      </div>
      <div className="row">
        <span className="hint grow">{app && t.version(app)}</span>
        <Button look="quiet" icon={Keyboard} onPress={COMMANDS.shortcuts.run}>
          {t.shortcuts}
        </Button>
      </div>
      {shorter !== undefined && (
        <ConfirmDialog
          title={t.pruneTitle}
          consequence={t.pruneConsequence({ count: shorter })}
          onConfirm={() => hub.call('settings.set', { audit_keep_days: shorter })}
          onClose={() => setShorter(undefined)}
        />
      )}
    </Section>
  );
}

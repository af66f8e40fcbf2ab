import type { Settings } from '../../runtime/contracts/calls/settings.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { Switch, splitList } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/Notice.tsx';
import { ListRow, Section } from '../ui/Page.tsx';
import { SavedField } from '../ui/SavedField.tsx';
import { changeSettings } from './changing.ts';
import { accessStrings } from './strings.ts';

export function Http({ settings }: { settings: Settings }) {
  const t = useText(accessStrings);
  const { url, error } = useCall('http.status', {}).data ?? {};
  return (
    <Section title={t.http}>
      <div className="list">
        <div className="stack">
          <Switch
            label={t.serve}
            hint={t.serveHint}
            checked={settings.http_enabled}
            onChange={(isOn) => changeSettings({ http_enabled: isOn })}
          />
          {url && <Notice tone="good">{t.listening({ url })}</Notice>}
          <ErrorNotice error={error} />
        </div>
        <ListRow title={t.port}>
          <SavedField
            bare
            label={t.port}
            type="number"
            min={0}
            max={65_535}
            value={String(settings.http_port)}
            onSave={(port) => port !== '' && changeSettings({ http_port: Number(port) })}
          />
        </ListRow>
        <ListRow title={t.hosts} hint={t.hostsHint}>
          <SavedField
            bare
            label={t.hosts}
            size={28}
            value={settings.allowed_hosts.join(', ')}
            onSave={(hosts) => changeSettings({ allowed_hosts: splitList(hosts) })}
          />
        </ListRow>
      </div>
    </Section>
  );
}

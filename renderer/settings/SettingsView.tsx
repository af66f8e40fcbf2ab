import './settings.css';
import type { ReactNode } from 'react';
import { go, route } from '../app/route.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Page, Scroller } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Clients } from './Clients.tsx';
import { FiscalYear } from './FiscalYear.tsx';
import { Appearance, Records } from './General.tsx';
import { Http } from './Http.tsx';
import { Models } from './Models.tsx';
import { Snippets } from './Snippets.tsx';
import { settingsStrings } from './strings.ts';
import { Tokens } from './Tokens.tsx';

export default function SettingsView() {
  const t = useText(settingsStrings);
  const { section = 'general' } = useStore(route);
  const query = useCall('settings.get', {});
  const page = (id: 'general' | 'models' | 'access' | 'mcp', content: ReactNode) => ({
    id,
    label: t[id],
    content: <Scroller width="narrow">{content}</Scroller>,
  });
  return (
    <Page title={t.title}>
      <Tabs
        label={t.title}
        selected={section}
        onSelect={(id) => go('settings', { section: id })}
        tabs={[
          // It waits for no hub: the logs are wanted most when the hub does not start.
          page(
            'general',
            <>
              <Appearance />
              <FiscalYear />
              <Records settings={query.data} />
            </>,
          ),
          page('models', <Loaded query={query}>{(settings) => <Models settings={settings} />}</Loaded>),
          page(
            'access',
            <>
              <Loaded query={query}>{(settings) => <Http settings={settings} />}</Loaded>
              <Tokens />
              <Clients />
            </>,
          ),
          page('mcp', <Snippets />),
        ]}
      />
    </Page>
  );
}

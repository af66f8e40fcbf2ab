import './settings.css';
import type { ComponentType } from 'react';
import type { Settings } from '../../runtime/contracts/calls/settings.ts';
import { go, route } from '../app/route.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Page, Scroller } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Clients } from './Clients.tsx';
import { Appearance, Records } from './General.tsx';
import { Http } from './Http.tsx';
import { Models } from './Models.tsx';
import { Snippets } from './Snippets.tsx';
import { settingsStrings } from './strings.ts';
import { Tokens } from './Tokens.tsx';

type Part = ComponentType<{ settings: Settings }>;

/** Each page, by the key of its title, with the parts that it shows. */
const PAGES: ['general' | 'models' | 'access' | 'mcp', Record<string, Part>][] = [
  ['general', { Appearance, Records }],
  ['models', { Models }],
  ['access', { Http, Tokens, Clients }],
  ['mcp', { Snippets }],
];

export default function SettingsView() {
  const t = useText(settingsStrings);
  const { section = 'general' } = useStore(route);
  const query = useCall('settings.get', {});
  const content = (parts: Record<string, Part>) => (
    <Loaded query={query}>
      {(settings) => (
        <Scroller width="narrow">
          {Object.entries(parts).map(([name, View]) => (
            <View key={name} settings={settings} />
          ))}
        </Scroller>
      )}
    </Loaded>
  );
  return (
    <Page title={t.title}>
      <Tabs
        label={t.title}
        selected={section}
        onSelect={(id) => go('settings', { section: id })}
        tabs={PAGES.map(([id, parts]) => ({ id, label: t[id], content: content(parts) }))}
      />
    </Page>
  );
}

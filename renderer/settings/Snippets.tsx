import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { desktop } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { JsonBlock } from '../ui/CodeBlock.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Section } from '../ui/Page.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Loaded } from '../ui/states.tsx';
import { RightsDialog } from './Clients.tsx';
import { accessStrings } from './strings.ts';

const NAMES: Record<string, string> = { 'claude-desktop': 'Claude Desktop', vscode: 'VS Code', cursor: 'Cursor' };

export function Snippets() {
  const t = useText(accessStrings);
  const lang = useLanguage();
  const setUps = useQuery({ queryKey: ['mcp.snippets'], queryFn: () => desktop('mcp.snippets', {}) });
  const clients = useCall('rights.list', {}).data;
  const [chosen, setChosen] = useState<string>();
  const [restricting, setRestricting] = useState(false);

  return (
    <Section title={t.snippets} hint={t.snippetsHint}>
      <Loaded query={setUps}>
        {({ snippets, warning }) => {
          const shown = snippets.find(({ client }) => client === chosen) ?? snippets[0];
          if (!shown) return null;
          const caller = `mcp:${shown.client}`;
          const rights = clients?.find(({ client }) => client === caller)?.rights ?? null;
          return (
            <>
              <Segmented
                label={t.client}
                segments={snippets.map(({ client }) => ({ value: client, label: NAMES[client] ?? client }))}
                value={shown.client}
                onChange={setChosen}
              />
              <p className="muted">{t.addTo(shown)}</p>
              <JsonBlock value={shown.snippet} />
              <Notice
                tone="warning"
                action={clients && <Button onPress={() => setRestricting(true)}>{t.restrictIt}</Button>}
              >
                {warning[lang]}
              </Notice>
              {restricting && <RightsDialog client={caller} rights={rights} onClose={() => setRestricting(false)} />}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

import './agents.css';
import './no-eval.ts';
import { HeartPulse, Plus } from 'lucide-react';
import { useState } from 'react';
import type { RegisteredAgent } from '../../runtime/contracts/calls/agents.ts';
import { hub } from '../hub/client.ts';
import { refresh, useCall } from '../hub/queries.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Page, Scroller, Section } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { attempt } from '../ui/toasts.ts';
import { AddAgentDialog } from './AddAgentDialog.tsx';
import { AgentDialog, Health, isOutside } from './AgentDialog.tsx';
import { descriptionOf } from './descriptions.ts';
import { HubMap } from './HubMap.tsx';
import { agentStrings } from './strings.ts';
import { Teams } from './Teams.tsx';

export default function AgentsView() {
  const t = useText(agentStrings);
  const agents = useCall('agents.list', {});
  return (
    <Page title={t.title}>
      <Tabs
        label={t.title}
        tabs={[
          { id: 'agents', label: t.title, content: <Loaded query={agents}>{(all) => <Agents agents={all} />}</Loaded> },
          { id: 'teams', label: t.teams, content: <Teams /> },
        ]}
      />
    </Page>
  );
}

function Agents({ agents }: { agents: RegisteredAgent[] }) {
  const t = useText(agentStrings);
  const [openId, setOpenId] = useState<string>();
  const [adding, setAdding] = useState(false);
  const opened = agents.find(({ id }) => id === openId);
  const check = () => attempt(() => hub.call('agents.list', { check: true }).then(() => refresh('agents')));
  const tools = (
    <>
      {agents.some(isOutside) && <IconButton icon={HeartPulse} label={t.check} onPress={check} />}
      <Button icon={Plus} onPress={() => setAdding(true)}>
        {t.add}
      </Button>
    </>
  );

  return (
    <Scroller>
      <Section title={t.map} hint={t.mapHint}>
        <HubMap agents={agents} />
      </Section>
      <Section title={t.cards} tools={tools}>
        <ul className="agent-cards">
          {agents.map((agent) => (
            <AgentTile key={agent.id} agent={agent} onOpen={() => setOpenId(agent.id)} />
          ))}
        </ul>
      </Section>
      {opened && <AgentDialog agent={opened} onClose={() => setOpenId(undefined)} />}
      {adding && <AddAgentDialog onClose={() => setAdding(false)} />}
    </Scroller>
  );
}

function AgentTile({ agent, onOpen }: { agent: RegisteredAgent; onOpen(): void }) {
  const t = useText(agentStrings);
  const lang = useLanguage();
  const { id, kind, card } = agent;
  return (
    <li className="card agent-tile stack">
      <div className="row">
        <h3 className="grow truncate">
          <button type="button" onClick={onOpen}>
            {card.name}
          </button>
        </h3>
        <Health agent={agent} />
      </div>
      <p className="muted grow">{descriptionOf(agent, lang)}</p>
      <p className="hint truncate">
        <code>{id}</code> · {t[kind]} · {t.skillCount({ count: card.skills.length })}
      </p>
    </li>
  );
}

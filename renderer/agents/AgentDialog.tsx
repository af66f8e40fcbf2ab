import type { AgentSkill } from '../../runtime/contracts/a2a.ts';
import type { RegisteredAgent } from '../../runtime/contracts/calls/agents.ts';
import { go } from '../app/route.ts';
import { hopsOf } from '../audit/hops.ts';
import { refreshSearches, useAuditNews } from '../audit/news.ts';
import { Outcome } from '../audit/Outcome.tsx';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { formatDuration, formatMoment } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { JsonBlock } from '../ui/CodeBlock.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { RemoveButton } from '../ui/ItemList.tsx';
import { Badge, type Tone } from '../ui/Notice.tsx';
import { Facts } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { descriptionOf } from './descriptions.ts';
import { agentStrings } from './strings.ts';
import { TryAgent } from './TryAgent.tsx';

const TONES: Record<RegisteredAgent['health'], Tone> = { up: 'good', down: 'danger', unknown: 'neutral' };
const SEARCHED_ENTRIES = 400;
const MOST_CALLS = 25;

export function isOutside({ kind }: RegisteredAgent): boolean {
  return kind === 'a2a' || kind === 'classic';
}

export function Health({ agent: { health } }: { agent: RegisteredAgent }) {
  return <Badge tone={TONES[health]}>{useText(agentStrings)[health]}</Badge>;
}

export function AgentDialog({ agent, onClose }: { agent: RegisteredAgent; onClose(): void }) {
  const t = useText(agentStrings);
  const lang = useLanguage();
  const { id, kind, card, url, last_seen: lastSeen } = agent;
  const remove = () => hub.call('agents.remove', { id });
  return (
    <Dialog title={card.name} size="drawer" onClose={onClose}>
      <div className="agent-summary stack">
        <p>{descriptionOf(agent, lang)}</p>
        <Facts
          facts={[
            [t.id, <code key="id">{id}</code>],
            [t.kind, t[kind]],
            [t.health, <Health key="health" agent={agent} />],
            lastSeen !== null && [t.lastSeen, formatMoment(lastSeen, lang)],
            url !== undefined && [t.address, <code key="url">{url}</code>],
          ]}
        />
      </div>
      <Tabs
        label={card.name}
        panelClass="dialog-body"
        tools={isOutside(agent) && <RemoveButton name={id} consequence={t.removeConsequence} onRemove={remove} />}
        tabs={[
          { id: 'skills', label: t.skills, content: <Skills skills={card.skills} /> },
          { id: 'try', label: t.try, content: <TryAgent agent={agent} /> },
          { id: 'calls', label: t.calls, content: <RecentCalls id={id} /> },
          { id: 'json', label: t.json, content: <JsonBlock value={card} /> },
        ]}
      />
    </Dialog>
  );
}

function Skills({ skills }: { skills: AgentSkill[] }) {
  return (
    <ul className="list">
      {skills.map(({ id, name, description, tags, examples }) => (
        <li key={id} className="skill stack">
          <div className="row">
            <h3 className="grow">{name}</h3>
            <code className="muted">{id}</code>
          </div>
          <p className="muted">{description}</p>
          {examples.map((example) => (
            <blockquote key={example}>{example}</blockquote>
          ))}
          <div className="row wrap">
            {tags.map((tag) => (
              <Badge key={tag}>{tag}</Badge>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function RecentCalls({ id }: { id: string }) {
  const t = useText(agentStrings);
  const lang = useLanguage();
  const recent = useCall('audit.search', { agent: id, limit: SEARCHED_ENTRIES });
  useAuditNews(refreshSearches);
  return (
    <Loaded query={recent}>
      {({ entries }) => {
        const calls = hopsOf(entries).filter(({ recipient }) => recipient === id);
        if (calls.length === 0) return <p className="muted">{t.noCalls}</p>;
        return calls.slice(0, MOST_CALLS).map((call) => (
          <button
            key={call.id}
            type="button"
            className="option recent-call"
            onClick={() => go('audit', { trail: { correlation_id: call.correlationId } })}
          >
            <span className="muted">{formatMoment(call.timestamp, lang)}</span>
            <span className="truncate">{call.sender}</span>
            <code className="grow truncate">{call.action}</code>
            {call.ms !== undefined && <span className="muted">{formatDuration(call.ms, lang)}</span>}
            <Outcome outcome={call.outcome} />
          </button>
        ));
      }}
    </Loaded>
  );
}

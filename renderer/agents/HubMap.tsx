// The hub as a picture: callers on the left, services on the right, agents below, and the broker between them all.
import { useEffect, useState } from 'react';
import type { RegisteredAgent } from '../../runtime/contracts/calls/agents.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { clipText, textWidth } from '../ui/textWidth.ts';
import { useWidth } from '../ui/useWidth.ts';
import { agentStrings } from './strings.ts';

const LIT_MS = 900;
const HEIGHT = 216;
const BROKER_Y = 68;
const AGENTS_Y = 184;
const NODE_HEIGHT = 30;
const SIDE_STEP = 38;
const MOST_CALLERS = 3;
const NARROWEST_AGENT = 64;

interface Party {
  id: string;
  label: string;
  isDown?: boolean;
}

interface Node extends Party {
  x: number;
  y: number;
  room: number;
}

/** The parties that have just sent or received a message. */
function useBusyParties(): ReadonlySet<string> {
  const [busy, setBusy] = useState<ReadonlySet<string>>(new Set());
  useEffect(() => {
    const timers = new Map<string, ReturnType<typeof setTimeout>>();
    const show = () => setBusy(new Set(timers.keys()));
    const unsubscribe = hub.subscribe('audit', ({ entry }) => {
      for (const party of [entry.sender, entry.recipient]) {
        const wasBusy = timers.has(party);
        const rest = () => timers.delete(party) && show();
        clearTimeout(timers.get(party));
        timers.set(party, setTimeout(rest, LIT_MS));
        if (!wasBusy) show();
      }
    });
    return () => {
      unsubscribe();
      for (const timer of timers.values()) clearTimeout(timer);
    };
  }, []);
  return busy;
}

function column(parties: Party[], x: number, room: number): Node[] {
  return parties.map((party, place) => ({
    ...party,
    x,
    room,
    y: BROKER_Y + (place - (parties.length - 1) / 2) * SIDE_STEP,
  }));
}

function row(parties: Party[], width: number): Node[] {
  const step = width / parties.length;
  return parties.map((party, place) => ({ ...party, x: step * (place + 0.5), y: AGENTS_Y, room: step - 6 }));
}

function pathTo({ x, y }: Node, middle: number): string {
  const [halfX, halfY] = [(x + middle) / 2, (y + BROKER_Y) / 2];
  const bends = y === AGENTS_Y ? `${middle} ${halfY} ${x} ${halfY}` : `${halfX} ${BROKER_Y} ${halfX} ${y}`;
  return `M ${middle} ${BROKER_Y} C ${bends} ${x} ${y}`;
}

export function HubMap({ agents }: { agents: RegisteredAgent[] }) {
  const t = useText(agentStrings);
  const [box, width] = useWidth();
  const busy = useBusyParties();
  const services = useCall('hub.status', {}).data?.services;
  const clients = useCall('rights.list', {}).data?.map(({ client }) => ({ id: client, label: client })) ?? [];

  const atMost = (parties: Party[], most: number): Party[] =>
    parties.length <= most
      ? parties
      : [...parties.slice(0, most - 1), { id: '', label: t.more({ count: parties.length - most + 1 }) }];
  const workers = agents.map(({ id, health }) => ({ id, label: id, isDown: health === 'down' }));
  const callers = [
    { id: 'user', label: t.you },
    ...clients.filter(({ id }) => !agents.some((agent) => agent.id === id)),
  ];
  const served = [
    { id: 'mcp', label: t.lake, isDown: services?.lake === 'down' },
    { id: 'model', label: t.model, isDown: services?.model === 'down' },
  ];
  const nodes = [
    ...column(atMost(callers, MOST_CALLERS), width * 0.17, width * 0.3),
    ...column(served, width * 0.83, width * 0.3),
    ...row(atMost(workers, Math.max(2, Math.floor(width / NARROWEST_AGENT))), width),
  ];
  const broker = { id: 'broker', label: t.broker, x: width / 2, y: BROKER_Y, room: width * 0.3 };

  return (
    <div className="card hub-map">
      <div ref={box}>
        {width > 0 && (
          <svg width={width} height={HEIGHT} role="img" aria-label={t.map}>
            {nodes.map((node) => (
              <path key={`${node.x} ${node.y}`} d={pathTo(node, broker.x)} data-busy={busy.has(node.id) || undefined} />
            ))}
            {[...nodes, broker].map((node) => (
              <NodeView key={`${node.x} ${node.y}`} node={node} isBusy={busy.has(node.id)} isHub={node === broker} />
            ))}
          </svg>
        )}
      </div>
    </div>
  );
}

function NodeView({ node, isBusy, isHub }: { node: Node; isBusy: boolean; isHub: boolean }) {
  const text = clipText(node.label, node.room - 12);
  const width = Math.min(node.room, Math.max(node.y === AGENTS_Y ? 96 : 140, textWidth(text) + 28));
  return (
    <g
      transform={`translate(${Math.round(node.x)} ${node.y})`}
      data-party={node.id}
      data-hub={isHub || undefined}
      data-busy={isBusy || undefined}
      data-down={node.isDown || undefined}
    >
      <rect x={-width / 2} y={-NODE_HEIGHT / 2} width={width} height={NODE_HEIGHT} rx={8} />
      <text y={4} textAnchor="middle">
        {text}
      </text>
    </g>
  );
}

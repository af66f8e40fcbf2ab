import { X } from 'lucide-react';
import type { AuditFilter, AuditOutcome } from '../../runtime/contracts/audit.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { createStore, useStore } from '../store.ts';
import { IconButton } from '../ui/Button.tsx';
import { named, SearchBox, SelectField, TextField } from '../ui/fields.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { auditStrings, outcomeStrings } from './strings.ts';

const UNFILTERED = { text: '', agent: '', outcome: '' as AuditOutcome | '', since: '', until: '' };
const HUB_PARTIES = ['user', 'mcp', 'model', 'broker'];

/** It outlives a look at a trail. */
const typed = createStore(UNFILTERED);

/** The reader's days are local, and the log's are not. */
function momentOf(day: string, time: string): string | undefined {
  const moment = new Date(`${day}T${time}`);
  return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString();
}

export function useFilter(): AuditFilter {
  const { text, agent, outcome, since, until } = useDebounced(useStore(typed));
  return {
    text: text.trim() || undefined,
    agent: agent || undefined,
    outcome: outcome || undefined,
    since: momentOf(since, '00:00:00'),
    until: momentOf(until, '23:59:59.999'),
  };
}

export function Filters() {
  const t = useText(auditStrings);
  const outcomes = Object.entries(useText(outcomeStrings)) as [AuditOutcome, string][];
  const values = useStore(typed);
  const agents = useCall('agents.list', {}).data?.map(({ id }) => id) ?? [];
  const clients = useCall('rights.list', {}).data?.map(({ client }) => client) ?? [];
  const parties = named([...new Set([...HUB_PARTIES, ...agents, ...clients])]);
  const bind = <Name extends keyof typeof values>(name: Name) => ({
    value: values[name],
    onChange: (value: (typeof values)[Name]) => typed.set({ ...values, [name]: value }),
  });

  return (
    <search className="toolbar audit-filters">
      <SearchBox label={t.search} {...bind('text')} />
      <SelectField bare label={t.agent} choices={[['', t.anyAgent], ...parties]} {...bind('agent')} />
      <SelectField bare label={t.outcome} choices={[['', t.anyOutcome], ...outcomes]} {...bind('outcome')} />
      <div className="row">
        <TextField bare label={t.since} title={t.since} type="date" {...bind('since')} />
        <span className="muted">–</span>
        <TextField bare label={t.until} title={t.until} type="date" {...bind('until')} />
      </div>
      {Object.values(values).some(Boolean) && (
        <IconButton icon={X} label={t.clear} onPress={() => typed.set(UNFILTERED)} />
      )}
    </search>
  );
}

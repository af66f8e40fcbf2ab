// The pages of a team's form.
import { BUILT_IN_WORKERS, OUTSIDE_AGENTS, TEAM_TOOLS } from '../../runtime/contracts/team.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { CheckboxGroup, type Choice, SelectField, Switch, TextArea, TextField } from '../ui/fields.tsx';
import type { Fields } from '../ui/useFields.ts';
import { teamStrings } from './strings.ts';
import type { TeamForm } from './teamForm.ts';

const SWITCHES = ['memory', 'handoff_messages', 'handback_messages', 'stream', 'verbose'] as const;

export function Workers({ values, bind, change }: Fields<TeamForm>) {
  const t = useText(teamStrings);
  const agents = useCall('agents.list', {}).data ?? [];
  const others = agents.filter(({ id, kind }) => kind !== 'built-in' && id !== values.name).map(({ id }) => id);
  // A worker that has gone stays on offer while the team names it, so that it can be taken off.
  const ids = new Set([...BUILT_IN_WORKERS, ...others, OUTSIDE_AGENTS, ...values.workers]);
  const workers = [...ids].map((id): Choice<string> => [id, id === OUTSIDE_AGENTS ? t.outside : id]);
  return (
    <>
      <CheckboxGroup label={t.workers} choices={workers} {...bind('workers')} />
      <CheckboxGroup label={t.tools} choices={TEAM_TOOLS.map((tool) => [tool, tool])} {...bind('tools')} />
      <Switch label={t.router} hint={t.routerHint} checked={values.router} onChange={(router) => change({ router })} />
    </>
  );
}

export function Prompts({ bind }: Fields<TeamForm>) {
  const t = useText(teamStrings);
  const installed = useCall('models.list', {}).data?.filter((model) => model.installed) ?? [];
  const models: Choice<string>[] = [['', t.fromSettings], ...installed.map(({ id, name }) => [id, name] as const)];
  return (
    <>
      <div className="columns">
        <SelectField label={t.model} choices={models} {...bind('model')} />
        <SelectField label={t.fallback} choices={models} {...bind('fallback_model')} />
      </div>
      <TextArea label={t.systemPrompt} {...bind('system_prompt')} />
      <TextArea label={t.userPrompt} hint={t.userPromptHint({ placeholder: '{input}' })} {...bind('user_prompt')} />
    </>
  );
}

export function Conduct({ values, bind, change }: Fields<TeamForm>) {
  const t = useText(teamStrings);
  return (
    <>
      <div className="columns">
        <TextField label={t.iterations} type="number" min={1} max={100} {...bind('max_iterations')} />
        <TextField label={t.timeLimit} type="number" min={0} step="any" {...bind('time_limit_seconds')} />
        <TextField label={t.context} hint={t.contextHint} type="number" min={-1} {...bind('context_messages')} />
      </div>
      {SWITCHES.map((name) => (
        <Switch key={name} label={t[name]} checked={values[name]} onChange={(isOn) => change({ [name]: isOn })} />
      ))}
    </>
  );
}

export function Schemas({ bind }: Fields<TeamForm>) {
  const t = useText(teamStrings);
  return (['state_schema', 'output_schema'] as const).map((name) => (
    <TextArea key={name} label={t[name]} hint={t.schemaHint} code {...bind(name)} />
  ));
}

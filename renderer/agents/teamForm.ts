// A team as its form holds it, where numbers and schemas are text until it is saved.
import { VentanaError } from '../../runtime/contracts/errors.ts';
import type { JsonSchema, Team } from '../../runtime/contracts/team.ts';
import type { Text } from '../i18n/strings.ts';
import type { teamStrings } from './strings.ts';

export type TeamForm = ReturnType<typeof formOf>;

export function formOf(name: string, team: Team) {
  const written = (schema: JsonSchema | null) => (schema ? JSON.stringify(schema, null, 2) : '');
  return {
    ...team,
    name,
    model: team.model ?? '',
    fallback_model: team.fallback_model ?? '',
    max_iterations: String(team.max_iterations),
    time_limit_seconds: String(team.time_limit_seconds),
    context_messages: String(team.context_messages),
    state_schema: written(team.state_schema),
    output_schema: written(team.output_schema),
  };
}

/** The hub checks the rest. A number that was left empty takes its default. */
export function teamOf({ name: _name, ...form }: TeamForm, t: Text<typeof teamStrings>): Partial<Team> {
  const number = (typed: string) => (typed.trim() === '' ? undefined : Number(typed));
  function schema(field: 'state_schema' | 'output_schema'): JsonSchema | null {
    try {
      return form[field].trim() === '' ? null : JSON.parse(form[field]);
    } catch {
      throw new VentanaError('invalid_team', t.notJson({ field: t[field] }));
    }
  }
  return {
    ...form,
    model: form.model || null,
    fallback_model: form.fallback_model || null,
    max_iterations: number(form.max_iterations),
    time_limit_seconds: number(form.time_limit_seconds),
    context_messages: number(form.context_messages),
    state_schema: schema('state_schema'),
    output_schema: schema('output_schema'),
  };
}

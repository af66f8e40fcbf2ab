// A team's shared state, which changes only by updates that leave it fitting its schema.
import { type JsonSchema, type SharedState, sharedState } from '../../contracts/team.ts';
import { type Check, checkOf, propertiesOf } from './schema.ts';

export class State {
  value: SharedState;
  readonly #check: Check;

  private constructor(value: SharedState, check: Check) {
    this.value = value;
    this.#check = check;
  }

  /** It starts from the schema's defaults, or from what the last turn left if that still fits. */
  static async of(schema: JsonSchema, kept: SharedState | undefined): Promise<State> {
    // Workers fill it in one after another, so no one update can be held to what the whole requires.
    const { required: _required, ...rules } = schema;
    const defaults = propertiesOf(schema).flatMap(([name, one]) => ('default' in one ? [[name, one.default]] : []));
    const state = new State(Object.fromEntries(defaults), await checkOf(rules, 'state_schema'));
    if (kept) state.update(kept);
    return state;
  }

  /** Its fields take the place of the state's. Says why, if it is refused. */
  update(fields: unknown): string | undefined {
    const given = sharedState.safeParse(fields);
    if (!given.success) return 'it must be an object';
    const next = { ...this.value, ...given.data };
    const fault = this.#check(next);
    if (fault === undefined) this.value = next;
    return fault;
  }
}

// The JSON Schemas that a user gives, for a team's state and for its output.
import type { ErrorObject } from 'ajv';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { JsonSchema } from '../../contracts/team.ts';

/** Says what is wrong with a value, if anything. */
export type Check = (value: unknown) => string | undefined;

function describe({ instancePath, message, params }: ErrorObject): string {
  const field = instancePath.slice(1).replaceAll('/', '.');
  const extra = params.additionalProperty === undefined ? '' : ` (${params.additionalProperty})`;
  return `${field} ${message}${extra}`.trim();
}

/** Ajv is loaded only when there is a schema: it takes longer than a plain question does. */
async function validatorFor({ $schema }: JsonSchema) {
  const options = { strict: false, validateFormats: false, logger: false } as const;
  const isOlderDraft = /draft-0\d/.test(String($schema));
  return isOlderDraft
    ? new (await import('ajv')).Ajv(options)
    : new (await import('ajv/dist/2020.js')).Ajv2020(options);
}

/** `field` names the schema in the error, if it is not a valid one. */
export async function checkOf(schema: JsonSchema, field: string): Promise<Check> {
  const ajv = await validatorFor(schema);
  const { $schema: _draft, $async: _async, ...rules } = schema;
  const invalid = (why: string) =>
    new VentanaError('invalid_schema', {
      en: `${field}: not a valid JSON Schema: ${why}`,
      es: `${field}: no es un JSON Schema válido: ${why}`,
    });
  const [fault] = ajv.validateSchema(rules) ? [] : (ajv.errors ?? []);
  if (fault) throw invalid(describe(fault));
  try {
    const fits = ajv.compile(rules);
    return (value) => (fits(value) ? undefined : fits.errors?.map(describe).join('; '));
  } catch (error) {
    throw invalid(errorInfo(error).message);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function propertiesOf({ properties }: JsonSchema): [name: string, schema: JsonSchema][] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([name, one]) => [name, isRecord(one) ? one : {}]);
}

// Restates a JSON Schema in the subset from which node-llama-cpp builds a grammar.
// What the grammar cannot say, such as a minimum or a pattern, is checked afterwards.
import type { GbnfJsonSchema } from 'node-llama-cpp';

type Schema = Record<string, unknown>;

const FORMATS = ['date', 'time', 'date-time'];

export function forGrammar(schema: Schema): GbnfJsonSchema {
  return restate(schema) as GbnfJsonSchema;
}

function restate(given: unknown): Schema {
  const schema = (typeof given === 'object' ? given : {}) as Schema;
  const { definitions, $defs = definitions, ...rest } = schema;
  return { ...restateShape(rest), ...($defs ? { $defs: restateEach($defs) } : {}) };
}

function restateShape(schema: Schema): Schema {
  const { anyOf, oneOf = anyOf, $ref, properties, items, format } = schema;
  const type = schema.type ?? (properties ? 'object' : items ? 'array' : 'string');
  if (typeof $ref === 'string') return { $ref: $ref.replace('#/definitions/', '#/$defs/') };
  if ('const' in schema) return { const: schema.const };
  if (schema.enum) return { enum: schema.enum };
  if (Array.isArray(oneOf)) return { oneOf: oneOf.map(restate) };
  if (Array.isArray(type)) return { oneOf: type.map((one) => restateShape({ ...schema, type: one })) };
  if (type === 'object') return { type, properties: restateEach(properties ?? {}) };
  if (type === 'array') return { type, items: restate(items), minItems: schema.minItems, maxItems: schema.maxItems };
  if (type !== 'string') return { type };
  if (FORMATS.includes(String(format))) return { type, format };
  return { type, minLength: schema.minLength, maxLength: schema.maxLength };
}

function restateEach(schemas: unknown): Schema {
  return Object.fromEntries(Object.entries(schemas as Schema).map(([name, schema]) => [name, restate(schema)]));
}

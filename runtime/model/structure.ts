// A grammar holds the model to a schema's shape, but not to all of its rules, and a server may ignore it altogether.
import { errorInfo } from '../contracts/errors.ts';
import { outputOffSchema, unusableSchema } from './problems.ts';

/** Gives the function that parses what a model wrote, and fails unless it fits the schema. */
export async function readerOf(schema: Record<string, unknown>): Promise<(text: string) => unknown> {
  const { Ajv2020 } = await import('ajv/dist/2020.js');
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const { $schema: _, ...rules } = schema;
  const fits = orFail(() => ajv.compile(rules), unusableSchema);
  return (text) => {
    const value = orFail(
      () => JSON.parse(text),
      () => outputOffSchema('it is not complete JSON'),
    );
    if (!fits(value)) throw outputOffSchema(ajv.errorsText(fits.errors));
    return value;
  };
}

function orFail<Result>(work: () => Result, problem: (why: string) => Error): Result {
  try {
    return work();
  } catch (error) {
    throw problem(errorInfo(error).message);
  }
}

// An answer's `output`, in the shape of a JSON Schema. Output that cannot fit is an error, never made up.
import type { Answer } from '../../../contracts/answer.ts';
import { VentanaError } from '../../../contracts/errors.ts';
import type { JsonSchema } from '../../../contracts/team.ts';
import { type AnswerFields, failureFields } from '../../kit/answers.ts';
import { type Job, modelsOf } from '../job.ts';
import { checkOf, isRecord } from '../schema.ts';
import { Copier } from './copy.ts';

const TASK = 'Fill in the JSON with values copied exactly from the text. Add nothing that the text does not say.';

function leavesOf(value: unknown): unknown[] {
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(leavesOf) : [value];
}

function isIn(text: string, value: unknown): boolean {
  if (typeof value === 'string') return value !== '' && text.toLowerCase().includes(value.toLowerCase());
  const written = text.match(/-?\d+(?:[.,]\d+)?/g) ?? [];
  return written.some((figure) => Number(figure.replace(',', '.')) === value);
}

/** An outside agent's prose has no columns to copy, so the model picks values out, each of which must be in it. */
async function pickedFromText(schema: JsonSchema, text: string, job: Job): Promise<unknown> {
  const system = [job.team.system_prompt, TASK].filter(Boolean).join('\n');
  const messages = [
    { role: 'system' as const, content: system },
    { role: 'user' as const, content: text },
  ];
  const filled = await job.incoming.hub
    .call('model.fill', { messages, schema, ...modelsOf(job) })
    .catch(() => undefined);
  return filled && !filled.stand_in && leavesOf(filled.value).every((leaf) => isIn(text, leaf))
    ? filled.value
    : undefined;
}

function unfit(fault: string, { columns = [], rows = [] }: AnswerFields): VentanaError {
  const names = columns.map(({ name }) => name).join(', ');
  return new VentanaError('output_unfit', {
    en: `The answer does not fit the output schema: ${fault}.${names && ` It has ${rows.length} row(s) of: ${names}.`}`,
    es: `La respuesta no encaja en el esquema de salida: ${fault}.${names && ` Tiene ${rows.length} fila(s) de: ${names}.`}`,
  });
}

/** Fails at once if the schema is not valid, before any work is done for it. */
export async function shaperOf(schema: JsonSchema): Promise<(answer: AnswerFields, job: Job) => Promise<AnswerFields>> {
  const faultIn = await checkOf(schema, 'schema');
  const fits = (value: unknown) => value !== undefined && faultIn(value) === undefined;
  return async (answer, job) => {
    // A report's own figure is its first: the total.
    const { columns, rows, formats } = answer.parts?.[0] && answer.report ? answer.parts[0] : answer;
    const source = { ...answer, columns, rows, formats };
    const copied = new Copier(source, job.input).fill(schema);
    let output = [answer.output, copied].find(fits);
    if (output === undefined && answer.engine === 'agent') output = await pickedFromText(schema, answer.text, job);
    if (fits(output)) return { ...answer, output: output as Answer['output'] };
    const fault = faultIn(answer.output ?? copied ?? null) ?? 'no value';
    return { ...answer, output: undefined, ...failureFields(unfit(fault, source), answer.lang) };
  };
}

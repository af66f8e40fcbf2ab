// The llm agent: a question to SQL, and rows to a sentence.
import type { Hop } from '../../contracts/caller.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { TrainedReader } from '../../contracts/reader.ts';
import { validate } from '../../contracts/validate.ts';
import type { Agent } from '../kit/agent.ts';
import type { Catalogs } from '../kit/catalogs.ts';
import {
  DESCRIBE_ROWS,
  describeRowsRequest,
  WRITE_SQL,
  type WriteSqlRequest,
  writeSqlRequest,
} from '../kit/exchanges.ts';
import { describe } from './describe.ts';
import { translate } from './translate.ts';

/** A model is a file or an address, so only the user names one: directly, or in a team's file. */
function refuseStrangersModel({ model, fallback }: WriteSqlRequest, { caller, sender }: Hop): void {
  const isStranger = caller.kind === 'outside' && sender === caller.id;
  if (isStranger && (model ?? fallback) !== undefined)
    throw new VentanaError('forbidden', 'Only the user may choose the model.');
}

export function llmAgent(id: string, catalogs: Catalogs, reader?: TrainedReader): Agent {
  return {
    id,
    name: 'LLM',
    description: "Turns a question about the user's data into SQL, and a query's rows into a sentence.",
    skills: [
      {
        id: WRITE_SQL,
        name: 'Write SQL',
        description:
          'Takes a question in Spanish or English and gives the SQL that answers it, with its reading, or says why it cannot. It does not run it.',
        tags: ['sql', 'text-to-sql', 'write', 'escribir'],
        examples: ['Total sales by month in 2024', '¿Qué producto se vendió más el año pasado?'],
        async run({ text, data }, incoming) {
          const request = validate(writeSqlRequest, { question: text, ...data });
          refuseStrangersModel(request, incoming.hop);
          const translation = await translate(request, { catalog: await catalogs.of(incoming), reader }, incoming);
          return { text: [translation.text, translation.sql].filter(Boolean).join('\n'), data: translation };
        },
      },
      {
        id: DESCRIBE_ROWS,
        name: 'Describe rows',
        description: 'Takes {lang, result: {columns, rows, truncated}} and gives a sentence and a fitting chart.',
        tags: ['sentence', 'chart', 'rows'],
        examples: [
          '{"lang": "en", "result": {"columns": [{"name": "total", "type": "DOUBLE"}], "rows": [[12.5]], "truncated": false}}',
        ],
        async run({ data }, incoming) {
          const description = describe(validate(describeRowsRequest, data), await catalogs.of(incoming));
          return { text: description.text, data: description };
        },
      },
    ],
  };
}

// A tool as outside clients are offered it.
import type { Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { validate } from '../../contracts/validate.ts';
import type { Visit } from './visit.ts';

export interface Offer {
  name: string;
  describe(): Tool;
  /** `report` tells the client what is going on, if it has asked to be told. */
  run(args: unknown, visit: Visit, report: (message: string) => void): Promise<object>;
}

interface Definition<Input extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: z.ZodObject;
  /** It may reach agents outside Ventana. */
  openWorld?: boolean;
  run(args: z.output<Input>, visit: Visit, report: (message: string) => void): object | Promise<object>;
}

/** With no `$schema`, as older clients refuse the current draft's. */
function jsonSchemaOf(schema: z.ZodObject): Tool['inputSchema'] {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest as Tool['inputSchema'];
}

export function offer<Input extends z.ZodObject>({
  input,
  output,
  run,
  openWorld = false,
  ...words
}: Definition<Input>): Offer {
  return {
    name: words.name,
    describe: () => ({
      ...words,
      inputSchema: jsonSchemaOf(input),
      outputSchema: jsonSchemaOf(output),
      annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: openWorld },
    }),
    run: async (args, visit, report) => run(validate(input, args), visit, report),
  };
}

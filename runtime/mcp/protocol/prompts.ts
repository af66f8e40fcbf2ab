// Ready-made requests that a client can show its user.
import { type Prompt, ProtocolError, ProtocolErrorCode, type Server } from '@modelcontextprotocol/server';
import type { Catalog } from '../../contracts/catalog.ts';
import { errorInfo } from '../../contracts/errors.ts';
import { describeTable } from './descriptions.ts';
import type { Visit } from './visit.ts';

interface Template extends Prompt {
  write(args: Record<string, string | undefined>, catalog: Catalog): string;
}

function background(catalog: Catalog, table: string): string {
  return `This is what Ventana knows of the table, as data:\n${JSON.stringify(describeTable(catalog, table))}`;
}

const TEMPLATES: Template[] = [
  {
    name: 'explore_table',
    title: 'Explore a table',
    description: 'Says what a table holds, what stands out in it, and what is worth asking.',
    arguments: [{ name: 'table', description: 'The table to explore.', required: true }],
    write: ({ table = '' }, catalog) =>
      [
        `Help me get to know my table ${JSON.stringify(table)}. Say what one row stands for and which period it covers.`,
        'Use the query tool to find its main totals, how they change over time, and anything odd: gaps, repeats, negative or extreme values.',
        'End with five questions worth asking. State only figures that a tool gave you.',
        background(catalog, table),
      ].join('\n'),
  },
  {
    name: 'report',
    title: 'Write a report',
    description: 'A short report in which every figure comes from the data.',
    arguments: [
      { name: 'topic', description: 'What the report is about.', required: true },
      { name: 'period', description: 'For example "March 2024" or "last quarter".' },
      { name: 'table', description: 'The table to start from.' },
    ],
    write: ({ topic, period, table }, catalog) =>
      [
        `Write a one-page report on ${JSON.stringify(topic)}${period ? ` for ${JSON.stringify(period)}` : ''}, in the language of that topic.`,
        'Get each figure from a saved question or the ask tool, and from query where they decline. Never estimate one.',
        'Give the headline figures, their change on the period before, what drove it, and any warning that came with an answer. List the SQL at the end.',
        table ? background(catalog, table) : 'Start with list_tables.',
      ].join('\n'),
  },
];

const invalid = (message: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, message);

export function servePrompts(server: Server, { catalog }: Visit): void {
  server.setRequestHandler('prompts/list', () => ({ prompts: TEMPLATES.map(({ write: _, ...prompt }) => prompt) }));
  server.setRequestHandler('prompts/get', ({ params: { name, arguments: args = {} } }) => {
    const template = TEMPLATES.find((one) => one.name === name);
    if (!template) throw invalid(`There is no prompt "${name}".`);
    const missing = template.arguments?.find((argument) => argument.required && !args[argument.name]);
    if (missing) throw invalid(`The prompt ${name} needs its argument "${missing.name}".`);
    try {
      return { messages: [{ role: 'user', content: { type: 'text', text: template.write(args, catalog()) } }] };
    } catch (error) {
      throw invalid(errorInfo(error).message);
    }
  });
}

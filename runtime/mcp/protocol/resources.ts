// What a client can read whole: the catalog, each table's description, the saved questions and the agents' cards.
import { ResourceNotFoundError, type Server } from '@modelcontextprotocol/server';
import { describeCatalog, describeSaved, describeTable } from './descriptions.ts';
import type { Visit } from './visit.ts';

const mimeType = 'application/json';
const TABLES = 'ventana://tables/';

interface Resource {
  uri: string;
  name: string;
  description: string;
  read(): unknown;
}

function resourcesOf({ catalog, incoming }: Visit): Resource[] {
  const tables = catalog().tables.map(({ name, rows, description }) => ({
    uri: TABLES + encodeURIComponent(name),
    name,
    description: description ?? `The columns, relations and measures of this table of ${rows} rows.`,
    read: () => describeTable(catalog(), name),
  }));
  return [
    {
      uri: 'ventana://catalog',
      name: 'catalog',
      description: 'Every table, with its columns, relations and measures.',
      read: () => describeCatalog(catalog()),
    },
    {
      uri: 'ventana://saved-questions',
      name: 'saved-questions',
      description: 'The questions that the user has checked, with their SQL and parameters.',
      read: () => describeSaved(catalog()),
    },
    {
      uri: 'ventana://agents',
      name: 'agents',
      description: "The A2A cards of Ventana's agents and teams.",
      read: async () => (await incoming.hub.call('agents.list', {})).map(({ id, kind, card }) => ({ id, kind, card })),
    },
    ...tables,
  ];
}

/** Clients differ in which characters they escape. */
function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

export function serveResources(server: Server, visit: Visit): void {
  server.setRequestHandler('resources/list', () => ({
    resources: resourcesOf(visit).map(({ read: _, ...resource }) => ({ ...resource, mimeType })),
  }));
  server.setRequestHandler('resources/templates/list', () => ({
    resourceTemplates: [
      { uriTemplate: `${TABLES}{table}`, name: 'table', description: 'What one table means.', mimeType },
    ],
  }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    const resource = resourcesOf(visit).find((one) => unescaped(one.uri) === unescaped(uri));
    if (!resource) throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, mimeType, text: JSON.stringify(await resource.read()) }] };
  });
}

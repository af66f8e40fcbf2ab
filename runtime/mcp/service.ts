// The MCP server: the only service that opens the lake.
import type { Service } from '../contracts/hub.ts';
import { openLake } from '../lake/lake.ts';
import { lakeTools } from './tools.ts';

export const lakeService: Service = async ({ home, hub, announce }) => {
  const lake = await openLake(home);
  const tools = lakeTools(lake, () => announce('catalog'));
  return {
    tools,
    calls: {
      // The SDK is loaded only once an outside client speaks.
      async 'mcp.serve'(exchange, incoming) {
        const { serveExchange } = await import('./protocol/exchange.ts');
        const catalog = () => lake.catalog(incoming.hop.rights);
        return serveExchange(exchange, { tools, incoming, catalog, mayAsk: exchange.mayAsk }, hub);
      },
    },
    close: () => lake.close(),
  };
};

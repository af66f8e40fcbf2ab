// The MCP server: the only service that opens the lake.
import type { Service } from '../contracts/hub.ts';
import { openLake } from '../lake/lake.ts';
import { lakeTools } from './tools.ts';

export const lakeService: Service = async ({ home, announce }) => {
  const lake = await openLake(home);
  return { tools: lakeTools(lake, () => announce('catalog')), close: () => lake.close() };
};

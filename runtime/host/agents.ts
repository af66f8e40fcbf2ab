// The agents may not open files, so the host hands them the trained reader.
import { agentsService } from '../agents/service.ts';
import type { Service } from '../contracts/hub.ts';
import { installedReader } from '../model/reader/installed.ts';

export const agentsWithReader: Service = (context) =>
  agentsService(context, installedReader(context.root, context.log));

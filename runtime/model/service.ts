// The model service. It starts with every hub, so llama.cpp, the downloader and the converter load only when needed.
import type { Service } from '../contracts/hub.ts';
import { Library } from './files/library.ts';
import { inferenceCalls } from './inference.ts';
import { managementCalls } from './management.ts';
import { Runner } from './runner.ts';

export const modelService: Service = async ({ root, log, announce }) => {
  const library = new Library(root);
  const runner = new Runner(log);
  return {
    calls: { ...inferenceCalls(library, runner), ...managementCalls(library, runner, () => announce('models')) },
    close: () => runner.close(),
  };
};

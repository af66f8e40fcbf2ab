import type { Feature } from '../core.ts';

export const agentsFeature: Feature = ({ registry }) => ({
  calls: {
    'agents.register': ({ agents }) => {
      registry.register(agents);
      return {};
    },
    'agents.list': (_, { signal }) => registry.list(signal),
  },
});

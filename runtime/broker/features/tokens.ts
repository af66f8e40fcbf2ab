import { VentanaError } from '../../contracts/errors.ts';
import type { Feature } from '../core.ts';
import { checkName } from '../names.ts';

export const tokensFeature: Feature = ({ store, registry, events }) => ({
  calls: {
    'tokens.list': () => store.tokens.list(),
    'tokens.create': async ({ name, scopes }, { signal }) => {
      const agents = await registry.list(signal);
      checkName(name, [...agents.map(({ id }) => id), ...store.tokens.list().map((token) => token.name)]);
      const created = store.tokens.create(name, [...new Set(scopes)]);
      events.changed('tokens');
      return created;
    },
    'tokens.revoke': ({ name }) => {
      if (!store.tokens.revoke(name)) {
        throw new VentanaError('unknown_token', {
          en: `There is no token "${name}".`,
          es: `No hay ningún token «${name}».`,
        });
      }
      // Or its holder would go on getting the user's questions.
      const { roster } = registry.outside;
      for (const agent of roster.all()) if (agent.registered_by === name) roster.remove(agent.id);
      events.changed('tokens');
      return {};
    },
  },
});

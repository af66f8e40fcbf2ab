// The calls over what the user keeps: settings, conversations and clients' rights.
import { VentanaError } from '../../contracts/errors.ts';
import type { Changeable } from '../../contracts/events.ts';
import type { Feature } from '../core.ts';

export const keptFeature: Feature = ({ store, events }) => {
  store.rights.onNewClient = () => events.changed('rights');

  function change(what: Changeable, apply: () => void): Record<string, never> {
    apply();
    events.changed(what);
    return {};
  }

  function rename(caller: string, id: string, title: string): void {
    if (store.conversations.rename(caller, id, title)) return;
    throw new VentanaError('unknown_conversation', {
      en: `There is no conversation "${id}".`,
      es: `No hay ninguna conversación «${id}».`,
    });
  }

  return {
    calls: {
      'settings.get': () => store.settings.get(),
      'settings.set': (settings) => {
        change('settings', () => store.settings.set(settings));
        return store.settings.get();
      },

      'conversations.list': ({ search = '', limit }, { hop }) => store.conversations.list(hop.caller.id, search, limit),
      'conversations.turns': ({ id, last }, { hop }) => store.conversations.turns(hop.caller.id, id, last),
      'conversations.append': ({ id, turn }, { hop }) =>
        change('conversations', () => store.conversations.append(hop.caller.id, id, turn)),
      'conversations.rename': ({ id, title }, { hop }) =>
        change('conversations', () => rename(hop.caller.id, id, title)),
      'conversations.delete': ({ id }, { hop }) =>
        change('conversations', () => store.conversations.delete(hop.caller.id, id)),

      'rights.list': () => store.rights.list(),
      'rights.set': ({ client, rights }) => change('rights', () => store.rights.set(client, rights)),
    },
  };
};

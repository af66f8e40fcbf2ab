import type { Feature } from '../core.ts';

export const auditFeature: Feature = ({ audit }) => ({
  calls: {
    'audit.search': (query) => audit.search(query),
    'audit.note': ({ action, body }, { hop }) => {
      audit.append({
        sender: hop.sender,
        recipient: 'broker',
        type: 'event',
        action,
        conversation_id: hop.conversationId,
        correlation_id: hop.correlationId,
        hop_id: hop.id,
        parent_id: null,
        caller: hop.caller.id,
        outcome: 'ok',
        ms: null,
        body,
      });
      return {};
    },
  },
});

import { defineStrings } from '../i18n/strings.ts';

export const boardStrings = defineStrings({
  title: ['Board', 'Panel'],
  empty: ['Nothing is pinned yet', 'Aún no has fijado nada'],
  emptyHint: [
    'Pin an answer and it stays here, computed again whenever the data changes.',
    'Fija una respuesta y se quedará aquí, recalculada cada vez que cambien los datos.',
  ],
  ask: ['Ask a question', 'Hacer una pregunta'],
  recompute: ['Recompute', 'Recalcular'],
  open: ['Open in a conversation', 'Abrir en una conversación'],
  trail: ['Show its trail', 'Ver su rastro'],
  earlier: ['Move earlier', 'Mover antes'],
  later: ['Move later', 'Mover después'],
  unpin: ['Unpin', 'Quitar del panel'],
  computedAt: ['Computed at {time}', 'Calculado a las {time}'],
});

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
  period: ['Period', 'Periodo'],
  periodHint: ['Such as “March 2025”', 'Por ejemplo, «marzo de 2025»'],
  clearPeriod: ['Leave each answer with its own period', 'Dejar cada respuesta con su periodo'],
  ownPeriod: ['Own period', 'Periodo propio'],
  keepPeriod: ['Keep its own period', 'Mantener su propio periodo'],
  followPeriod: ['Follow the board’s period', 'Seguir el periodo del panel'],
  update: ['Update {file}', 'Actualizar {file}'],
  otherWorkbook: ['Another workbook', 'Otro libro'],
  freeze: ['Freeze', 'Congelar'],
  freezeTitle: ['Freeze the board', 'Congelar el panel'],
  freezeHint: [
    'Every figure is kept as it is now, to export or to compare with the present later.',
    'Cada cifra se guarda tal como está, para exportarla o compararla más tarde con el presente.',
  ],
  closeOf: ['Close: {period}', 'Cierre: {period}'],
  frozenAs: ['Frozen as “{name}”', 'Congelado como «{name}»'],
  shown: ['Board to show', 'Panel que se muestra'],
  present: ['Present', 'Actual'],
});

export const frozenStrings = defineStrings({
  frozenAt: ['Frozen on {time}', 'Congelado el {time}'],
  discarding: [
    'Its figures are lost for good. Workbooks exported from it are not touched.',
    'Sus cifras se pierden para siempre. Los libros que se exportaron no se tocan.',
  ],
  same: [
    'Nothing has moved: the present gives the same {total} {total|figure|figures}.',
    'Nada ha cambiado: el presente da {total|la misma cifra|las mismas cifras} ({total}).',
  ],
  differ: [
    '{count} of {total} figures {count|has|have} changed since.',
    'Desde entonces {count|ha|han} cambiado {count} de {total} cifras.',
  ],
  lost: [
    '{lost} {lost|answer|answers} can no longer be computed.',
    'Ya no se {lost|puede|pueden} calcular {lost} {lost|respuesta|respuestas}.',
  ],
  since: ['Since it was frozen', 'Desde que se congeló'],
  loaded: ['{file} brought {now} {now|row|rows} to {table}.', '{file} ha traído {now} {now|fila|filas} a {table}.'],
  reduced: [
    '{file} had {frozen} {frozen|row|rows} in {table}, and now has {now}.',
    '{file} tenía {frozen} {frozen|fila|filas} en {table} y ahora tiene {now}.',
  ],
  defined: ['“{name}” is new: {now}', '«{name}» es nuevo: {now}'],
  redefined: ['“{name}” was {frozen}, and now is {now}', '«{name}» era {frozen} y ahora es {now}'],
  undefined: ['“{name}” is no longer defined.', '«{name}» ya no está definido.'],
  unchanged: ['Unchanged', 'Sin cambios'],
  changes: ['{count} {count|change|changes}', '{count} {count|cambio|cambios}'],
  changesIn: ['Changes in {title}', 'Cambios en {title}'],
  figure: ['Figure', 'Cifra'],
  frozen: ['Frozen', 'Congelada'],
  now: ['Now', 'Ahora'],
  points: ['{points} pp', '{points} p. p.'],
  difference: ['Difference', 'Diferencia'],
  firstChanges: [
    'The first {count} are shown. “ventana board compare --json” gives them all.',
    'Se muestran los {count} primeros. «ventana board compare --json» los da todos.',
  ],
});

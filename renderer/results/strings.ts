import { defineStrings } from '../i18n/strings.ts';

export const resultStrings = defineStrings({
  table: ['Result', 'Resultado'],
  noRows: ['No rows', 'Ninguna fila'],
  firstRows: ['First {count} rows; there are more', 'Primeras {count} filas; hay más'],
  sortedPart: ['only these are sorted', 'solo se ordenan estas'],
  loadMore: ['Load up to {count}', 'Cargar hasta {count}'],
  exportForAll: ['An export has them all', 'La exportación las incluye todas'],
  drillHint: ['Click a row to see what is behind it', 'Pulsa una fila para ver su detalle'],
});

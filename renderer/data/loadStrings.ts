import { defineStrings } from '../i18n/strings.ts';

/** Loading month after month. */
export const loadStrings = defineStrings({
  fits: ['It has the same columns as {tables}.', 'Tiene las mismas columnas que {tables}.'],
  addTo: ['Add to {table}', 'Añadir a {table}'],
  from: ['Replace from', 'Sustituir desde'],
  to: ['Replace to', 'Sustituir hasta'],
  periodHint: [
    'Leave both empty for the period that the file covers.',
    'Deja ambas vacías para el periodo que cubre el archivo.',
  ],
  replacePeriod: ['Replace that period', 'Sustituir ese periodo'],
  keepBoth: ['Keep both', 'Conservar ambas'],
  addAgain: ['Add them again', 'Añadirlas otra vez'],
  year: ['Year of the first month', 'Año del primer mes'],
  keepWide: ['Keep the months as columns', 'Conservar los meses como columnas'],

  totalsAgree: [
    'The rows add up to the file’s own {count|total|totals}.',
    'Las filas cuadran con {count|el total|los totales} del propio archivo.',
  ],
  totalsDiffer: [
    'The rows do not add up to the file’s own totals: {count} of {total} {count|differs|differ}.',
    'Las filas no cuadran con los totales del propio archivo: {count|difiere|difieren} {count} de {total}.',
  ],
  totalDiffers: [
    '{file}, line {line}, {column}: the file says {stated}, and its rows add up to {sum}.',
    '{file}, línea {line}, {column}: el archivo dice {stated} y sus filas suman {sum}.',
  ],

  loads: ['Loads', 'Cargas'],
  create: ['Created the table', 'Creó la tabla'],
  append: ['Added rows', 'Añadió filas'],
  replace_period: ['Replaced a period', 'Sustituyó un periodo'],
  undo: ['Undo', 'Deshacer'],
  undone: ['The import was undone', 'Se ha deshecho la importación'],
  undoTitle: ['Undo the load of {file}?', '¿Deshacer la carga de {file}?'],
  undoConsequence: [
    '{table} goes back to what it was before that load; if that load created it, it is deleted. The file is not touched.',
    '{table} vuelve a estar como antes de esa carga; si esa carga la creó, se elimina. El archivo no se toca.',
  ],
  origins: ['Where each row came from', 'De dónde viene cada fila'],
  originsHint: [
    'Search by any of its values, such as an invoice number or a date as 2025-03-31.',
    'Busca por cualquiera de sus valores, como un número de factura o una fecha escrita 2025-03-31.',
  ],
  search: ['Find a row', 'Buscar una fila'],
  file: ['File', 'Archivo'],
  line: ['Line', 'Línea'],
});

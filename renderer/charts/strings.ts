import { defineStrings } from '../i18n/strings.ts';

export const chartStrings = defineStrings({
  kind: ['Kind of chart', 'Tipo de gráfico'],
  figure: ['Figure', 'Cifra'],
  bars: ['Bars', 'Barras'],
  line: ['Line', 'Línea'],
  stacked: ['Stacked bars', 'Barras apiladas'],
  scatter: ['Scatter', 'Dispersión'],
  table: ['Table', 'Tabla'],
  described: ['{kind}: {y} by {x}', '{kind}: {y} por {x}'],
  rest: ['Mean of the rest', 'Media del resto'],
  averaged: [
    'Aggregated: each of these is the mean of {each} consecutive values, out of {total}.',
    'Agregado: cada valor es la media de {each} consecutivos, de un total de {total}.',
  ],
  restAveraged: [
    'Aggregated: the first {shown} are shown, then the mean of the other {rest}.',
    'Agregado: se muestran los {shown} primeros y la media de los otros {rest}.',
  ],
  largestSeries: [
    'Only the {shown} largest of {total} series are drawn.',
    'Solo se dibujan las {shown} series mayores de {total}.',
  ],
  binned: [
    'Aggregated: {total} points are grouped by closeness, and a larger dot stands for more of them.',
    'Agregado: los {total} puntos se agrupan por cercanía; a mayor tamaño, más puntos.',
  ],
  partial: [
    'Drawn from the first {count} rows only; the result has more.',
    'Dibujado solo con las primeras {count} filas; el resultado tiene más.',
  ],
  points: ['Mean of {count} points', 'Media de {count} puntos'],
});

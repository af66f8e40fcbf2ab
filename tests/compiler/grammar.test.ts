import { expect, test } from 'vitest';
import { thingOf } from '../../runtime/planner/explain/words/grammar.ts';

test.each([
  ['es', 'región', 'regiones', true],
  ['es', 'país', 'países', false],
  ['es', 'ciudad', 'ciudades', true],
  ['es', 'sede', 'sedes', true],
  ['es', 'artista', 'artistas', false],
  ['es', 'día', 'días', false],
  ['es', 'línea de pedido', 'líneas de pedido', true],
  ['es', 'precio unitario', 'precios unitarios', false],
  ['en', 'category', 'categories', false],
  ['en', 'movie', 'movies', false],
  ['en', 'species', 'species', false],
  ['en', 'status', 'statuses', false],
  ['en', 'order line', 'order lines', false],
  ['en', 'branch', 'branches', false],
])('in %s, one %s and many %s, from either', (lang, one, many, feminine) => {
  const thing = { one: { text: one, feminine }, many: { text: many, feminine } };
  expect([thingOf(one, lang), thingOf(many, lang)]).toMatchObject([thing, thing]);
});

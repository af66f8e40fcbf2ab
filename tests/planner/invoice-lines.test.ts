// A table of invoice lines that is named after the invoice, beside a table of customers.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openLake } from '../../runtime/lake/lake.ts';
import { importData } from '../../runtime/lake/transfers.ts';
import { compile } from '../../runtime/planner/compile/index.ts';
import { phrasesToLookUp, readQuestion } from '../../runtime/planner/index.ts';
import { buildTables } from '../../training/corpus/cases.ts';
import { scratchFolder } from '../support/scratch.ts';

// Forty invoices, ten days apart, each of three lines of about 100. Every fifth is cancelled.
const DATA = `
  CREATE TABLE clientes AS FROM (VALUES
    ('C1', 'Librería Faro', 'Lugo'), ('C2', 'Papeles Soto', 'Soria'), ('C3', 'Colegio Alba', 'Lugo'), ('C4', 'Kiosco Mar', 'Cádiz')
  ) t("Código", "Razón social", "Provincia");
  CREATE TABLE facturas AS SELECT 'F-' || (100 + n) AS "Nº Factura", DATE '2024-01-02' + 10 * n::INT AS "Fecha",
    'C' || (1 + n % 2) AS "Cod. Cliente", ['Papel', 'Tinta', 'Sobres'][1 + line] AS "Familia", 1 + (n + line) % 7 AS "Uds.",
    99.5 + line / 2 AS "Importe", 20.5 + line / 2 AS "IVA",
    ['Anulada', 'Cobrada', 'Cobrada', 'Pendiente', 'Cobrada'][1 + n % 5] AS "Estado"
    FROM range(40) a(n), range(3) b(line) ORDER BY n, line;`;

let lake;
beforeAll(async () => {
  const folder = scratchFolder();
  const { files, instance } = await buildTables(DATA, folder, 'stationer');
  instance.closeSync();
  lake = await openLake(join(folder, 'home'));
  await importData(lake, { paths: files.map((file) => join(folder, file)), mode: 'create', options: {} });
});
afterAll(() => lake.close());

async function ask(...questions) {
  const catalog = lake.catalog();
  let outcome;
  for (const question of questions) {
    const values = await lake.matchValues(phrasesToLookUp(question, catalog));
    outcome = readQuestion({ question, catalog, values, today: '2025-06-15', memory: outcome?.memory });
  }
  return outcome;
}

/** The rows of the answer, or of the first reading offered. */
async function rowsFor(...questions) {
  const { plan, memory } = await ask(...questions);
  return (await lake.query(compile(plan ?? memory.offered[0], lake.catalog()))).rows;
}

describe('an invoice is all the lines of its number', () => {
  test.each([
    ['¿Cuántas facturas emitimos en enero de 2024?', 3],
    ['Importe medio por factura', 300],
    ['average invoice amount', 300],
    ['¿Cuántas líneas hay en enero de 2024?', 9],
  ])('%s', async (question, figure) => {
    expect(await rowsFor(question)).toEqual([[figure]]);
  });

  test('a follow-up goes on counting lines', async () => {
    expect(await rowsFor('¿Cuántas líneas hay en 2025?', '¿y en enero de 2024?')).toEqual([[9]]);
  });
});

describe('"without" beside a total', () => {
  test.each([[['importe por cliente sin las anuladas']], [['importe por cliente', 'sin las anuladas']]])(
    'drops the rows, and keeps their customers: %s',
    async (questions) => {
      expect(await rowsFor(...questions)).toEqual([
        ['Librería Faro', 4800],
        ['Papeles Soto', 4800],
      ]);
    },
  );

  test('does not look for the rows that lack a tax', async () => {
    expect(await ask('cuánto facturamos en 2024 sin IVA')).toMatchObject({
      kind: 'decline',
      reason: { words: ['sin IVA'] },
    });
  });
});

test('customers are counted, and not what they bought', async () => {
  expect(await rowsFor('¿Cuántos clientes compraron en mayo de 2024?')).toEqual([[2]]);
});

test('a column of statuses is no province', async () => {
  expect(await rowsFor('Revenue by province')).toEqual([
    ['Lugo', 6000],
    ['Soria', 6000],
  ]);
});

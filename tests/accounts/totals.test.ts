// Figures that must not simply be added.
import { describe, expect, test } from 'vitest';
import { codesOf, openBooks } from './books.ts';

describe('a stock counted each month', () => {
  const { ask, answered, rowsOf } = openBooks({
    inventory: `date,product,stock
2024-12-31,Kettle,9
2024-12-31,Toaster,1
2025-01-31,Kettle,10
2025-01-31,Toaster,20
2025-02-28,Kettle,7
2025-02-28,Toaster,25
2025-04-30,Kettle,4
`,
  });

  test('takes its closing value, and says so', async () => {
    const answer = await answered('Total stock in Q1 2025');
    expect(answer.rows).toEqual([[32]]);
    expect(answer.reading).toContain("stock on the period's last date");
    expect(await rowsOf('Total stock')).toEqual([[4]]);
    expect(await rowsOf('Total stock in 2022')).toEqual([[null]]);
  });

  test("never adds a month's close to its year's", async () => {
    const { rows } = await ask('Total stock in 2025 vs January 2025');
    expect(rows.flat()).not.toContain(34);
  });

  test('closes each period of a series, of a comparison and of a product', async () => {
    expect(await rowsOf('Stock by quarter')).toEqual([
      ['2024-Q4', 10],
      ['2025-Q1', 32],
      ['2025-Q2', 4],
    ]);
    expect((await rowsOf('Total stock in 2025 vs 2024')).flat()).toEqual(expect.arrayContaining([4, 10]));
    expect(await rowsOf('Stock by product in Q1 2025')).toEqual([
      ['Toaster', 25],
      ['Kettle', 7],
    ]);
  });
});

describe('a statement with a running balance, newest first', () => {
  const { answered, rowsOf } = openBooks({
    extracto: `fecha,cuenta,importe,saldo
2025-03-20,Corriente,-30,120
2025-03-20,Corriente,50,150
2025-02-11,Ahorro,200,700
2025-02-02,Corriente,-900,100
2025-01-15,Ahorro,500,500
2025-01-05,Corriente,1000,1000
`,
  });

  test('adds the last row of each account, even of one that did not move', async () => {
    expect(await rowsOf('Saldo total en marzo de 2025')).toEqual([[820]]);
    expect(await rowsOf('Saldo por cuenta en enero de 2025')).toEqual([
      ['Corriente', 1000],
      ['Ahorro', 500],
    ]);
  });

  test('month by month it warns that an idle account is not carried', async () => {
    const answer = await answered('Saldo por mes');
    expect(answer.rows.map(([, balance]) => balance)).toEqual([1500, 800, 120]);
    expect(codesOf(answer)).toContain('balance_not_carried');
  });

  test('its movements are still added', async () => {
    expect(await rowsOf('Importe total')).toEqual([[820]]);
  });
});

describe('what only looks like a balance, and what does not look like one', () => {
  const { rowsOf, edit } = openBooks({
    invoices: 'invoice_id,date,balance\n1,2025-01-01,10\n2,2025-01-02,20\n3,2025-01-03,40\n',
    tanks: 'date,site,litres\n2025-01-31,North,5\n2025-01-31,South,6\n2025-02-28,North,7\n2025-02-28,South,8\n',
  });

  test("invoices' balances are added", async () => {
    expect(await rowsOf('Total balance of invoices')).toEqual([[70]]);
  });

  test('the user can say that a column closes, and that it does not', async () => {
    const litres = { target: 'column', table: 'tanks', column: 'litres' };
    await edit({ ...litres, aggregate: 'closing' });
    expect(await rowsOf('Total litres')).toEqual([[15]]);
    await edit({ ...litres, aggregate: 'sum' });
    expect(await rowsOf('Total litres')).toEqual([[26]]);
  });
});

describe('margins', () => {
  const { answered, rowsOf, edit } = openBooks({
    deals: `date,region,revenue,cost,margin_pct,fx_rate
2025-01-01,North,900,810,10,2
2025-01-02,North,100,50,50,2
2025-01-03,South,200,160,20,4
`,
  });
  const measure = (name, definition) => edit({ target: 'measure', table: 'deals', name, definition });

  test('a column of them is weighted by the amount', async () => {
    const answer = await answered('Average margin pct by region');
    expect(Object.fromEntries(answer.rows)).toEqual({ North: 14, South: 20 });
    expect(answer.reading).toContain('weighted by revenue');
  });

  test('one defined for a row divides sums, whereas a conversion is added', async () => {
    await measure('yield', '100 * (revenue - cost) / revenue');
    await measure('converted', 'revenue / fx_rate');
    expect(await rowsOf('Yield in January 2025')).toEqual([[15]]);
    expect(await rowsOf('Total converted')).toEqual([[550]]);
  });
});

describe('a margin that no column holds', () => {
  const { rowsOf } = openBooks({
    ventas:
      'fecha,zona,cantidad,precio,coste\n2025-01-01,Norte,9,100,90\n2025-01-02,Norte,1,100,50\n2025-01-03,Sur,2,100,80\n',
  });

  test.each(['Margen porcentual por zona', 'Profit margin by zona', 'Margin % by zona'])(
    '"%s" divides sums',
    async (question) => {
      expect(Object.fromEntries(await rowsOf(question))).toEqual({ Norte: 14, Sur: 20 });
    },
  );

  test('a bare "margen" is still money', async () => {
    expect(await rowsOf('Margen total')).toEqual([[180]]);
  });
});

describe('several currencies', () => {
  const { answered, rowsOf, edit, ask } = openBooks({
    sales: `date,customer,currency,amount,units,fee (EUR),duty (USD)
2025-01-01,Acme,EUR,100.5,1,1,1
2025-01-02,Borealis,EUR,300,2,1,1
2025-01-03,Acme,USD,50,3,1,1
2025-01-04,Cirrus,USD,20,4,1,1
2025-01-05,Cirrus,EUR,10,5,1,1
`,
  });

  test('are totalled apart, with a warning', async () => {
    const answer = await answered('Total amount');
    expect(Object.fromEntries(answer.rows)).toEqual({ EUR: 410.5, USD: 70 });
    expect(codesOf(answer)).toContain('currencies_apart');
  });

  test('are ranked apart', async () => {
    for (const question of ['Which customer has the highest amount?', 'Top customer by total amount']) {
      const rows = await rowsOf(question);
      expect(rows.map((row) => row.toSorted().join(' '))).toEqual(['300 Borealis EUR', '50 Acme USD']);
    }
  });

  test('leave alone one currency, and what is not money', async () => {
    expect(await rowsOf('Total amount with currency USD')).toEqual([[70]]);
    expect(await rowsOf('Total units')).toEqual([[15]]);
  });

  test('keep a report to one of them', async () => {
    const { text } = await ask('Write a report on the amount in January 2025');
    expect(text).toMatch(/410\.5/);
    expect(text).toContain('EUR');
    expect(text).not.toMatch(/480/);
  });

  test("are added only through the user's conversion", async () => {
    const measure = (name, definition) => edit({ target: 'measure', table: 'sales', name, definition });
    await expect(measure('charges', '"fee (EUR)" + "duty (USD)"')).rejects.toThrow('adds EUR to USD');
    await measure('takings', "amount * CASE WHEN currency = 'USD' THEN 0.5 ELSE 1 END");
    expect(await rowsOf('Total takings')).toEqual([[445.5]]);
  });
});

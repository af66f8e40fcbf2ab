import { marked } from 'marked';
import { beforeEach, describe, expect, test } from 'vitest';
import { amountOf, codesOf, csvOf, openOffice, SALES, workersIn } from './support.ts';

const office = await openOffice();
const { ask, hub, model } = office;
beforeEach(() => Object.assign(model, { calls: [], replies: {} }));

const money = (lang, value) =>
  value.toLocaleString(lang, { minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: 'always' });
const during =
  (start) =>
  ({ fecha }) =>
    fecha.startsWith(start);
const tableUnder = ({ report }, heading) => report.sections.find((section) => section.heading === heading).table.rows;
const render = async (answer, format) => (await hub.call('reports.render', { answer, format })).content;

/** The figures of a text that have decimals, which leaves out years and days. */
function figuresIn({ text, lang }) {
  const [thousands, point] = lang === 'es' ? ['.', ','] : [',', '.'];
  const written = text.match(new RegExp(`\\d[\\d${thousands}]*[${point}]\\d+`, 'g'));
  return written.map((figure) => Number(figure.replaceAll(thousands, '').replace(point, '.')));
}

describe('a report on a year', async () => {
  const spanish = await ask('Hazme un informe de las ventas de 2024');
  const english = await ask('Hazme un informe de las ventas de 2024 y tradúcelo al inglés');
  const [now, before] = ['2024', '2023'].map((year) => amountOf(during(year)));

  test('is researched, written and translated through the broker, with no model', async () => {
    expect([english.status, english.lang, workersIn(english)]).toEqual([
      'answered',
      'en',
      ['researcher', 'writer', 'translator'],
    ]);
    const trail = await office.trail(english);
    expect(trail).toContainEqual(expect.objectContaining({ sender: 'researcher', recipient: 'ventas' }));
    expect(trail.filter(({ type }) => type === 'model_call')).toEqual([]);
  });

  test('opens with the total against the year before', () => {
    const percent = ((100 * (now - before)) / before).toFixed(1);
    expect(english.report.summary[0].text).toBe(
      `In 2024, sales were ${money('en', now)}, ${percent}% more than in 2023 (${money('en', before)}).`,
    );
    expect(spanish.report.summary[0].text).toBe(
      `En 2024, las ventas fueron de ${money('es', now)}, un ${percent.replace('.', ',')} % más que en 2023 (${money('es', before)}).`,
    );
  });

  test('has the trend, the leaders and what accounts for the change', () => {
    const of = (product, year) => amountOf((row) => row.producto === product && during(year)(row));
    expect(tableUnder(english, 'Trend by month')[2]).toEqual(['Mar 2024', money('en', amountOf(during('2024-03')))]);
    expect(tableUnder(english, 'Leaders by product')[0].slice(0, 3)).toEqual([
      'Mesa',
      money('en', of('Mesa', '2024')),
      `${((100 * of('Mesa', '2024')) / now).toFixed(1)}%`,
    ]);
    const movers = tableUnder(english, 'What accounts for the change, by product');
    const moved = (product) => money('en', of(product, '2024') - of(product, '2023'));
    expect([movers[0], movers.at(-1)].map(([name, , , difference]) => [name, difference])).toEqual([
      ['Mesa', `+${moved('Mesa')}`],
      ['Espejo', moved('Espejo')],
    ]);
  });

  test('has no figure that is not a cell of one of its parts, whose SQL gives those cells again', async () => {
    const cells = english.parts.flatMap(({ rows }) => rows.flat()).map((cell) => Math.abs(cell));
    for (const figure of figuresIn(english))
      expect(
        cells.some((cell) => Math.abs(cell - figure) < 0.051),
        String(figure),
      ).toBe(true);
    for (const { sql, rows } of english.parts) expect((await hub.tool('query', { sql })).rows).toEqual(rows);
  });

  test('has the same figures in both languages', () => {
    expect(figuresIn(english)).toEqual(figuresIn(spanish));
    expect(figuresIn(english).length).toBeGreaterThan(40);
  });

  test('is saved with its charts and its SQL, and needs no other file', async () => {
    const page = await render(english, 'html');
    expect(page).toContain('<svg class="columns"');
    expect(page.match(/<li id="source-/g)).toHaveLength(english.parts.length);
    expect(page).not.toMatch(/<script|src=|href="[^#]|url\(/);
    expect(await render(spanish, 'markdown')).toContain(`\`\`\`sql\n${spanish.parts[0].sql}\n\`\`\``);
  });
});

test('a year that the data ends in is compared with the same days of the year before', async () => {
  const answer = await ask('Write a report on sales in 2025');
  const sameDays = amountOf(({ fecha }) => fecha >= '2024-01-01' && fecha <= '2024-06-14');
  expect(answer.text).toContain(`than from 1 January to 14 June 2024 (${money('en', sameDays)})`);
  expect(codesOf(answer)).toEqual(['period_partial']);
  expect(tableUnder(answer, 'Trend by month').at(-1)[0]).toBe('Jun 2025 (incomplete)');
  expect(answer.report.summary.find(({ text }) => text.startsWith('By month')).text).not.toContain('June');
});

test('the first year is compared with no other, and says so', async () => {
  const answer = await ask('Write a report on sales in 2023');
  expect(answer.report.caveats).toEqual([expect.stringContaining('period before (2022)')]);
  expect(tableUnder(answer, 'Q4 2023 against Q3 2023')[0][1]).toBe(money('en', amountOf(during('2023-1'))));
});

test('every part keeps the conditions of the request', async () => {
  const { parts, report } = await ask('Informe de las ventas de Mesa en Lugo en marzo de 2024');
  expect(parts[0].rows[0][0]).toBeCloseTo(
    amountOf((row) => during('2024-03')(row) && row.producto === 'Mesa' && row.tienda === 'Lugo'),
  );
  for (const { sql } of parts) expect(sql).toMatch(/^(?=.*'Mesa')(?=.*'Lugo')/s);
  expect(report.title).toMatch(/Mesa.*Lugo|Lugo.*Mesa/);
});

test('a condition that is not understood is named, and nothing is written', async () => {
  const answer = await ask('Hazme un informe de las ventas ecológicas de 2024 y tradúcelo al inglés');
  expect([answer.status, answer.reason.words, answer.report]).toEqual(['declined', ['ecológicas'], undefined]);
  expect(answer.team.steps.map(({ outcome }) => outcome)).toEqual(['declined', 'skipped', 'skipped']);
});

test('a request too particular to widen is written up as it was asked', async () => {
  const { parts, report } = await ask('Report on the top 2 products by amount in 2024');
  expect([parts.length, report.sections[0].table.rows.length]).toEqual([1, 2]);
});

test.each([
  ['Write a report on last quarter', 'Report on amount: Q1 2025'],
  ['Hazme un informe en inglés de las ventas de 2024', 'Sales report: 2024'],
  ['Hazme un informe', 'Informe de importe: del 1 de enero de 2023 al 14 de junio de 2025'],
  ['Analiza las ventas de 2024 y ponlo en un informe', 'Informe de ventas: 2024'],
])('"%s" gives "%s"', async (request, title) => {
  expect((await ask(request)).report.title).toBe(title);
});

test('two periods that are named are the ones compared', async () => {
  const answer = await ask('Report on sales in March 2025 versus March 2023');
  expect(tableUnder(answer, 'Key figures')[0].slice(1, 3)).toEqual(
    ['2025-03', '2023-03'].map((month) => money('en', amountOf(during(month)))),
  );
});

test('a period with no data gives no report', async () => {
  const answer = await ask('Informe de ventas de 2019');
  expect([answer.report?.sections ?? [], codesOf(answer)]).toEqual([[], ['period_outside_data']]);
});

test('"why" is declined, with what the data does show', async () => {
  const answer = await ask('Why did sales rise in 2024?');
  expect(answer).toMatchObject({
    status: 'declined',
    reason: { code: 'cause' },
    text: expect.stringContaining('Mesa (+'),
  });
});

test('a conversation goes from a question to its report, another period, a translation and a question', async () => {
  const next = (question) => ask(question, { conversation_id: 'talk' });
  await next('¿Cuánto facturamos en Lugo en 2024?');
  expect((await next('Haz un informe de eso')).report.title).toMatch(/Lugo: 2024$/);
  expect((await next('¿Y de 2023?')).report.title).toMatch(/Lugo: 2023$/);
  expect((await next('Ahora en inglés')).report.title).toMatch(/^Report .*Lugo: 2023$/);
  const { parts, rows } = await next('¿Cuánto facturamos en marzo de 2024?');
  expect(parts).toBeUndefined();
  expect((await next('Tradúcelo')).text).toContain(money('en', rows[0][0]));
  expect(model.calls).toEqual([]);
});

describe('free text', () => {
  const REQUEST = 'Translate into Spanish: we owe 1,200.50';

  test("is the model's, and is labelled", async () => {
    model.replies.generate = () => ({ text: 'Debemos 1.200,50', truncated: false });
    expect(await ask(REQUEST)).toMatchObject({
      status: 'draft',
      engine: 'model',
      text: 'Traducción automática de scripted, sin revisar: Debemos 1.200,50',
    });
  });

  test('is dropped if a figure changes', async () => {
    model.replies.generate = () => ({ text: 'Debemos 1.300,50', truncated: false });
    expect((await ask(REQUEST)).error.code).toBe('bad_translation');
  });

  test.each([
    ['Tradúcelo al inglés', 'nothing_to_translate'],
    ['Translate into French: hello', 'unknown_language'],
  ])('"%s" is declined', async (request, code) => {
    expect((await ask(request)).reason.code).toBe(code);
  });
});

describe('other data', () => {
  test('names from the data stay text, in Markdown and in HTML', async () => {
    const NAME = '<img src=x> | [a](b) *c*';
    const files = {
      'ventas.csv': csvOf(SALES.map((row) => ({ ...row, producto: row.producto === 'Mesa' ? NAME : row.producto }))),
    };
    const answer = await (await openOffice({ files })).ask('Write a report on sales in 2024');
    for (const page of [await render(answer, 'html'), marked.parse(answer.text)]) {
      expect(page).toContain('&lt;img src=x&gt; | [a](b) *c*</td>');
      expect(page).not.toContain('<img');
    }
  });

  test('across tables, each line counts once and takes the date of its order', async () => {
    const orders = Array.from({ length: 240 }, (_, i) => ({
      order_id: i + 1,
      customer_id: 1 + ((i * i) % 7),
      order_date: `${2023 + (i % 2)}-${String(1 + (Math.floor(i / 2) % 12)).padStart(2, '0')}-${String(1 + 3 * Math.floor(i / 24)).padStart(2, '0')}`,
    }));
    const lines = orders.flatMap(({ order_id }) =>
      [1, 2].map((n) => ({ line_id: order_id * 2 + n, order_id, quantity: n + (order_id % 3), price: 2.5 * n })),
    );
    const customers = [...'ABCDEFG'].map((letter, i) => ({ customer_id: i + 1, name: `Bakery ${letter}` }));
    const files = { 'orders.csv': csvOf(orders), 'order_lines.csv': csvOf(lines), 'customers.csv': csvOf(customers) };
    const answer = await (await openOffice({ files })).ask('Write a report on revenue in 2024');
    const amountFor = (isWanted) =>
      lines
        .filter(({ order_id }) => orders[order_id - 1].order_date >= '2024' && isWanted(orders[order_id - 1]))
        .reduce((sum, { quantity, price }) => sum + quantity * price, 0);
    expect(answer.parts[0].rows).toEqual([[amountFor(() => true)]]);
    expect(tableUnder(answer, 'Leaders by customer')).toContainEqual([
      'Bakery B',
      money(
        'en',
        amountFor(({ customer_id }) => customer_id === 2),
      ),
      expect.any(String),
    ]);
  });

  test('a table with no money and no dates is counted', async () => {
    const files = {
      'trees.csv': csvOf(
        Array.from({ length: 30 }, (_, i) => ({ kind: i % 3 ? 'Oak' : 'Elm', park: i % 2 ? 'North' : 'South' })),
      ),
    };
    const answer = await (await openOffice({ files })).ask('Write a report on the trees');
    expect(tableUnder(answer, 'Leaders by kind')).toEqual([
      ['Oak', '20', '66.7%'],
      ['Elm', '10', '33.3%'],
    ]);
  });

  test('where the data has reports of its own, a question about one is a question', async () => {
    const files = {
      'reports.csv': csvOf([
        { title: 'Soil', pages: 12 },
        { title: 'Water', pages: 30 },
      ]),
    };
    const answer = await (await openOffice({ files })).ask('Show the report with the highest pages');
    expect([answer.team, answer.rows[0]?.[0]]).toEqual([undefined, 'Water']);
  });
});

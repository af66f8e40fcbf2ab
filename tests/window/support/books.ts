// A small firm's books: its monthly files, its budget, and what they come to, worked out here in whole cents.
import ExcelJS from 'exceljs';

export interface Line {
  document: string;
  date: string;
  product: string;
  amount: number;
  discount: number;
}

/** Nobody budgeted for desks, and no rug was ever sold. */
const SOLD = ['Chairs', 'Desks', 'Lamps', 'Postage'];
const BUDGETED = ['Chairs', 'Lamps', 'Rugs'];
/** They run past the end of the fiscal year, as the sales do. */
const BUDGET_MONTHS = ['2025-02', '2025-03', '2025-04', '2025-05'];

const sum = (cents: number[]) => cents.reduce((total, one) => total + one, 0);

/** Every seventh line is a credit note, whose amount is written without a sign. */
export function linesOf(month: number): Line[] {
  return Array.from({ length: 56 }, (_, i) => ({
    document: `${i % 7 === 6 ? 'C' : 'F'}-${month}${String(i).padStart(3, '0')}`,
    date: `2025-0${month}-${String(1 + Math.floor(i / 2)).padStart(2, '0')}`,
    product: SOLD[i % SOLD.length],
    amount: 5000 + (((i + 3) * (month + 11) * 7919) % 140_000),
    discount: i % 3 === 0 ? 125 * (i % 11) : 0,
  }));
}

/** As a Spanish ledger exports it: a title, semicolons, decimal commas, days first, and its own total. */
export function ledgerFile(lines: Line[], stated = sum(lines.map(({ amount }) => amount))): string {
  const money = (cents: number) => (cents / 100).toLocaleString('de', { minimumFractionDigits: 2 });
  const rows = lines.map(({ document, date, product, amount, discount }) =>
    [document, date.split('-').reverse().join('/'), product, money(amount), money(discount)].join(';'),
  );
  const total = `Total;;;${money(stated)};${money(sum(lines.map(({ discount }) => discount)))}`;
  return ['Sales ledger', 'document;date;product;amount;discount', ...rows, total, ''].join('\r\n');
}

const budgeted = (product: string, month: string) =>
  100_000 * (BUDGETED.indexOf(product) + 4) + 2550 * Number(month.slice(5));

/** Months across the columns under a merged year, with a Total column and a Total row. */
export async function writeBudget(path: string): Promise<string> {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('budget');
  const row = (name: string, cents: number[]) => [name, ...[...cents, sum(cents)].map((one) => one / 100)];
  sheet.addRows([
    ['product', 2025, null, null, null, 'Total'],
    [null, 'Feb', 'Mar', 'Apr', 'May'],
    ...BUDGETED.map((product) =>
      row(
        product,
        BUDGET_MONTHS.map((month) => budgeted(product, month)),
      ),
    ),
    row(
      'Total',
      BUDGET_MONTHS.map((month) => sum(BUDGETED.map((product) => budgeted(product, month)))),
    ),
  ]);
  for (const range of ['A1:A2', 'B1:E1', 'F1:F2']) sheet.mergeCells(range);
  await book.xlsx.writeFile(path);
  return path;
}

/** Less discounts and credit notes, and without postage. */
export function netSales(lines: Line[], months: string[], product?: string): number {
  const counted = lines.filter(
    (line) =>
      months.includes(line.date.slice(0, 7)) &&
      line.product !== 'Postage' &&
      line.product === (product ?? line.product),
  );
  return (
    sum(counted.map(({ document, amount, discount }) => (document.startsWith('C') ? -1 : 1) * (amount - discount))) /
    100
  );
}

/** By product, in alphabetical order: net sales, budget, variance, and variance as a percentage of the budget. */
export function againstBudget(lines: Line[], months: string[]) {
  return ['Chairs', 'Desks', 'Lamps', 'Rugs'].map((product) => {
    const actual = netSales(lines, months, product);
    const budget = BUDGETED.includes(product) ? sum(months.map((month) => budgeted(product, month))) / 100 : 0;
    return [product, actual, budget, actual - budget, budget === 0 ? null : (100 * (actual - budget)) / budget];
  });
}

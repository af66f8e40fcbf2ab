// The table that a new home shows, so that there is something to ask before the first import.
import type { DuckDBConnection } from '@duckdb/node-api';
import { quoteText, tablePath } from './sql.ts';

export const SAMPLE_TABLE = 'ventas';

const PRICES = {
  Ratón: 19.9,
  Teclado: 45.5,
  Auriculares: 59,
  'Memoria USB': 12.75,
  Monitor: 229,
  'Cámara web': 64.9,
  Portátil: 899,
  Altavoz: 38.25,
  Impresora: 149,
  Tableta: 319,
};
const SALES = 3000;

/** Sales from the start of the year before last until today, so that "last month" always finds some. */
export async function createSample(connection: DuckDBConnection): Promise<void> {
  const products = Object.keys(PRICES);
  // Hashing the row's number gives the same draws on every machine.
  const draw = (salt: string) => `(md5_number_lower(range || '${salt}') % 10000 / 10000)`;
  await connection.run(`
    CREATE TABLE ${tablePath(SAMPLE_TABLE)} AS
    WITH draws AS (
      SELECT make_date(year(current_date) - 2, 1, 1) AS first_day,
             pow(${draw('day')}, 0.85) AS moment,
             1 + floor(pow(${draw('product')}, 1.4) * ${products.length})::INTEGER AS product,
             1 + floor(pow(${draw('units')}, 2) * 6)::INTEGER AS units
      FROM range(${SALES}))
    SELECT first_day + round(moment * (current_date - first_day))::INTEGER AS fecha,
           [${products.map(quoteText)}][product] AS producto,
           units AS cantidad,
           [${Object.values(PRICES)}][product]::DECIMAL(10, 2) AS precio
    FROM draws ORDER BY ALL`);
}

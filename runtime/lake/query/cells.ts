// DuckDB's values as the cells of a result.
import {
  type DuckDBDecimalValue,
  type DuckDBTimestampTZValue,
  DuckDBTimestampValue,
  DuckDBTypeId,
  type DuckDBValueConverter,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api';
import type { Cell } from '../../contracts/rows.ts';

const EXACT_DIGITS = 15;
const LARGEST_EXACT = 2n ** 53n;

function integerCell(value: bigint): Cell {
  return value >= -LARGEST_EXACT && value <= LARGEST_EXACT ? Number(value) : value.toString();
}

function decimalCell(decimal: DuckDBDecimalValue): Cell {
  const unit = 10n ** BigInt(decimal.scale);
  if (decimal.value % unit === 0n) return integerCell(decimal.value / unit);
  const digits = decimal.value.toString().replace(/^-|0+$/g, '');
  return digits.length > EXACT_DIGITS ? decimal.toString() : Number(decimal.toString());
}

/** The shortest number that is the same 32-bit float: 0.1, and not 0.10000000149. */
function floatCell(value: number): Cell {
  if (!Number.isFinite(value)) return null;
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return Number(value.toPrecision(9));
}

const isoTimestamp = (value: unknown) => String(value).replace(/ (?=\d)/, 'T');

export const toCell: DuckDBValueConverter<Cell> = (value, type) => {
  if (value === null) return null;
  if (typeof value === 'bigint') return integerCell(value);
  switch (type.typeId) {
    case DuckDBTypeId.DOUBLE:
      return Number.isFinite(value) ? (value as number) : null;
    case DuckDBTypeId.FLOAT:
      return floatCell(value as number);
    case DuckDBTypeId.DECIMAL:
      return decimalCell(value as DuckDBDecimalValue);
    case DuckDBTypeId.TIMESTAMP:
    case DuckDBTypeId.TIMESTAMP_S:
    case DuckDBTypeId.TIMESTAMP_MS:
    case DuckDBTypeId.TIMESTAMP_NS:
      return isoTimestamp(value);
    case DuckDBTypeId.TIMESTAMP_TZ: {
      const instant = new DuckDBTimestampValue((value as DuckDBTimestampTZValue).micros);
      return instant.isFinite ? `${isoTimestamp(instant)}Z` : String(instant);
    }
    case DuckDBTypeId.INTERVAL:
      return String(value);
    default:
      return JsonDuckDBValueConverter(value, type, toCell);
  }
};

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

/** Read once: in the bundle, each use of a CommonJS export goes through getters. */
const TYPES = DuckDBTypeId;
const EXACT_DIGITS = 15;
const LARGEST_EXACT_POWER = 22;
const LARGEST_EXACT = 2n ** 53n;

function integerCell(value: bigint): Cell {
  return value >= -LARGEST_EXACT && value <= LARGEST_EXACT ? Number(value) : value.toString();
}

function decimalCell(decimal: DuckDBDecimalValue): Cell {
  // Both numbers are exact, so their quotient is the nearest to the decimal.
  const scaled = Number(decimal.value);
  if (Math.abs(scaled) < 10 ** EXACT_DIGITS && decimal.scale <= LARGEST_EXACT_POWER)
    return scaled / 10 ** decimal.scale;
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
  if (typeof value === 'string') return value;
  switch (type.typeId) {
    case TYPES.DOUBLE:
      return Number.isFinite(value) ? (value as number) : null;
    case TYPES.FLOAT:
      return floatCell(value as number);
    case TYPES.DECIMAL:
      return decimalCell(value as DuckDBDecimalValue);
    case TYPES.TIMESTAMP:
    case TYPES.TIMESTAMP_S:
    case TYPES.TIMESTAMP_MS:
    case TYPES.TIMESTAMP_NS:
      return isoTimestamp(value);
    case TYPES.TIMESTAMP_TZ: {
      const instant = new DuckDBTimestampValue((value as DuckDBTimestampTZValue).micros);
      return instant.isFinite ? `${isoTimestamp(instant)}Z` : String(instant);
    }
    case TYPES.DATE:
    case TYPES.INTERVAL:
      return String(value);
    default:
      return JsonDuckDBValueConverter(value, type, toCell);
  }
};

// Random tables, written in random dialects, are read back with the same values.
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { read, rowsOf } from './kit.ts';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 4),
  numRuns: Number(process.env.FUZZ_RUNS ?? 60),
  endOnFailure: true,
};
const MONTHS = 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' ');
const WORDS = [
  'Café',
  'añejo',
  'Pérez, Ana',
  'a;b',
  'x|y',
  '12" vinyl',
  'two\nlines',
  "O'Neil",
  '=SUM(A1)',
  'C:\\tmp\\',
  'Óleo €',
  'tab\there',
];

const dialect = fc.record({
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
  addBOM: fc.boolean(),
  separator: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quoteAll: fc.boolean(),
  padding: fc.constantFrom('', '', ' '),
  marks: fc.constantFrom(['.', ''], ['.', ','], [',', ''], [',', '.'], [',', ' ']),
  negative: fc.constantFrom('-#', '-#', '(#)', '#-'),
  currency: fc.constantFrom('#', '#', '# €', '$#'),
  date: fc.constantFrom('Y-M-D', 'D/M/Y', 'M/D/Y', 'D.M.Y', 'D-M-Y', 'D de N de Y'),
  blank: fc.constantFrom('', '', 'NULL', 'n/a'),
  title: fc.constantFrom([], [], ['Informe de ventas'], ['Informe', '']),
  foot: fc.constantFrom([], [''], ['', '', 'Fuente: elaboración propia', '']),
  // A long file takes the quick way through the reader.
  copies: fc.constantFrom(1, 1, 1, 2500),
});

function writeNumber(plain, { marks: [decimal, thousands], negative }, dress = '#') {
  const [whole, fraction] = plain.replace('-', '').split('.');
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, thousands) + (fraction ? decimal + fraction : '');
  const dressed = dress.replace('#', () => digits);
  return plain.startsWith('-') ? negative.replace('#', () => dressed) : dressed;
}

function writeDate(iso, { date }) {
  const [Y, M, D] = iso.split('-');
  return date.replace(/[YMDN]/g, (part) => ({ Y, M, D, N: MONTHS[Number(M) - 1] })[part]);
}

const asMoney = (cents) =>
  cents.toString().replace(/^(-?)(\d+)$/, (_, sign, digits) => sign + digits.padStart(3, '0').replace(/\d\d$/, '.$&'));
const asDay = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);

/** Each kind's `telling` value is in every column of it, as a file that leaves a doubt cannot be read back. */
const KINDS = {
  text: { any: fc.constantFrom(...WORDS), telling: 'Añil', write: String },
  code: { any: fc.stringMatching(/^\d{5}$/), telling: '00420', write: String },
  integer: { any: fc.bigInt(-(10n ** 20n), 10n ** 20n).map(String), telling: '1234567', write: writeNumber },
  money: {
    any: fc.oneof(fc.bigInt(-99_999n, 999_999n), fc.bigInt(0n, 10n ** 19n)).map(asMoney),
    telling: '0.25',
    write: (value, style) => writeNumber(value, style, style.currency),
  },
  day: { any: fc.integer({ min: 0, max: 25_000 }).map(asDay), telling: '2024-03-25', write: writeDate },
};

const table = fc.array(fc.constantFrom(...Object.keys(KINDS)), { minLength: 1, maxLength: 5 }).chain((some) => {
  const kinds = ['day', ...some];
  const cells = kinds.map((kind, column) => (column === 0 ? KINDS[kind].any : fc.option(KINDS[kind].any)));
  return fc.record({ kinds: fc.constant(kinds), rows: fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 8 }) });
});

function writeFile(names, kinds, rows, style) {
  const field = (text) => {
    const needsQuotes = style.quoteAll || text.includes(style.separator) || /["\n]/.test(text);
    return needsQuotes ? `"${text.replaceAll('"', '""')}"` : style.padding + text + style.padding;
  };
  const written = rows.map((row) =>
    row.map((value, at) => (value === null ? style.blank : KINDS[kinds[at]].write(value, style))),
  );
  const body = [names, ...written].map((row) => row.map(field).join(style.separator));
  return iconv.encode([...style.title, ...body, ...style.foot].join(style.lineEnd), style.encoding, {
    addBOM: style.addBOM,
  });
}

test('a table is read back as it was written', async () => {
  await fc.assert(
    fc.asyncProperty(table, dialect, async ({ kinds, rows: some }, style) => {
      const names = kinds.map((kind, column) => `${kind} número ${column}`);
      const rows = [...Array(style.copies).fill(some).flat(), kinds.map((kind) => KINDS[kind].telling)];
      expect((await read(writeFile(names, kinds, rows, style))).names).toEqual(names);
      expect(JSON.stringify(await rowsOf('SELECT COLUMNS(*)::VARCHAR FROM data')).split('],[')).toEqual(
        JSON.stringify(rows).split('],['),
      );
    }),
    RUNS,
  );
});

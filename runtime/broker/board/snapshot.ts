// Computes every answer of a board from one state of the lake.
import { type SingleAnswer, singleAnswer } from '../../contracts/answer.ts';
import type { NamedPeriod, Pin, Snapshot, StatedDefinition } from '../../contracts/calls/board.ts';
import type { Catalog, Subset } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Hub } from '../../contracts/hub.ts';
import { requestOf } from '../../contracts/pins.ts';

const MAX_ROWS = 50_000;

/** A subset that holds in every question is written as the filter that it amounts to. */
function ruleOf({ use, definition }: Subset): string {
  return { named: definition, only: `WHERE ${definition}`, exclude: `WHERE NOT (${definition})` }[use];
}

function definitionsIn({ measures, tables, fiscalYearStart }: Catalog): StatedDefinition[] {
  return [
    ...measures
      .filter(({ origin }) => origin === 'user')
      .map(({ table, name, definition }) => ({ table, name, definition })),
    ...tables.flatMap(({ name: table, subsets = [] }) =>
      subsets.map((subset) => ({ table, name: subset.name, definition: ruleOf(subset) })),
    ),
    ...(fiscalYearStart ? [{ table: null, name: 'fiscal_year_start', definition: String(fiscalYearStart) }] : []),
  ];
}

/** In the language in which it was pinned, on which the names of its columns depend. */
async function answerTo(pin: Pin, period: NamedPeriod | null, hub: Hub): Promise<SingleAnswer> {
  const answer = await hub.ask({ ...requestOf(pin, period), max_rows: MAX_ROWS, remember: false });
  const fields = Object.entries(answer).filter(([field]) => field in singleAnswer.shape);
  return Object.fromEntries(fields) as SingleAnswer;
}

export async function takeSnapshot(pins: Pin[], period: NamedPeriod | null, hub: Hub): Promise<Snapshot> {
  const { version, catalog } = await hub.tool('get_catalog', {});
  const answered: Snapshot['pins'] = [];
  for (const pin of pins) answered.push({ ...pin, answer: await answerTo(pin, period, hub) });
  const { loads } = await hub.tool('list_loads', {});
  if ((await hub.tool('get_catalog', { known_version: version })).version !== version) {
    throw new VentanaError('data_changed', {
      en: 'The data changed while the board was being computed. Try again.',
      es: 'Los datos cambiaron mientras se calculaba el panel. Inténtalo de nuevo.',
    });
  }

  const read = new Set(answered.flatMap(({ answer }) => answer.versions?.data.map(({ table }) => table) ?? []));
  const isRead = ({ table }: { table: string | null }) => table === null || read.has(table);
  return {
    taken_at: new Date().toISOString(),
    period,
    pins: answered,
    loads: loads.filter(isRead),
    definitions: definitionsIn(catalog as Catalog).filter(isRead),
  };
}

/** Why an answer cannot stand for its pin, if it cannot. */
export function faultOf({ status, text, truncated, warnings }: SingleAnswer): string | undefined {
  if (status !== 'answered') return text;
  return truncated ? warnings.find(({ code }) => code === 'truncated')?.message : undefined;
}

/** What is frozen or exported will be taken for the whole board, so it is all or nothing. */
export function checkWhole({ pins }: Snapshot): void {
  if (pins.length === 0) {
    throw new VentanaError('board_empty', {
      en: 'Nothing is pinned to the board.',
      es: 'No hay nada fijado en el panel.',
    });
  }
  for (const { title, answer } of pins) {
    const fault = faultOf(answer);
    if (fault === undefined) continue;
    throw new VentanaError('board_incomplete', {
      en: `“${title}” has no whole answer, so nothing was done. ${fault}`,
      es: `«${title}» no tiene una respuesta completa, así que no se ha hecho nada. ${fault}`,
    });
  }
}

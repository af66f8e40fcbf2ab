// The board's calls.
import type { BoardExport, FrozenBoard } from '../../contracts/calls/board.ts';
import type { ValidCallParams } from '../../contracts/calls/index.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Hub } from '../../contracts/hub.ts';
import { type BoardStore, summaryOf } from '../../store/board.ts';
import type { Feature } from '../core.ts';
import { compareBoards } from './compare.ts';
import { sheetNamesOf } from './sheet-names.ts';
import { sheetsOf } from './sheets.ts';
import { checkWhole, takeSnapshot } from './snapshot.ts';

function frozenNamed(board: BoardStore, name: string): FrozenBoard {
  const frozen = board.frozen(name);
  if (frozen) return frozen;
  throw new VentanaError('unknown_frozen_board', {
    en: `No board is frozen as “${name}”.`,
    es: `No hay ningún panel congelado como «${name}».`,
  });
}

function checkNameIsFree(board: BoardStore, name: string): void {
  if (!board.frozenBoards().some((frozen) => frozen.name === name)) return;
  throw new VentanaError('frozen_board_exists', {
    en: `A board is already frozen as “${name}”, and it never changes. Choose another name.`,
    es: `Ya hay un panel congelado como «${name}», y no cambia nunca. Elige otro nombre.`,
  });
}

async function exportBoard(
  board: BoardStore,
  request: ValidCallParams<'board.export'>,
  hub: Hub,
): Promise<BoardExport> {
  const usual = board.get('workbook');
  const frozen = request.frozen === undefined ? undefined : frozenNamed(board, request.frozen);
  const path = request.path ?? (frozen ? undefined : usual?.path);
  if (path === undefined) {
    throw new VentanaError('export_path', {
      en: 'Name the .xlsx file to export the board to.',
      es: 'Indica el archivo .xlsx al que exportar el panel.',
    });
  }
  const snapshot = frozen ?? (await takeSnapshot(board.list(), request.period ?? board.get('period'), hub));
  checkWhole(snapshot);

  const isUsual = path === usual?.path;
  const lang = isUsual ? usual.lang : (request.lang ?? snapshot.pins[0]?.answer.lang ?? 'en');
  const names = sheetNamesOf(snapshot.pins, board.get('sheets'));
  const sheets = sheetsOf(snapshot, names, lang);
  await hub.tool('export_sheets', { path, sheets, overwrite: isUsual || request.overwrite });
  board.set('sheets', { ...board.get('sheets'), ...names });
  if (!frozen) board.set('workbook', { path, lang });
  return { path, sheets: sheets.map(({ name, table, rows }) => ({ name, table, rows: rows.length })) };
}

export const boardFeature: Feature = ({ store: { board }, events }) => {
  function change(apply: () => void): Record<string, never> {
    apply();
    events.changed('board');
    return {};
  }
  const present = (hub: Hub) => takeSnapshot(board.list(), board.get('period'), hub);

  return {
    calls: {
      'board.list': () => board.list(),
      'board.put': (pin) => change(() => board.put(pin)),
      'board.remove': ({ id }) => change(() => board.remove(id)),
      'board.order': ({ ids }) => change(() => board.order(ids)),
      'board.settings': () => ({ period: board.get('period'), workbook: board.get('workbook') }),
      'board.setPeriod': ({ period }) => change(() => board.set('period', period)),
      'board.snapshot': ({ frozen }, { hub }) => (frozen === undefined ? present(hub) : frozenNamed(board, frozen)),
      'board.frozen': () => board.frozenBoards(),
      'board.discard': ({ name }) => change(() => board.discard(frozenNamed(board, name).name)),

      async 'board.freeze'({ name }, { hub, hop }) {
        const done = board.frozenBy(hop.requestId);
        if (done) return done;
        const frozen = { name, ...(await present(hub)) };
        checkWhole(frozen);
        checkNameIsFree(board, name);
        change(() => board.freeze(frozen, hop.requestId));
        return summaryOf(frozen);
      },

      async 'board.compare'({ name }, { hub }) {
        const frozen = frozenNamed(board, name);
        return compareBoards(frozen, await takeSnapshot(frozen.pins, frozen.period, hub));
      },

      async 'board.export'(request, { hub }) {
        const written = await exportBoard(board, request, hub);
        events.changed('board');
        return written;
      },
    },
  };
};

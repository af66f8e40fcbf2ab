import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Table } from '../../runtime/contracts/catalog.ts';
import type { TracedRows } from '../../runtime/contracts/import.ts';
import { hub } from '../hub/client.ts';
import { useTool } from '../hub/queries.ts';
import { inputNames } from '../hub/saving.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatTimestamp } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import type { Result } from '../results/cells.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/Dialog.tsx';
import { SearchBox } from '../ui/fields.tsx';
import { ListRow, Scroller, Section } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { loadStrings } from './loadStrings.ts';
import { quoteName, rowsWithWords } from './sql.ts';

const SEARCH_PAUSE_MS = 300;

/** The imports that make up a table, and the way from any of its rows back to its file. */
export function Loads({ table }: { table: Table }) {
  return (
    <Scroller width="full">
      <History table={table.name} />
      <Origins table={table} />
    </Scroller>
  );
}

function History({ table }: { table: string }) {
  const t = useText(loadStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const [undoing, setUndoing] = useState<string>();
  return (
    <Loaded query={useTool('list_loads', { table })}>
      {({ loads }) => (
        <div className="list loads">
          {loads.toReversed().map(({ at, mode, inputs, rows, can_undo }, place) => (
            <ListRow
              key={[at, place].join()}
              title={inputNames(inputs)}
              hint={`${t[mode]} · ${formatTimestamp(at, lang)}`}
            >
              {can_undo && place === 0 && (
                <Button icon={Undo2} onPress={() => setUndoing(inputNames(inputs))}>
                  {t.undo}
                </Button>
              )}
              <span className="muted">{common.rows({ count: rows })}</span>
            </ListRow>
          ))}
          {undoing !== undefined && (
            <ConfirmDialog
              title={t.undoTitle({ file: undoing })}
              consequence={t.undoConsequence({ table })}
              label={t.undo}
              onConfirm={() => hub.tool('undo_load', { table })}
              onClose={() => setUndoing(undefined)}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}

function Origins({ table: { name, columns } }: { table: Table }) {
  const t = useText(loadStrings);
  const [search, setSearch] = useState('');
  const where = rowsWithWords(
    columns.map((column) => quoteName(column.name)),
    useDebounced(search, SEARCH_PAUSE_MS),
  );
  const traced = useTool('trace_rows', { table: name, where }, { keepPrevious: true });
  const tools = <SearchBox label={t.search} value={search} onChange={setSearch} />;
  return (
    <Section title={t.origins} hint={t.originsHint} tools={tools}>
      <div className="card origins">
        <Loaded query={traced}>{(rows) => <TracedTable traced={rows} />}</Loaded>
      </div>
    </Section>
  );
}

function TracedTable({ traced }: { traced: TracedRows }) {
  const t = useText(loadStrings);
  const result = useMemo((): Result => {
    const { columns, rows, origins } = traced;
    const places = origins.map((origin) =>
      origin ? [inputNames([{ path: origin.file, part: origin.part }]), origin.line] : [null, null],
    );
    return {
      ...traced,
      columns: [{ name: t.file, type: 'VARCHAR' }, { name: t.line, type: 'BIGINT' }, ...columns],
      rows: rows.map((row, at) => [...(places[at] ?? []), ...row]),
      formats: [{ style: 'text' }, { style: 'plain' }],
    };
  }, [traced, t]);
  return <ResultTable result={result} />;
}

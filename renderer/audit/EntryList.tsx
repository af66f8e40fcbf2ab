import { ArrowUp, ScrollText, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { AuditEntry, AuditFilter } from '../../runtime/contracts/audit.ts';
import { hub } from '../hub/client.ts';
import { formatDuration, formatMoment } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNotice } from '../ui/Notice.tsx';
import { Empty, Loading } from '../ui/states.tsx';
import { useWidth } from '../ui/useWidth.ts';
import { type GridColumn, VirtualGrid } from '../ui/VirtualGrid.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { createFeed } from './feed.ts';
import { gistOf } from './gist.ts';
import { useAuditNews } from './news.ts';
import { Outcome } from './Outcome.tsx';
import { auditStrings } from './strings.ts';

const ROOM_FOR_EVERY_COLUMN = 900;

interface EntryColumn extends GridColumn {
  cell(entry: AuditEntry): ReactNode;
  /** Left out of a narrow window. */
  optional?: boolean;
}

function useColumns(isNarrow: boolean): EntryColumn[] {
  const t = useText(auditStrings);
  const lang = useLanguage();
  const columns: EntryColumn[] = [
    {
      header: t.time,
      width: 140,
      cell: (entry) => <span className="muted">{formatMoment(entry.timestamp, lang)}</span>,
    },
    { header: t.parties, width: 180, cell: ({ sender, recipient }) => `${sender} → ${recipient}` },
    { header: t.action, width: 140, grows: isNarrow, cell: ({ action }) => <code>{action}</code> },
    { header: t.content, width: 200, grows: true, optional: true, cell: ({ body }) => gistOf(body, lang) },
    { header: t.outcome, width: 96, cell: ({ outcome }) => outcome !== 'sent' && <Outcome outcome={outcome} /> },
    {
      header: t.took,
      width: 96,
      numeric: true,
      optional: true,
      cell: ({ ms }) => ms !== null && <span className="muted">{formatDuration(ms, lang)}</span>,
    },
  ];
  return columns.filter(({ optional }) => !(optional && isNarrow));
}

export function EntryList({ filter }: { filter: AuditFilter }) {
  const [opened, setOpened] = useState<AuditEntry>();
  return (
    <>
      {/* A new filter starts the list afresh, but leaves open the entry that is being read. */}
      <Matches key={JSON.stringify(filter)} filter={filter} onOpen={setOpened} />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function Matches({ filter, onOpen }: { filter: AuditFilter; onOpen(entry: AuditEntry | undefined): void }) {
  const t = useText(auditStrings);
  const [feed] = useState(() => createFeed(hub, filter));
  const { entries, isBehind, error } = useStore(feed.state);
  const [box, width] = useWidth();
  const grid = useRef<HTMLDivElement>(null);
  const columns = useColumns(width < ROOM_FOR_EVERY_COLUMN);
  useEffect(() => void feed.catchUp(), [feed]);
  useAuditNews(feed.catchUp);

  function list(shown: AuditEntry[]) {
    if (shown.length > 0) {
      return (
        <VirtualGrid
          ref={grid}
          label={t.entries}
          columns={columns}
          count={shown.length}
          cell={(row, column) => shown[row] && columns[column]?.cell(shown[row])}
          onOpen={(row) => onOpen(shown[row])}
          onRange={feed.look}
        />
      );
    }
    if (Object.values(filter).some(Boolean)) return <Empty icon={SearchX} title={t.noMatches} />;
    return <Empty icon={ScrollText} title={t.empty} hint={t.emptyHint} />;
  }

  return (
    <div className="entry-list" ref={box}>
      <ErrorNotice error={error} onRetry={feed.catchUp} />
      {entries ? list(entries) : error === undefined && <Loading />}
      {isBehind && (
        <Button look="primary" icon={ArrowUp} onPress={() => grid.current?.scrollTo({ top: 0 })}>
          {t.newer}
        </Button>
      )}
    </div>
  );
}

import { Download, Pencil, RefreshCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Table } from '../../runtime/contracts/catalog.ts';
import { askAfresh } from '../ask/conversation.ts';
import { Suggestions } from '../ask/Suggestions.tsx';
import { hub } from '../hub/client.ts';
import { useCall, useTool } from '../hub/queries.ts';
import { useJob } from '../hub/useJob.ts';
import { commonStrings } from '../i18n/common.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { dataExports } from '../results/exports.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { ActionMenu, MoreMenu } from '../ui/ActionMenu.tsx';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/Dialog.tsx';
import { Badge, ErrorNotice } from '../ui/Notice.tsx';
import { Scroller } from '../ui/Page.tsx';
import { JobProgress, Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Columns } from './Columns.tsx';
import { TableDialog } from './DescribeDialogs.tsx';
import { ImportReport } from './ImportReport.tsx';
import { Loads } from './Loads.tsx';
import { loadStrings } from './loadStrings.ts';
import { CopyButton, LiveNote } from './sources/LiveTable.tsx';
import { quoteName } from './sql.ts';
import { dataStrings } from './strings.ts';

const FIRST_ROWS = 1000;

export function TableView({ table }: { table: Table }) {
  const t = useText(dataStrings);
  const common = useText(commonStrings);
  const { loads } = useText(loadStrings);
  const refresh = useJob();
  const [tab, setTab] = useState<'columns' | 'rows' | 'questions' | 'loads' | 'report'>('columns');
  const [dialog, setDialog] = useState<'describe' | 'drop'>();
  const close = () => setDialog(undefined);
  const { name, rows, columns, sample, description, synonyms, live } = table;
  const isImported = !sample && !live;

  function readAgain() {
    refresh.run((options) => hub.tool('refresh_table', { table: name }, options).then(() => setTab('report')));
  }

  return (
    <div className="table-view">
      <div className="table-heading stack">
        <div className="row">
          <div className="grow">
            <div className="row">
              <h2 className="truncate">{name}</h2>
              {sample && <Badge tone="warning">{t.sample}</Badge>}
            </div>
            <p className="muted">{t.size({ rows, columns: columns.length })}</p>
          </div>
          {live && <CopyButton table={name} />}
          <ActionMenu actions={dataExports(name, { table: name })}>
            <Button icon={Download}>{common.export}</Button>
          </ActionMenu>
          <MoreMenu
            name={name}
            actions={[
              { label: t.describe, icon: Pencil, run: () => setDialog('describe') },
              isImported && !refresh.running && { label: t.refresh, icon: RefreshCw, run: readAgain },
              isImported && { label: t.drop, icon: Trash2, danger: true, run: () => setDialog('drop') },
            ]}
          />
        </div>
        {live && <LiveNote live={live} />}
        {(description || sample) && <p>{description ?? t.sampleHint}</p>}
        {synonyms.length > 0 && <p className="hint">{t.alsoCalled({ words: synonyms.join(', ') })}</p>}
        {refresh.running && <JobProgress job={refresh} label={t.refreshing({ table: name })} />}
        <ErrorNotice error={refresh.error} />
      </div>
      <Tabs
        label={name}
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'columns', label: t.columns, content: <Columns table={table} /> },
          { id: 'rows', label: t.rows, content: <Rows name={name} /> },
          { id: 'questions', label: t.questions, content: <Questions name={name} /> },
          isImported && { id: 'loads', label: loads, content: <Loads table={table} /> },
          isImported && { id: 'report', label: t.report, content: <LastImport name={name} /> },
        ]}
      />
      {dialog === 'describe' && <TableDialog table={table} onClose={close} />}
      {dialog === 'drop' && (
        <ConfirmDialog
          title={t.dropTitle({ table: name })}
          consequence={t.dropConsequence({ count: rows })}
          onConfirm={() => hub.tool('drop_table', { table: name })}
          onClose={close}
        />
      )}
    </div>
  );
}

function Rows({ name }: { name: string }) {
  const sql = `SELECT * FROM ${quoteName(name)}`;
  const first = useTool('query', { sql, max_rows: FIRST_ROWS });
  return <Loaded query={first}>{(result) => <ResultTable result={result} sql={sql} />}</Loaded>;
}

function Questions({ name }: { name: string }) {
  const t = useText(dataStrings);
  const suggested = useCall('assist.suggest', { lang: useLanguage(), table: name, limit: 12 });
  return (
    <Loaded query={suggested}>
      {(questions) => (
        <Scroller width="full">
          <Suggestions title={t.questionsHint} questions={questions} onAsk={askAfresh} />
        </Scroller>
      )}
    </Loaded>
  );
}

function LastImport({ name }: { name: string }) {
  const t = useText(dataStrings);
  return (
    <Loaded query={useTool('get_import_report', { table: name })}>
      {({ report }) => (
        <Scroller width="full">
          {report ? <ImportReport report={report} /> : <p className="muted">{t.noReport}</p>}
        </Scroller>
      )}
    </Loaded>
  );
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportReport, ImportRequest, ReadOptions, TablePreview } from '../../runtime/contracts/import.ts';
import { hub } from '../hub/client.ts';
import { fileName } from '../hub/saving.ts';
import { useJob } from '../hub/useJob.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { ErrorNotice } from '../ui/Notice.tsx';
import { JobProgress, Loading } from '../ui/states.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { Destination, NO_TARGET } from './Destination.tsx';
import { Imported } from './Imported.tsx';
import { ImportFailure } from './ImportFailure.tsx';
import { Preview } from './Preview.tsx';
import { MonthFields, ReadOptionsFields } from './ReadOptionsFields.tsx';
import { importStrings } from './strings.ts';

const NAME_PAUSE_MS = 400;

export default function ImportDialog({ paths, onClose }: { paths: string[]; onClose(): void }) {
  const t = useText(importStrings);
  const common = useText(commonStrings);
  const job = useJob();
  const [target, setTarget] = useState(NO_TARGET);
  const [options, setOptions] = useState<ReadOptions>({});
  const [tried, setTried] = useState<ImportRequest>();
  const [report, setReport] = useState<ImportReport>();

  const typedName = target.name?.trim() || undefined;
  const request = { paths, options, as: useDebounced(typedName, NAME_PAUSE_MS) };
  const preview = useQuery({
    queryKey: ['preview', request],
    queryFn: ({ signal }) => hub.tool('preview_import', request, { signal }),
    placeholderData: keepPreviousData,
    enabled: !report,
    gcTime: 0,
  });
  if (report) return <Imported report={report} onClose={onClose} />;

  const tables = preview.data?.tables ?? [];
  const { from, to } = target;
  const isTaken = tables.some(({ exists }) => exists);
  const mode: ImportRequest['mode'] = (isTaken && target.mode) || 'create';
  const isSettled =
    mode === 'replace_period' ? Boolean(from) === Boolean(to) && from <= to : !isTaken || mode !== 'create';
  const hasMonths =
    options.keep_wide ||
    options.year !== undefined ||
    tables.some(({ notes }) => notes.some(({ code }) => code === 'months_turned'));
  const isPreviewed = preview.isSuccess && !preview.isFetching && request.as === typedName;
  const correct = (correction: ReadOptions) => setOptions({ ...options, ...correction });

  const period = mode === 'replace_period' && from && to ? { from, to } : undefined;

  function run(chosen: ImportRequest) {
    setTried(chosen);
    job.run(async (progress) => setReport(await hub.tool('import_data', chosen, progress)));
  }

  function close() {
    job.cancel();
    onClose();
  }

  return (
    <Dialog
      title={t.title({ name: paths.length > 1 ? t.files({ count: paths.length }) : fileName(paths[0] ?? '') })}
      size="large"
      guarded
      onClose={close}
    >
      <fieldset className="dialog-body stack import" disabled={job.running} aria-busy={preview.isFetching}>
        {preview.isPending && <Loading label={t.reading} />}
        <Destination tables={tables} target={target} onChange={(change) => setTarget({ ...target, ...change })} />
        <ErrorNotice error={preview.error} />
        <Previews tables={tables} options={options} onCorrect={correct} />
        {hasMonths && <MonthFields options={options} onCorrect={correct} />}
        {!preview.isPending && (
          <Disclosure title={t.correct} open={preview.isError}>
            <ReadOptionsFields options={{ ...tables[0]?.read_as, ...options }} onCorrect={correct} />
          </Disclosure>
        )}
      </fieldset>
      {tried && job.error !== undefined && (
        <div className="dialog-error">
          <ImportFailure error={job.error} onRetry={(change) => run({ ...tried, ...change })} />
        </div>
      )}
      <div className="dialog-footer">
        {job.running ? (
          <JobProgress job={job} label={t.importing} />
        ) : (
          <>
            <Button onPress={close}>{common.cancel}</Button>
            <Button
              look="primary"
              isDisabled={!isPreviewed || !isSettled}
              onPress={() => run({ ...request, mode, period })}
            >
              {t.import}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}

interface PreviewsProps {
  tables: TablePreview[];
  options: ReadOptions;
  onCorrect(correction: ReadOptions): void;
}

function Previews({ tables, options, onCorrect }: PreviewsProps) {
  const t = useText(importStrings);
  const tabs = tables.map((table) => ({
    id: table.table,
    label: table.table,
    content: (
      <Preview table={table} onRetype={(column, type) => onCorrect({ types: { ...options.types, [column]: type } })} />
    ),
  }));
  return tabs.length > 1 ? <Tabs label={t.tables} tabs={tabs} /> : tabs[0]?.content;
}

import { RefreshCw } from 'lucide-react';
import type { SourceSummary } from '../../../runtime/contracts/sources.ts';
import { hub } from '../../hub/client.ts';
import { useTool } from '../../hub/queries.ts';
import { useJob } from '../../hub/useJob.ts';
import { formatMoment } from '../../i18n/format.ts';
import { useLanguage, useText } from '../../i18n/language.ts';
import { IconButton } from '../../ui/Button.tsx';
import { EditButton, ItemList, RemoveButton } from '../../ui/ItemList.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { ListRow } from '../../ui/Page.tsx';
import { JobProgress, Loaded } from '../../ui/states.tsx';
import { vocabularyStrings } from '../strings.ts';
import { ConnectDialog } from './ConnectDialog.tsx';
import { sourceStrings } from './strings.ts';

export function Sources() {
  const t = useText(sourceStrings);
  const { sources: title } = useText(vocabularyStrings);
  const add = { label: t.connect, dialog: (close: () => void) => <ConnectDialog onClose={close} /> };
  return (
    <Loaded query={useTool('list_sources', {})}>
      {({ sources }) => (
        <ItemList title={title} hint={t.hint} empty={t.none} add={add}>
          {sources.map((source) => (
            <Source key={source.name} source={source} />
          ))}
        </ItemList>
      )}
    </Loaded>
  );
}

function Source({ source }: { source: SourceSummary }) {
  const t = useText(sourceStrings);
  const refresh = useJob();
  const { name, url, tables, left_out, surveyed_at } = source;
  const summary = t.summary({ count: tables.length, when: formatMoment(surveyed_at, useLanguage()) });
  return (
    <div className="stack">
      <ListRow title={name} hint={`${url} · ${summary}`}>
        <IconButton
          icon={RefreshCw}
          label={t.refresh({ name })}
          isDisabled={refresh.running}
          onPress={() => refresh.run((options) => hub.tool('refresh_source', { name }, options))}
        />
        <EditButton name={name} dialog={(close) => <ConnectDialog source={source} onClose={close} />} />
        <RemoveButton
          name={name}
          consequence={t.disconnectConsequence}
          onRemove={() => hub.tool('disconnect_source', { name })}
        />
      </ListRow>
      {refresh.running && <JobProgress job={refresh} label={t.connecting} />}
      <ErrorNotice error={refresh.error} />
      {left_out.map((one) => (
        <Notice key={one.table} tone="warning">
          {t.leftOut(one)}
        </Notice>
      ))}
    </div>
  );
}

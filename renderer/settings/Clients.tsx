import { useState } from 'react';
import type { Rights } from '../../runtime/contracts/caller.ts';
import type { ClientRights } from '../../runtime/contracts/calls/rights.ts';
import { hub } from '../hub/client.ts';
import { useCall, useTool } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { CheckboxGroup, named, Switch } from '../ui/fields.tsx';
import { EditButton, ItemList } from '../ui/ItemList.tsx';
import { Badge } from '../ui/Notice.tsx';
import { ListRow } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { restriction, UNRESTRICTED, visibleColumns, withColumns, withNewTables } from './rights.ts';
import { accessStrings } from './strings.ts';

export function Clients() {
  const t = useText(accessStrings);
  const tables = useTool('list_tables', {}).data?.tables ?? [];

  function summaryOf(rights: Rights | null): string {
    if (!rights) return t.everything;
    const shown = tables.filter((table) => visibleColumns(rights, table).length > 0);
    const hidesColumns = shown.some((table) => visibleColumns(rights, table).length < table.columns.length);
    const counted = t.someTables({ shown: shown.length, total: tables.length });
    return hidesColumns ? `${counted}, ${t.someColumnsHidden}` : counted;
  }

  return (
    <Loaded query={useCall('rights.list', {})}>
      {(clients) => (
        <ItemList title={t.rights} hint={t.rightsHint} empty={t.noClients}>
          {clients.map(({ client, rights }) => (
            <ListRow
              key={client}
              title={
                <>
                  {client}
                  {rights && <Badge tone="warning">{t.restricted}</Badge>}
                </>
              }
              hint={summaryOf(rights)}
            >
              <EditButton
                name={client}
                dialog={(close) => <RightsDialog client={client} rights={rights} onClose={close} />}
              />
            </ListRow>
          ))}
        </ItemList>
      )}
    </Loaded>
  );
}

export function RightsDialog({ client, rights: stored, onClose }: ClientRights & { onClose(): void }) {
  const t = useText(accessStrings);
  const tables = useTool('list_tables', {}).data?.tables;
  const [rights, setRights] = useState(stored ?? UNRESTRICTED);
  const save = () => hub.call('rights.set', { client, rights: restriction(rights) });

  return (
    <FormDialog
      title={t.rightsOf({ name: client })}
      size="medium"
      canSubmit={!!tables}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="list">
        {tables?.map((table) => {
          const all = table.columns.map(({ name }) => name);
          const visible = visibleColumns(rights, table);
          const show = (columns: string[]) => setRights(withColumns(rights, table, columns));
          return (
            <div key={table.name} className="table-rights">
              <Switch
                label={table.name}
                checked={visible.length > 0}
                onChange={(isShown) => show(isShown ? all : [])}
              />
              {visible.length > 0 && (
                <CheckboxGroup
                  label={t.columnsOf({ table: table.name })}
                  choices={named(all)}
                  value={visible}
                  onChange={show}
                />
              )}
            </div>
          );
        })}
        <Switch
          label={t.newTables}
          checked={rights.others}
          onChange={(isOn) => setRights(withNewTables(rights, tables ?? [], isOn))}
        />
      </div>
    </FormDialog>
  );
}

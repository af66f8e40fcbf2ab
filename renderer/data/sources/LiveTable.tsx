// What a live table's page has that a table of the lake's has not.
import { CopyPlus } from 'lucide-react';
import { useState } from 'react';
import { ENGINE_NAMES, type Live, ownName } from '../../../runtime/contracts/sources.ts';
import { go } from '../../app/route.ts';
import { hub } from '../../hub/client.ts';
import { useCatalog } from '../../hub/queries.ts';
import { commonStrings } from '../../i18n/common.ts';
import { formatMoment } from '../../i18n/format.ts';
import { useLanguage, useText } from '../../i18n/language.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { sourceStrings } from './strings.ts';

export function LiveNote({ live }: { live: Live }) {
  const t = useText(sourceStrings);
  const where = t.live({ engine: ENGINE_NAMES[live.engine], when: formatMoment(live.surveyed_at, useLanguage()) });
  return <p className="hint">{live.estimated ? `${where} ${t.estimated}` : where}</p>;
}

export function CopyButton({ table }: { table: string }) {
  const t = useText(sourceStrings);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={CopyPlus} onPress={() => setOpen(true)}>
        {t.copy}
      </Button>
      {open && <CopyDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

function CopyDialog({ table, onClose }: { table: string; onClose(): void }) {
  const t = useText(sourceStrings);
  const common = useText(commonStrings);
  const [as, setAs] = useState(ownName(table));
  const taken = useCatalog().data?.tables.find(({ name }) => name.toLowerCase() === as.trim().toLowerCase());
  return (
    <FormDialog
      title={t.copy}
      submitLabel={common.copy}
      working={t.copying}
      onSubmit={async (options) => {
        const copy = await hub.tool('copy_table', { table, as, replace: taken !== undefined }, options);
        go('data', { table: copy.table });
      }}
      onClose={onClose}
    >
      <TextField label={common.name} hint={t.copyHint} value={as} onChange={setAs} required autoFocus />
      {taken && <Notice tone="warning">{t.replaces({ table: taken.name })}</Notice>}
    </FormDialog>
  );
}

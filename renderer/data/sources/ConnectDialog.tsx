import { Plug } from 'lucide-react';
import { useState } from 'react';
import { type SourceSummary, withoutPassword } from '../../../runtime/contracts/sources.ts';
import { go } from '../../app/route.ts';
import { hub } from '../../hub/client.ts';
import { commonStrings } from '../../i18n/common.ts';
import { useText } from '../../i18n/language.ts';
import { IconButton } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useFields } from '../../ui/useFields.ts';
import { sourceStrings } from './strings.ts';

export function ConnectButton() {
  const t = useText(sourceStrings);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Plug} label={t.connectTitle} onPress={() => setOpen(true)} />
      {open && <ConnectDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** With a `source`, connects that one anew. */
export function ConnectDialog({ source, onClose }: { source?: SourceSummary; onClose(): void }) {
  const t = useText(sourceStrings);
  const common = useText(commonStrings);
  const { values, bind, change } = useFields({ name: source?.name ?? '', url: source?.url ?? '', password: '' });

  /** A password in a pasted URL moves at once to the field that hides it. */
  function changeUrl(typed: string) {
    const parts = withoutPassword(typed);
    const isPasted = Math.abs(typed.length - values.url.length) > 1;
    change(isPasted && parts.password ? parts : { url: typed });
  }

  return (
    <FormDialog
      title={t.connectTitle}
      size="medium"
      submitLabel={t.connect}
      working={t.connecting}
      onSubmit={async (options) => {
        const request = { name: values.name.trim(), password: values.password, ...withoutPassword(values.url) };
        const { tables, left_out } = await hub.tool('connect_source', request, options);
        go('data', left_out.length > 0 ? { section: 'sources' } : { table: tables[0] });
      }}
      onClose={onClose}
    >
      <TextField label={common.name} hint={t.nameHint} {...bind('name')} readOnly={!!source} required autoFocus />
      <TextField label={t.url} hint={t.urlHint} value={values.url} onChange={changeUrl} code required />
      <TextField label={t.password} hint={t.passwordHint} {...bind('password')} type="password" autoComplete="off" />
    </FormDialog>
  );
}

import { hub } from '../hub/client.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useFields } from '../ui/useFields.ts';
import { agentStrings } from './strings.ts';

export function AddAgentDialog({ onClose }: { onClose(): void }) {
  const t = useText(agentStrings);
  const common = useText(commonStrings);
  const { values, bind } = useFields({ url: '', id: '', token: '' });
  const add = () =>
    hub.call('agents.add', {
      url: values.url.trim(),
      id: values.id.trim() || undefined,
      token: values.token.trim() || undefined,
    });
  return (
    <FormDialog title={t.add} submitLabel={common.add} onSubmit={add} onClose={onClose}>
      <TextField
        label={t.address}
        hint={t.addressHint}
        placeholder="http://127.0.0.1:9000"
        {...bind('url')}
        required
        autoFocus
      />
      <TextField label={t.optionalId} {...bind('id')} />
      <TextField label={t.token} type="password" {...bind('token')} />
      <Notice tone="warning">{t.addWarning}</Notice>
    </FormDialog>
  );
}

import { useState } from 'react';
import type { Scope } from '../../runtime/contracts/calls/http.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatMoment } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { CodeBlock } from '../ui/CodeBlock.tsx';
import { Dialog, FormDialog } from '../ui/Dialog.tsx';
import { CheckboxGroup, TextField } from '../ui/fields.tsx';
import { ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { Badge, Notice } from '../ui/Notice.tsx';
import { ListRow } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useFields } from '../ui/useFields.ts';
import { accessStrings } from './strings.ts';

const SCOPES: Scope[] = ['ask', 'query', 'register', 'audit'];

interface Issued {
  name: string;
  token: string;
}

export function Tokens() {
  const t = useText(accessStrings);
  const lang = useLanguage();
  const [issued, setIssued] = useState<Issued>();
  const add = { label: t.addToken, dialog: (close: () => void) => <NewToken onIssued={setIssued} onClose={close} /> };
  return (
    <>
      <Loaded query={useCall('tokens.list', {})}>
        {(tokens) => (
          <ItemList title={t.tokens} hint={t.tokensHint} empty={t.noTokens} add={add}>
            {tokens.map(({ name, scopes, last_used_at: used }) => (
              <ListRow
                key={name}
                title={[name, ...scopes.map((scope) => <Badge key={scope}>{t[scope]}</Badge>)]}
                hint={used ? t.lastUsed({ time: formatMoment(used, lang) }) : t.neverUsed}
              >
                <RemoveButton
                  name={name}
                  consequence={t.revokeConsequence}
                  onRemove={() => hub.call('tokens.revoke', { name })}
                />
              </ListRow>
            ))}
          </ItemList>
        )}
      </Loaded>
      {issued && (
        <Dialog title={t.tokenOf(issued)} size="medium" guarded onClose={() => setIssued(undefined)}>
          <div className="dialog-body stack">
            <CodeBlock text={issued.token} />
            <Notice tone="warning">{t.onlyOnce}</Notice>
          </div>
        </Dialog>
      )}
    </>
  );
}

function NewToken({ onIssued, onClose }: { onIssued(issued: Issued): void; onClose(): void }) {
  const t = useText(accessStrings);
  const common = useText(commonStrings);
  const { values, bind } = useFields<{ name: string; scopes: Scope[] }>({ name: '', scopes: ['ask', 'query'] });
  const create = async () => onIssued(await hub.call('tokens.create', { ...values, name: values.name.trim() }));
  return (
    <FormDialog
      title={t.addToken}
      submitLabel={t.create}
      canSubmit={values.scopes.length > 0}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField label={common.name} {...bind('name')} required autoFocus />
      <CheckboxGroup label={t.may} choices={SCOPES.map((scope) => [scope, t[scope]])} {...bind('scopes')} />
    </FormDialog>
  );
}

import { Download, FileBox, LifeBuoy, Server, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ModelInfo } from '../../runtime/contracts/calls/model.ts';
import type { Settings } from '../../runtime/contracts/calls/settings.ts';
import { desktop, hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatBytes } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { MoreMenu } from '../ui/ActionMenu.tsx';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog, FormDialog } from '../ui/Dialog.tsx';
import { Switch, TextField } from '../ui/fields.tsx';
import { Badge, ErrorNotice, Notice } from '../ui/Notice.tsx';
import { ListRow, Section } from '../ui/Page.tsx';
import { JobProgress, Loaded } from '../ui/states.tsx';
import { attempt } from '../ui/toasts.ts';
import { useFields } from '../ui/useFields.ts';
import { changeSettings } from './changing.ts';
import { download, downloadOf } from './downloads.ts';
import { modelStrings } from './strings.ts';

async function chooseFile(): Promise<void> {
  const [path] = await desktop('files.choose', { kind: 'model' });
  if (path) await hub.call('models.use', { id: path });
}

export function Models({ settings }: { settings: Settings }) {
  const t = useText(modelStrings);
  const [addingServer, setAddingServer] = useState(false);
  return (
    <>
      <Section title={t.title} hint={t.hint}>
        <Loaded query={useCall('models.list', {})}>
          {(models) => (
            <ul className="list">
              {models.map((model) => (
                <ModelRow key={model.id} model={model} isPickedFallback={settings.fallback_model === model.id} />
              ))}
            </ul>
          )}
        </Loaded>
        <div className="row wrap">
          <Button icon={FileBox} onPress={() => attempt(chooseFile)}>
            {t.useFile}
          </Button>
          <Button icon={Server} onPress={() => setAddingServer(true)}>
            {t.useServer}
          </Button>
        </div>
      </Section>
      <Section title={t.wording}>
        <div className="list">
          <Switch
            label={t.freeWording}
            hint={t.freeWordingHint}
            checked={settings.free_wording}
            onChange={(isOn) => changeSettings({ free_wording: isOn })}
          />
        </div>
      </Section>
      {addingServer && <ServerDialog onClose={() => setAddingServer(false)} />}
    </>
  );
}

function ModelRow({ model, isPickedFallback }: { model: ModelInfo; isPickedFallback: boolean }) {
  const t = useText(modelStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const { id, name, bytes, installed, chosen, fallback, stand_in: isStandIn } = model;
  // A file's path or a server's address, as against a name from the catalogue.
  const isUsersOwn = /[\\/]/.test(id);
  const job = useStore(downloadOf(id));
  const [removing, setRemoving] = useState(false);
  const use = (asFallback: boolean) => attempt(() => hub.call('models.use', { id, as_fallback: asFallback }));
  const { done = 0, total } = job.work ?? {};
  const progress = total
    ? t.downloading({ done: formatBytes(done, lang), total: formatBytes(total, lang) })
    : t.connecting;
  const facts = [bytes !== null && formatBytes(bytes, lang), !installed && t.notInstalled, isStandIn && t.standIn];

  return (
    <li className="stack" aria-label={name}>
      <ListRow
        title={
          <>
            {name}
            {chosen && <Badge tone="good">{t.chosen}</Badge>}
            {fallback && <Badge>{t.fallback}</Badge>}
          </>
        }
        hint={facts.filter(Boolean).join(' · ')}
      >
        {!installed && !job.running && (
          <Button icon={Download} onPress={() => download(id)}>
            {t.download}
          </Button>
        )}
        {installed && !chosen && <Button onPress={() => use(false)}>{t.use}</Button>}
        {installed && (
          <MoreMenu
            name={name}
            actions={[
              !chosen && !fallback && { label: t.useAsFallback, icon: LifeBuoy, run: () => use(true) },
              isPickedFallback && {
                label: t.noFallback,
                icon: LifeBuoy,
                run: () => changeSettings({ fallback_model: null }),
              },
              { label: common.delete, icon: Trash2, danger: true, run: () => setRemoving(true) },
            ]}
          />
        )}
      </ListRow>
      {job.running && <JobProgress job={job} label={progress} />}
      <ErrorNotice error={job.error} />
      {removing && (
        <ConfirmDialog
          title={t.removeTitle({ name })}
          consequence={isUsersOwn ? t.forgetConsequence : t.removeConsequence}
          onConfirm={() => hub.call('models.remove', { id })}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}

function ServerDialog({ onClose }: { onClose(): void }) {
  const t = useText(modelStrings);
  const { values, bind } = useFields({ url: '', model: '' });
  const use = () => hub.call('models.use', { id: `${values.url.trim()}#${values.model.trim()}` });
  return (
    <FormDialog title={t.useServer} submitLabel={t.use} onSubmit={use} onClose={onClose}>
      <TextField label={t.server} placeholder="http://127.0.0.1:11434/v1" {...bind('url')} required autoFocus />
      <TextField label={t.serverModel} {...bind('model')} required />
      <Notice tone="warning">{t.serverWarning}</Notice>
    </FormDialog>
  );
}

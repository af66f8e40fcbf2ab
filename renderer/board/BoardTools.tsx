import { Download, FileSpreadsheet, FolderOpen, Snowflake, X } from 'lucide-react';
import { useState } from 'react';
import type { BoardSettings, NamedPeriod } from '../../runtime/contracts/calls/board.ts';
import { hub } from '../hub/client.ts';
import { fileName, saveAs } from '../hub/saving.ts';
import { commonStrings } from '../i18n/common.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { ActionMenu } from '../ui/ActionMenu.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { FormDialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { SavedField } from '../ui/SavedField.tsx';
import { attempt, toast } from '../ui/toasts.ts';
import { boardStrings } from './strings.ts';

export function BoardTools({ settings: { period, workbook } }: { settings: BoardSettings }) {
  const t = useText(boardStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const [freezing, setFreezing] = useState(false);
  const file = workbook && fileName(workbook.path);

  function setPeriod(words: string) {
    attempt(async () => {
      const chosen = words === '' ? null : await hub.call('assist.period', { words, lang });
      await hub.call('board.setPeriod', { period: chosen });
    });
  }

  // The dialog has already asked about overwriting.
  const exportAnew = () => saveAs(t.title, 'xlsx', (path) => hub.call('board.export', { path, lang, overwrite: true }));

  return (
    <div className="toolbar board-tools">
      <SavedField label={t.period} placeholder={t.periodHint} value={period?.name[lang] ?? ''} onSave={setPeriod} />
      {period && <IconButton icon={X} label={t.clearPeriod} onPress={() => setPeriod('')} />}
      <span className="grow" />
      <Button icon={Snowflake} onPress={() => setFreezing(true)}>
        {t.freeze}
      </Button>
      <ActionMenu
        actions={[
          file !== null && {
            label: t.update({ file }),
            icon: FileSpreadsheet,
            run: () => attempt(() => hub.call('board.export', {}), common.savedAs({ file })),
          },
          { label: file ? t.otherWorkbook : common.asXlsx, icon: file ? FolderOpen : FileSpreadsheet, run: exportAnew },
        ]}
      >
        <Button icon={Download}>{common.export}</Button>
      </ActionMenu>
      {freezing && <FreezeDialog period={period} onClose={() => setFreezing(false)} />}
    </div>
  );
}

function FreezeDialog({ period, onClose }: { period: NamedPeriod | null; onClose(): void }) {
  const t = useText(boardStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const [name, setName] = useState(period ? t.closeOf({ period: period.name[lang] }) : '');
  const freeze = async () => toast(t.frozenAs({ name: (await hub.call('board.freeze', { name })).name }));
  return (
    <FormDialog
      title={t.freezeTitle}
      submitLabel={t.freeze}
      canSubmit={name.trim() !== ''}
      onSubmit={freeze}
      onClose={onClose}
    >
      <TextField label={common.name} hint={t.freezeHint} value={name} onChange={setName} maxLength={100} autoFocus />
    </FormDialog>
  );
}

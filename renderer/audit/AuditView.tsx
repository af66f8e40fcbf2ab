import './audit.css';
import { Download, FileJson, FileText, ShieldCheck, X } from 'lucide-react';
import { useState } from 'react';
import type { AuditFilter } from '../../runtime/contracts/audit.ts';
import type { AuditVerdict } from '../../runtime/contracts/calls/audit.ts';
import { route } from '../app/route.ts';
import { hub } from '../hub/client.ts';
import { copy, saveAs } from '../hub/saving.ts';
import { useJob } from '../hub/useJob.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { ActionMenu } from '../ui/ActionMenu.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { ErrorNotice, Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { EntryList } from './EntryList.tsx';
import { Filters, useFilter } from './Filters.tsx';
import { auditStrings } from './strings.ts';
import { TrailView } from './TrailView.tsx';

export default function AuditView() {
  const t = useText(auditStrings);
  const { trail } = useStore(route);
  const filter = useFilter();
  const verifying = useJob();
  const [verdict, setVerdict] = useState<AuditVerdict>();

  function verify() {
    setVerdict(undefined);
    verifying.run(async () => setVerdict(await hub.call('audit.verify', {})));
  }

  const tools = (
    <>
      <Button icon={ShieldCheck} isBusy={verifying.running} onPress={verify}>
        {t.verify}
      </Button>
      <ExportMenu filter={trail ?? filter} />
    </>
  );
  return (
    <Page title={t.title} tools={tools}>
      <div className="verdict">
        <ErrorNotice error={verifying.error} />
        {verdict && <Verdict verdict={verdict} onClose={() => setVerdict(undefined)} />}
      </div>
      {trail ? (
        <TrailView trail={trail} />
      ) : (
        <>
          <Filters />
          <EntryList filter={filter} />
        </>
      )}
    </Page>
  );
}

function ExportMenu({ filter }: { filter: AuditFilter }) {
  const t = useText(auditStrings);
  const common = useText(commonStrings);
  const saving = (format: 'csv' | 'jsonl') => () =>
    saveAs(t.title, format, (path) => hub.call('audit.export', { ...filter, path, format }));
  return (
    <ActionMenu
      actions={[
        { label: common.asCsv, icon: FileText, run: saving('csv') },
        { label: t.asJsonl, icon: FileJson, run: saving('jsonl') },
      ]}
    >
      <Button icon={Download}>{common.export}</Button>
    </ActionMenu>
  );
}

function Verdict({ verdict: { entries, head, problem }, onClose }: { verdict: AuditVerdict; onClose(): void }) {
  const t = useText(auditStrings);
  const common = useText(commonStrings);
  const actions = (
    <>
      {head && <Button onPress={() => copy(head.hash)}>{t.copyHash}</Button>}
      <IconButton icon={X} label={common.close} onPress={onClose} />
    </>
  );
  return (
    <Notice tone={problem ? 'danger' : 'good'} action={actions}>
      {problem ? t.altered({ seq: problem.seq, why: problem.message }) : t.sound({ count: entries })}
    </Notice>
  );
}

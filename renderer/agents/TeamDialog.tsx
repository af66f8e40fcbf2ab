import type { TeamEntry } from '../../runtime/contracts/calls/teams.ts';
import { team as teamSchema } from '../../runtime/contracts/team.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { commonStrings } from '../i18n/common.ts';
import { useLanguage, useText, worded } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { useFields } from '../ui/useFields.ts';
import { teamStrings } from './strings.ts';
import { Conduct, Prompts, Schemas, Workers } from './TeamFields.tsx';
import { formOf, teamOf } from './teamForm.ts';

/** With no `entry`, a new team. */
export function TeamDialog({ entry, onClose }: { entry?: TeamEntry; onClose(): void }) {
  const t = useText(teamStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const form = useFields(formOf(entry?.name ?? '', entry?.team ?? teamSchema.parse({})));
  const name = form.values.name.trim();
  const teams = useCall('teams.list', {}).data ?? [];
  const isTaken = !entry && teams.some((other) => other.name === name);
  const save = async () => hub.call('teams.put', { name, team: teamOf(form.values, t) });

  return (
    <FormDialog
      title={entry ? common.editNamed({ name }) : t.add}
      size="drawer"
      canSubmit={!isTaken}
      onSubmit={save}
      onClose={onClose}
    >
      {entry?.error && (
        <Notice tone="warning">{`${worded(entry.error, lang)}\n${t.replacesBroken({ path: entry.path ?? '' })}`}</Notice>
      )}
      {!entry && (
        <TextField
          label={common.name}
          hint={isTaken ? t.nameTaken : t.nameHint}
          {...form.bind('name')}
          required
          autoFocus
        />
      )}
      <TextField label={t.description} {...form.bind('description')} />
      <Tabs
        label={t.title}
        panelClass="stack"
        tabs={[
          { id: 'who', label: t.who, content: <Workers {...form} /> },
          { id: 'prompts', label: t.prompts, content: <Prompts {...form} /> },
          { id: 'conduct', label: t.conduct, content: <Conduct {...form} /> },
          { id: 'schemas', label: t.schemas, content: <Schemas {...form} /> },
        ]}
      />
    </FormDialog>
  );
}

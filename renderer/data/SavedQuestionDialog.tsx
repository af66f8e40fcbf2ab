import type { ToolArguments } from '../../runtime/contracts/tools/index.ts';
import { answerStrings, askStrings } from '../ask/strings.ts';
import { hub } from '../hub/client.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { SqlEditor } from '../ui/SqlEditor.tsx';
import { toast } from '../ui/toasts.ts';
import { useFields } from '../ui/useFields.ts';

export function SavedQuestionDialog({ saved, onClose }: { saved: ToolArguments<'save_question'>; onClose(): void }) {
  const t = useText(answerStrings);
  const { question: questionLabel } = useText(askStrings);
  const common = useText(commonStrings);
  const { values, bind } = useFields({ question: saved.question, sql: saved.sql });

  async function save() {
    // The plan describes the SQL that it was compiled to, and no other.
    const plan = values.sql === saved.sql ? saved.plan : undefined;
    await hub.tool('save_question', { id: saved.id, question: values.question.trim(), sql: values.sql, plan });
    toast(common.saved);
  }

  return (
    <FormDialog
      title={t.saveChecked}
      size="medium"
      canSubmit={values.sql.trim() !== ''}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label={questionLabel} hint={t.saveHint} {...bind('question')} required autoFocus />
      <SqlEditor label={t.sql} {...bind('sql')} />
    </FormDialog>
  );
}

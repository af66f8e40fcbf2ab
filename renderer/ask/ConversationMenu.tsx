import { Pencil, Route, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ConversationSummary } from '../../runtime/contracts/calls/conversations.ts';
import { go } from '../app/route.ts';
import { hub } from '../hub/client.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { MoreMenu } from '../ui/ActionMenu.tsx';
import { ConfirmDialog, RenameDialog } from '../ui/Dialog.tsx';
import { deleteConversation } from './conversation.ts';
import { askStrings } from './strings.ts';

export default function ConversationMenu({ conversation: { id, title } }: { conversation: ConversationSummary }) {
  const t = useText(askStrings);
  const common = useText(commonStrings);
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <MoreMenu
        name={title}
        actions={[
          { label: common.rename, icon: Pencil, run: () => setDialog('rename') },
          { label: t.conversationTrail, icon: Route, run: () => go('audit', { trail: { conversation_id: id } }) },
          { label: common.delete, icon: Trash2, danger: true, run: () => setDialog('delete') },
        ]}
      />
      {dialog === 'rename' && (
        <RenameDialog
          name={title}
          onRename={(renamed) => hub.call('conversations.rename', { id, title: renamed })}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t.deleteTitle}
          consequence={t.deleteConsequence({ title })}
          onConfirm={() => deleteConversation(id)}
          onClose={close}
        />
      )}
    </>
  );
}

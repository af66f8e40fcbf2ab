import { CornerDownLeft, type LucideIcon, MessageSquare, Table2 } from 'lucide-react';
import { useState } from 'react';
import { askAfresh, openConversation } from '../ask/conversation.ts';
import { useCall, useTool } from '../hub/queries.ts';
import { fold } from '../i18n/format.ts';
import { useText } from '../i18n/language.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useOptionList } from '../ui/useOptionList.ts';
import { COMMANDS, withModifier } from './commands.ts';
import { go } from './route.ts';
import { appStrings } from './strings.ts';

interface Entry {
  id: string;
  label: string;
  icon: LucideIcon;
  note?: string;
  run(): void;
}

function useEntries(search: string): Entry[] {
  const t = useText(appStrings);
  const tables = useTool('list_tables', {}).data?.tables ?? [];
  const conversations = useCall('conversations.list', { search: search || undefined, limit: 20 }).data ?? [];
  const matches = ({ label }: Entry) => fold(label).includes(fold(search));
  const commands = Object.entries(COMMANDS).filter(([id]) => id !== 'palette');
  const asking = { id: 'ask', label: t.askThis({ question: search }), icon: CornerDownLeft };

  return [
    ...commands
      .map(([id, { label, icon, keys, run }]) => ({ id, label: t[label], icon, note: withModifier(keys), run }))
      .filter(matches),
    ...tables
      .map(({ name }) => ({
        id: `table:${name}`,
        label: name,
        icon: Table2,
        note: t.table,
        run: () => go('data', { table: name }),
      }))
      .filter(matches),
    ...(search ? [{ ...asking, run: () => askAfresh(search) }] : []),
    ...conversations.map(({ id, title }) => ({
      id: `conversation:${id}`,
      label: title,
      icon: MessageSquare,
      note: t.conversation,
      run: () => openConversation(id),
    })),
  ];
}

export default function Palette({ onClose }: { onClose(): void }) {
  const t = useText(appStrings);
  const [search, setSearch] = useState('');
  const entries = useEntries(search.trim());

  function choose(entry: Entry | undefined) {
    onClose();
    entry?.run();
  }

  const list = useOptionList(entries, 0, choose);

  return (
    <Dialog title={t.palette} size="medium" onClose={onClose}>
      <div className="dialog-body stack palette">
        <input
          className="input"
          autoFocus
          placeholder={t.paletteHint}
          value={search}
          onChange={(event) => {
            setSearch(event.target.value);
            list.reset();
          }}
          onKeyDown={list.onKeyDown}
          {...list.inputProps(t.palette)}
        />
        <div className="palette-list" {...list.listProps(t.palette)}>
          {entries.map(({ id, label, icon: Icon, note }, index) => (
            <div key={id} {...list.optionProps(index)}>
              <Icon />
              <span className="grow truncate">{label}</span>
              <span className="hint">{note}</span>
            </div>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

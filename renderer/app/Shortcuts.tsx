import { useText } from '../i18n/language.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { COMMANDS, withModifier } from './commands.ts';
import { appStrings } from './strings.ts';

export default function Shortcuts({ onClose }: { onClose(): void }) {
  const t = useText(appStrings);
  const shortcuts = [
    ...Object.values(COMMANDS).map(({ label, keys }) => [t[label], withModifier(keys)]),
    [t.sendKey, '↵'],
    [t.completeKey, 'Tab'],
    [t.recallKey, '↑'],
    [t.stopKey, 'Esc'],
    [t.runKey, withModifier('↵')],
    [t.openRowKey, '↵'],
  ];
  return (
    <Dialog title={t.shortcuts} onClose={onClose}>
      <dl className="dialog-body shortcuts">
        {shortcuts.map(([label, keys]) => (
          <div key={label} className="row">
            <dt className="grow">{label}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

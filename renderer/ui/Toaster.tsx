import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { createPortal } from 'react-dom';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { IconButton } from './Button.tsx';
import { dismiss, toasts } from './toasts.ts';

export function Toaster() {
  const common = useText(commonStrings);
  const shown = useStore(toasts);
  return createPortal(
    // The top layer stays within reach while a dialog makes the rest of the page inert.
    <section className="toasts" aria-label={common.notifications} aria-live="polite" data-react-aria-top-layer="true">
      {shown.map(({ id, message, failed }) => (
        <div key={id} className="toast" data-failed={failed || undefined}>
          {failed ? <CircleAlert /> : <CircleCheck />}
          <span className="grow">{message}</span>
          {failed && <IconButton icon={X} label={common.close} onPress={() => dismiss(id)} />}
        </div>
      ))}
    </section>,
    document.body,
  );
}

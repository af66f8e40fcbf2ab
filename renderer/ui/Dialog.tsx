import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog as AriaDialog } from 'react-aria-components/Dialog';
import { Heading } from 'react-aria-components/Heading';
import { Modal, ModalOverlay } from 'react-aria-components/Modal';
import type { RequestOptions } from '../../runtime/contracts/hub.ts';
import { useJob } from '../hub/useJob.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { Button, IconButton } from './Button.tsx';
import { TextField } from './fields.tsx';
import { ErrorNotice } from './Notice.tsx';
import { JobProgress } from './states.tsx';

interface DialogProps {
  title: string;
  size?: 'small' | 'medium' | 'large' | 'full' | 'drawer';
  /** It holds work that a stray click outside it must not throw away. */
  guarded?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, size = 'small', guarded, onClose, children }: DialogProps) {
  const common = useText(commonStrings);
  return (
    <ModalOverlay className="overlay" data-size={size} isOpen isDismissable={!guarded} onOpenChange={onClose}>
      <Modal className="modal" data-size={size}>
        <AriaDialog className="dialog">
          <div className="dialog-header">
            <Heading slot="title" className="grow truncate">
              {title}
            </Heading>
            <IconButton icon={X} label={common.close} onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface FormDialogProps extends DialogProps {
  submitLabel?: string;
  danger?: boolean;
  canSubmit?: boolean;
  /** For long work: what to say beside its progress. Closing the dialog then cancels it. */
  working?: string;
  onSubmit(options: RequestOptions): Promise<unknown>;
}

/** Closes once `onSubmit` succeeds; if it fails, shows why and keeps what was typed. */
export function FormDialog({
  submitLabel,
  danger,
  canSubmit = true,
  working,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps) {
  const common = useText(commonStrings);
  const job = useJob();
  function leave() {
    if (working) job.cancel();
    dialog.onClose();
  }
  return (
    <Dialog guarded {...dialog} onClose={leave}>
      <form
        className="dialog-form"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!job.running) job.run((options) => onSubmit(options).then(dialog.onClose));
        }}
      >
        <div className="dialog-body stack">
          {children}
          {working && job.running && <JobProgress job={job} label={working} />}
        </div>
        {job.error !== undefined && (
          <div className="dialog-error">
            <ErrorNotice error={job.error} />
          </div>
        )}
        <div className="dialog-footer">
          <Button onPress={leave}>{common.cancel}</Button>
          <Button type="submit" look={danger ? 'danger' : 'primary'} isDisabled={!canSubmit} isBusy={job.running}>
            {submitLabel ?? common.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

interface ConfirmProps {
  title: string;
  consequence: string;
  label?: string;
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

export function ConfirmDialog({ title, consequence, label, onConfirm, onClose }: ConfirmProps) {
  const common = useText(commonStrings);
  return (
    <FormDialog title={title} danger submitLabel={label ?? common.delete} onSubmit={onConfirm} onClose={onClose}>
      <p>{consequence}</p>
    </FormDialog>
  );
}

interface RenameProps {
  name: string;
  onRename(name: string): Promise<unknown>;
  onClose(): void;
}

export function RenameDialog({ name, onRename, onClose }: RenameProps) {
  const common = useText(commonStrings);
  const [value, setValue] = useState(name);
  return (
    <FormDialog title={common.rename} onSubmit={() => onRename(value.trim())} onClose={onClose}>
      <TextField label={common.name} value={value} onChange={setValue} maxLength={200} required autoFocus />
    </FormDialog>
  );
}

import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger } from 'react-aria-components/Menu';
import { Popover } from 'react-aria-components/Popover';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { IconButton } from './Button.tsx';

export interface Action {
  label: string;
  icon: LucideIcon;
  run(): void;
  danger?: boolean;
}

/** A false entry is an action that does not apply just now. */
type Actions = (Action | false)[];

/** `children` is the button that opens it. */
export function ActionMenu({ actions, children }: { actions: Actions; children: ReactNode }) {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom end" offset={4}>
        <Menu className="options">
          {actions
            .filter((action) => action !== false)
            .map(({ label, icon: Icon, run, danger }) => (
              <MenuItem key={label} className="option" textValue={label} data-danger={danger} onAction={run}>
                <Icon />
                {label}
              </MenuItem>
            ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

/** The "…" menu of the thing called `name`. */
export function MoreMenu({ name, actions }: { name: string; actions: Actions }) {
  const common = useText(commonStrings);
  return (
    <ActionMenu actions={actions}>
      <IconButton icon={Ellipsis} label={common.actionsFor({ name })} />
    </ActionMenu>
  );
}

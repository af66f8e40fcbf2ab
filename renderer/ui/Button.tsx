import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components/Button';
import { Tooltip, TooltipTrigger } from 'react-aria-components/Tooltip';

interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className' | 'isPending'> {
  look?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  /** It shows a spinner and takes no press, but keeps the focus. */
  isBusy?: boolean;
  children?: ReactNode;
}

export function Button({ look = 'plain', icon: Icon, isBusy, onPress, children, ...props }: ButtonProps) {
  return (
    <AriaButton
      className="button"
      data-look={look}
      aria-disabled={isBusy}
      onPress={isBusy ? undefined : onPress}
      {...props}
    >
      {isBusy ? <LoaderCircle className="spinner" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'isBusy'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ look = 'quiet', icon: Icon, label, ...props }: IconButtonProps) {
  return (
    <WithTooltip label={label}>
      <AriaButton className="button icon-only" data-look={look} aria-label={label} {...props}>
        <Icon />
      </AriaButton>
    </WithTooltip>
  );
}

export function WithTooltip({ label, children }: { label: string; children: ReactNode }) {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}

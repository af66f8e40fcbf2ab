import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components/Button';
import { Tooltip, TooltipTrigger } from 'react-aria-components/Tooltip';

interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  look?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  children?: ReactNode;
}

export function Button({ look = 'plain', icon: Icon, children, ...props }: ButtonProps) {
  return (
    <AriaButton className="button" data-look={look} {...props}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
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

import { type LucideIcon, X } from 'lucide-react';
import { DropdownMenu, Dialog as RadixDialog, Popover as RadixPopover } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './button.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, footer, width = 480, children }: DialogProps): ReactNode {
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className="dialog-overlay">
          <RadixDialog.Content
            className="dialog"
            style={{ width }}
            aria-describedby={undefined}
            onInteractOutside={(event) =>
              (event.target as Element).closest('.toasts') && event.preventDefault()
            }
          >
            <header className="row">
              <RadixDialog.Title className="grow truncate">{title}</RadixDialog.Title>
            </header>
            <div className="dialog-body stack">{children}</div>
            {footer && <footer className="row">{footer}</footer>}
            {/* Last, so that the first field takes the focus. */}
            <div className="dialog-close">
              <IconButton icon={X} label="Close" onClick={onClose} />
            </div>
          </RadixDialog.Content>
        </RadixDialog.Overlay>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  onSelect: () => void;
}

/** `trigger` is a `Button` or an `IconButton`. */
export function Menu({
  trigger,
  items,
}: {
  trigger: ReactElement;
  items: (MenuItem | 'separator')[];
}): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          {items.map((item, position) =>
            item === 'separator' ? (
              <DropdownMenu.Separator key={position} />
            ) : (
              <DropdownMenu.Item
                key={position}
                className="row"
                disabled={item.disabled}
                onSelect={() => item.onSelect()}
              >
                {item.icon && <item.icon size={15} />}
                <span className="truncate">{item.label}</span>
              </DropdownMenu.Item>
            ),
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function Popover(props: { trigger: ReactElement; label: string; children: ReactNode }): ReactNode {
  return (
    <RadixPopover.Root>
      <RadixPopover.Trigger asChild>{props.trigger}</RadixPopover.Trigger>
      <RadixPopover.Portal>
        <RadixPopover.Content
          className="popover stack"
          aria-label={props.label}
          sideOffset={4}
          collisionPadding={8}
        >
          {props.children}
        </RadixPopover.Content>
      </RadixPopover.Portal>
    </RadixPopover.Root>
  );
}

import type { ReactNode } from 'react';
import { Dialog } from '../ui/overlays.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';

const KEY_NAMES: Record<string, string> = {
  mod: /Mac/.test(navigator.userAgent) ? '⌘' : 'Ctrl',
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
  pageup: 'Page Up',
  pagedown: 'Page Down',
  ' ': 'Space',
};

function nameOf(key: string): string {
  return KEY_NAMES[key] ?? key[0].toUpperCase() + key.slice(1);
}

export function ShortcutList({ onClose }: { onClose: () => void }): ReactNode {
  const shortcuts = useShortcuts((state) => state.shortcuts);
  return (
    <Dialog title="Keyboard shortcuts" width={680} onClose={onClose}>
      <p className="muted">These work now. Each screen adds its own.</p>
      <dl className="shortcut-list">
        {shortcuts.map(({ keys, description }) => (
          <div key={keys} className="row">
            <dt className="grow">{description}</dt>
            <dd className="row">
              {keys.split(/\+(?=.)/).map((key) => (
                <kbd key={key}>{nameOf(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

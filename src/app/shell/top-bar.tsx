import { Keyboard, Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { Menu } from '../ui/overlays.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { type ThemeChoice, useThemeChoice } from '../ui/theme.ts';
import { AddFilesButton } from './add-files-button.tsx';
import { DropTarget } from './drop-target.tsx';
import { addressOf, goTo, SCREEN_IDS, type ScreenId, useScreenId } from './navigation.ts';
import { ProjectMenu } from './project-menu.tsx';
import { SCREENS } from './screens.ts';
import { ShortcutList } from './shortcut-list.tsx';

const THEMES = {
  light: { label: 'Light', icon: Sun },
  dark: { label: 'Dark', icon: Moon },
  system: { label: 'As the system', icon: Monitor },
};

function ScreenLink({ id, keys }: { id: ScreenId; keys: string }): ReactNode {
  const { title, icon: Icon } = SCREENS[id];
  useShortcut(keys, `Go to ${title}`, () => goTo(id));
  return (
    <a href={addressOf(id)} aria-current={useScreenId() === id ? 'page' : undefined}>
      <Icon size={15} />
      {title}
    </a>
  );
}

function ThemeMenu(): ReactNode {
  const shown = THEMES[useThemeChoice((state) => state.choice)];
  return (
    <Menu
      trigger={<IconButton icon={shown.icon} label={`Theme: ${shown.label}`} />}
      items={Object.entries(THEMES).map(([choice, item]) => ({
        ...item,
        onSelect: () => useThemeChoice.setState({ choice: choice as ThemeChoice }),
      }))}
    />
  );
}

export function TopBar(): ReactNode {
  const [showsShortcuts, setShowsShortcuts] = useState(false);
  useShortcut('?', 'Show this list', () => setShowsShortcuts(true));
  return (
    <header className="top-bar">
      <div className="row">
        <img src="./icon.svg" alt="" width={22} height={22} />
        <span className="brand">Lithoscope</span>
        <ProjectMenu />
      </div>
      <nav aria-label="Screens">
        {SCREEN_IDS.map((id, position) => (
          <ScreenLink key={id} id={id} keys={String(position + 1)} />
        ))}
      </nav>
      <div className="row top-bar-tools">
        <AddFilesButton />
        <DropTarget />
        <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={() => setShowsShortcuts(true)} />
        <ThemeMenu />
      </div>
      {showsShortcuts && <ShortcutList onClose={() => setShowsShortcuts(false)} />}
    </header>
  );
}

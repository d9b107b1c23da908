import { ImageDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { safeStem } from '../../formats/write/file-names.ts';
import { IconButton } from './button.tsx';
import { download } from './files.ts';
import { Menu } from './overlays.tsx';
import type { PlotSource } from './plot-image.ts';
import { toastError } from './toasts.tsx';

/** The one control that saves a plot as it is shown. `name` names the file. */
export function SavePlot({ name, ...source }: { name: string } & PlotSource): ReactNode {
  const items = (['svg', 'png'] as const).map((format) => ({
    label: `Save as ${format.toUpperCase()}`,
    onSelect: () =>
      void import('./plot-image.ts')
        .then(async ({ plotImage }) =>
          download(`${safeStem(name)}.${format}`, await plotImage(name, source, format)),
        )
        .catch(toastError),
  }));
  return (
    <Menu
      trigger={<IconButton icon={ImageDown} label="Save image" title={`Save image: ${name}`} />}
      items={items}
    />
  );
}

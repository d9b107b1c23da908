import {
  Activity,
  ChartScatter,
  Database,
  Download,
  ListChecks,
  type LucideIcon,
  Network,
  Radio,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { ScreenId } from './navigation.ts';

interface ScreenEntry {
  title: string;
  icon: LucideIcon;
  Content: ComponentType;
  /** What the welcome says in its place while the project has no wells; null if it needs none. */
  withoutWells: string | null;
}

const modules = import.meta.glob<{ default: ComponentType }>('../*/*-screen.tsx');
const load = (id: ScreenId): ComponentType => lazy(() => modules[`../${id}/${id}-screen.tsx`]());

export const SCREENS: Record<ScreenId, ScreenEntry> = {
  data: {
    title: 'Data',
    icon: Database,
    Content: load('data'),
    withoutWells: 'Drop a well, see its lithology',
  },
  logs: {
    title: 'Logs',
    icon: Activity,
    Content: load('logs'),
    withoutWells: 'Add a well to see its logs and lithology',
  },
  model: { title: 'Model', icon: Network, Content: load('model'), withoutWells: null },
  validate: {
    title: 'Validate',
    icon: ListChecks,
    Content: load('validate'),
    withoutWells: 'Add labelled wells to test a model on them',
  },
  explore: {
    title: 'Explore',
    icon: ChartScatter,
    Content: load('explore'),
    withoutWells: 'Add wells to crossplot and cluster their logs',
  },
  live: { title: 'Live', icon: Radio, Content: load('live'), withoutWells: null },
  export: {
    title: 'Export',
    icon: Download,
    Content: load('export'),
    withoutWells: 'Add wells to export their predicted lithology',
  },
};

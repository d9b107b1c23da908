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

export const SCREENS: Record<ScreenId, ScreenEntry> = {
  data: {
    title: 'Data',
    icon: Database,
    Content: lazy(() => import('../data/data-screen.tsx')),
    withoutWells: 'Drop a well, see its lithology',
  },
  logs: {
    title: 'Logs',
    icon: Activity,
    Content: lazy(() => import('../logs/logs-screen.tsx')),
    withoutWells: 'Add a well to see its logs and lithology',
  },
  model: {
    title: 'Model',
    icon: Network,
    Content: lazy(() => import('../model/model-screen.tsx')),
    withoutWells: null,
  },
  validate: {
    title: 'Validate',
    icon: ListChecks,
    Content: lazy(() => import('../validate/validate-screen.tsx')),
    withoutWells: 'Add labelled wells to test a model on them',
  },
  explore: {
    title: 'Explore',
    icon: ChartScatter,
    Content: lazy(() => import('../explore/explore-screen.tsx')),
    withoutWells: 'Add wells to crossplot and cluster their logs',
  },
  live: {
    title: 'Live',
    icon: Radio,
    Content: lazy(() => import('../live/live-screen.tsx')),
    withoutWells: null,
  },
  export: {
    title: 'Export',
    icon: Download,
    Content: lazy(() => import('../export/export-screen.tsx')),
    withoutWells: 'Add wells to export their predicted lithology',
  },
};

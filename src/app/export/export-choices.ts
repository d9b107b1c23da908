import { create } from 'zustand';
import type { DepthRange } from '../../plots/tracks/depth-axis.ts';
import type { PaperName, PaperScale } from '../../plots/print/papers.ts';
import { keptState } from '../stores/kept.ts';

export interface ExportChoices {
  withCurves: boolean;
  withClusters: boolean;
  withCorrections: boolean;
  /** What beds and thickness are measured from. */
  basis: 'predicted' | 'labelled';
  /** Whether a class counts as net, by name, where the user has said. */
  net: Map<string, boolean>;
  /** Null fits an SVG or PNG to about a page. */
  scale: PaperScale | null;
  paper: PaperName;
  interval: Partial<DepthRange>;
  /** Empty follows the project's name. */
  reportTitle: string;
}

export const exportChoices = keptState<ExportChoices>('export.choices', {
  withCurves: true,
  withClusters: true,
  withCorrections: true,
  basis: 'predicted',
  net: new Map(),
  scale: 500,
  paper: 'A4',
  interval: {},
  reportTitle: '',
});

export function choose(change: Partial<ExportChoices>): void {
  exportChoices.set((choices) => ({ ...choices, ...change }));
}

/** Ids of the wells not to export, so that a well added later is chosen. Not saved: a reload chooses all again. */
export const useLeftOut = create<{ ids: ReadonlySet<string> }>(() => ({ ids: new Set() }));

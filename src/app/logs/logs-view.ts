import { create } from 'zustand';

export type LogsPanel = 'score' | 'why' | 'correct' | 'tops' | 'tracks';

/** What painting lays down: a class by name, "no label", or nothing, which rubs corrections out. */
export type Brush = { label: string | null } | 'eraser';

interface LogsView {
  mode: 'well' | 'correlation';
  /** The open panel also decides what dragging on the tracks does. */
  panel: LogsPanel;
  isPanelOpen: boolean;
  openTrack: string | null;
  /** The depth that was last clicked, in metres. */
  picked: { wellId: string; depth: number } | null;
  correcting: 'paint' | 'boundary' | 'core';
  /** Null until one is chosen, and then the first class applies. */
  brush: Brush | null;
  /** The level of tops being edited, and the name that the next click places. */
  topLevel: string | null;
  topName: string;
}

export const useLogsView = create<LogsView>(() => ({
  mode: 'well',
  panel: 'score',
  isPanelOpen: true,
  openTrack: null,
  picked: null,
  correcting: 'paint',
  brush: null,
  topLevel: null,
  topName: '',
}));

import type { Bands } from './bands.ts';
import type { Box, Surface } from './surface.ts';
import type { PlotTheme } from './theme.ts';

/** What every track is drawn with. `box` is the track's part of the body. */
export interface TrackFrame {
  surface: Surface;
  theme: PlotTheme;
  bands: Bands;
  box: Box;
}

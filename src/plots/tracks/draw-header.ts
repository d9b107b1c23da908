import { format } from 'd3';
import { LINE_DASHES } from './layout.ts';
import { HEADER_ROW, type LogPlot, type PlacedTrack, type PlottedCurve } from './log-plot.ts';
import { curveUnit, levelName } from './readings.ts';
import { type Box, fitText, type Surface } from './surface.ts';
import type { PlotTheme } from './theme.ts';

const formatEnd = format('~g');

/** Draws each track's name, unit and scale, `plot.headerHeight` high. */
export function drawHeader(surface: Surface, plot: LogPlot, { x = 0, y = 0 } = {}): void {
  const { theme, headerHeight: height } = plot;
  surface.rectangles([x, y, plot.width, height], { colour: theme.header });
  for (const track of plot.tracks) {
    const box = { x: x + track.x, y, width: track.width - 1, height: height - 3 };
    if (track.kind === 'curves') {
      track.curves.forEach((curve, row) => {
        const top = y + box.height - (track.curves.length - row) * HEADER_ROW;
        drawCurveScale(surface, theme, curve, { ...box, y: top });
      });
    } else {
      drawTitle(surface, theme, trackTitle(track, plot), box, track.kind === 'probabilities');
    }
  }
  const edges = plot.tracks.flatMap((track) => [x + track.x + track.width - 1, y, 1, height]);
  surface.rectangles([...edges, x, y + height - 1, plot.width, 1], { colour: theme.border });
}

export function trackTitle(track: PlacedTrack, { axis }: LogPlot): string {
  switch (track.kind) {
    case 'depth':
      return `${axis.reference} (${axis.unit})`;
    case 'zones':
      return levelName(track.level);
    case 'curves':
      return track.curves.map(({ curve }) => curve).join(', ');
    case 'classes':
      return track.column.title;
    default:
      return TITLES[track.kind];
  }
}

const TITLES = {
  flags: 'Hole flags',
  mismatch: 'Mismatch',
  probabilities: 'Probability',
  confidence: 'Confidence',
  novelty: 'Unfamiliar',
};

function drawTitle(surface: Surface, theme: PlotTheme, title: string, box: Box, scaled: boolean): void {
  const style = { colour: theme.text, size: 10, bold: true };
  const middle = box.x + box.width / 2;
  const bottom = box.y + box.height;
  const words = surface.textWidth(title, style) <= box.width - 3 ? [title] : title.split(' ');
  if (words.length > 4 || words.some((word) => surface.textWidth(word, style) > box.width - 3)) {
    surface.text(fitText(surface, title, style, box.height - 6), middle + 0.5, bottom - 3, {
      ...style,
      upward: true,
    });
    return;
  }
  words.toReversed().forEach((word, line) => {
    surface.text(word, middle, bottom - (scaled ? 20 : 8) - 12 * line, { ...style, anchor: 'middle' });
  });
  if (!scaled) return;
  surface.text('0', box.x + 3, bottom - 6, { colour: theme.faintText, size: 9 });
  surface.text('1', box.x + box.width - 3, bottom - 6, { colour: theme.faintText, size: 9, anchor: 'end' });
}

function drawCurveScale(surface: Surface, theme: PlotTheme, curve: PlottedCurve, box: Box): void {
  const [left, right, middle] = [box.x + 3, box.x + box.width - 3, box.x + box.width / 2];
  const name = { colour: curve.colour, size: 10, bold: true, anchor: 'middle' } as const;
  const small = { colour: theme.faintText, size: 9 };
  const ends = [formatEnd(curve.scale.left), formatEnd(curve.scale.right)].map((end) =>
    end.replace('−', '-'),
  );
  const room = right - left - 2 * Math.max(...ends.map((end) => surface.textWidth(end, small))) - 6;
  const withUnit = `${curve.curve} ${curveUnit(curve.curve)}`.trim();
  const ruleY = box.y + 20.5;
  surface.lines([left, ruleY, right, ruleY], {
    colour: curve.colour,
    width: 1,
    dash: LINE_DASHES[curve.line],
  });
  if (surface.textWidth(withUnit, name) <= room) {
    surface.text(withUnit, middle, ruleY - 7, name);
  } else {
    // Too narrow for one line: the name goes above the ends of the scale.
    const text = surface.textWidth(withUnit, name) <= box.width - 2 ? withUnit : curve.curve;
    surface.text(fitText(surface, text, name, box.width - 2), middle, ruleY - 14.5, { ...name, size: 9 });
  }
  surface.text(ends[0], left, ruleY - 5.5, small);
  surface.text(ends[1], right, ruleY - 5.5, { ...small, anchor: 'end' });
}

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
      const oneLine = track.curves.every((curve) => fitsOneLine(surface, curve, box.width));
      track.curves.forEach((curve, row) => {
        const top = y + box.height - (track.curves.length - row) * HEADER_ROW;
        drawCurveScale(surface, theme, curve, { ...box, y: top }, oneLine);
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

const NAME_SIZE = 10;
const END_SIZE = 9;

const nameWithUnit = ({ curve }: PlottedCurve): string => `${curve} ${curveUnit(curve)}`.trim();
const endsOf = ({ scale }: PlottedCurve): string[] =>
  [scale.left, scale.right].map((end) => formatEnd(end).replace('−', '-'));

function fitsOneLine(surface: Surface, curve: PlottedCurve, width: number): boolean {
  const ends = endsOf(curve).map((end) => surface.textWidth(end, { colour: curve.colour, size: END_SIZE }));
  const name = surface.textWidth(nameWithUnit(curve), { colour: curve.colour, size: NAME_SIZE, bold: true });
  return name + 2 * Math.max(...ends) + 10 <= width;
}

/** The name goes between the ends of the scale, or in a narrow track above them. */
function drawCurveScale(
  surface: Surface,
  theme: PlotTheme,
  curve: PlottedCurve,
  box: Box,
  oneLine: boolean,
): void {
  const [left, right] = [box.x + 3, box.x + box.width - 3];
  const ruleY = box.y + 20.5;
  const name = {
    colour: curve.colour,
    size: oneLine ? NAME_SIZE : END_SIZE,
    bold: true,
    anchor: 'middle',
  } as const;
  const text =
    surface.textWidth(nameWithUnit(curve), name) <= box.width - 2 ? nameWithUnit(curve) : curve.curve;
  surface.lines([left, ruleY, right, ruleY], {
    colour: curve.colour,
    width: 1,
    dash: LINE_DASHES[curve.line],
  });
  surface.text(
    fitText(surface, text, name, box.width - 2),
    (left + right) / 2,
    ruleY - (oneLine ? 6.5 : 14.5),
    name,
  );
  const ends = endsOf(curve);
  surface.text(ends[0], left, ruleY - 5.5, { colour: theme.faintText, size: END_SIZE });
  surface.text(ends[1], right, ruleY - 5.5, { colour: theme.faintText, size: END_SIZE, anchor: 'end' });
}

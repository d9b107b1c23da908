import { type DepthRange, formatDepth } from '../../../plots/tracks/depth-axis.ts';
import { rangeBetween } from '../../../plots/tracks/depth-range.ts';
import type { Layout } from '../../../plots/tracks/layout.ts';
import type { ClassColumn } from '../../../plots/tracks/log-plot.ts';
import { eraseCorrections, intervalOfRows, paintCorrection } from '../../../wells/corrections.ts';
import { medianStep } from '../../../wells/depth-runs.ts';
import type { PreparedWell } from '../../../wells/field.ts';
import { type LithologyClass, NO_CLASS } from '../../../wells/scheme.ts';
import { editWell } from '../edit-history.ts';
import { type Brush, useLogsView } from '../logs-view.ts';
import type { PlotDrag, PlotPoint, PlotTool } from '../viewer/plot-tool.ts';

type Unit = Layout['depthUnit'];

/** Lays the strokes down in order, as one step to undo. */
export function paint(wellId: string, strokes: (DepthRange & { brush: Brush })[]): void {
  editWell('corrections', wellId, (held = []) => {
    let next = held;
    for (const { top, base, brush } of strokes) {
      if (!(base > top)) continue;
      next =
        brush === 'eraser'
          ? eraseCorrections(next, { top, base })
          : paintCorrection(next, { top, base, ...brush });
    }
    return next.length > 0 ? next : undefined;
  });
}

export function brushName(brush: Brush): string {
  return brush === 'eraser' ? 'Eraser' : (brush.label ?? 'No label');
}

export function useBrush(palette: LithologyClass[]): Brush {
  return useLogsView((view) => view.brush) ?? { label: palette[0]?.name ?? null };
}

/** The depths of the unbroken stretch about a row whose rows all pass `test`. */
function stretchAbout({ depth }: PreparedWell, row: number, test: (row: number) => boolean): DepthRange {
  let [first, end] = [row, row + 1];
  while (first > 0 && test(first - 1)) first--;
  while (end < depth.length && test(end)) end++;
  return intervalOfRows(depth, first, end, medianStep(depth.subarray(Math.max(0, row - 100), row + 100)));
}

/** A drag paints its depths, and a click paints the bed that was clicked. */
function painting(
  well: PreparedWell,
  { values }: ClassColumn,
  from: PlotPoint,
  brush: Brush,
  colour?: string,
): PlotDrag {
  const intervalTo = ({ depth }: PlotPoint): DepthRange =>
    Math.abs(depth - from.depth) < 2 * from.metresPerPixel && values[from.row] >= 0
      ? stretchAbout(well, from.row, (row) => values[row] === values[from.row])
      : rangeBetween(from.depth, depth);
  return {
    cursor: 'cell',
    preview: (to) => ({ ...intervalTo(to), label: brushName(brush), colour }),
    commit: (to) => paint(well.id, [{ ...intervalTo(to), brush }]),
  };
}

/** Takes the nearer boundary of the bed under the pointer. The bed on the side that it leaves grows. */
function movingBoundary(
  well: PreparedWell,
  column: ClassColumn,
  from: PlotPoint,
  nameOf: (rock: LithologyClass) => string,
): PlotDrag | null {
  const { values, scheme } = column;
  if (!(values[from.row] >= 0)) return null;
  const inBed = (row: number): boolean => values[row] === values[from.row];
  const bed = stretchAbout(well, from.row, inBed);
  const direction = from.depth - bed.top < bed.base - from.depth ? -1 : 1;
  const boundary = direction < 0 ? bed.top : bed.base;
  let beyond = from.row;
  while (inBed(beyond)) beyond += direction;
  const moved = (to: PlotPoint): DepthRange & { brush: Brush } => {
    const shift = to.depth - from.depth;
    const rock = scheme.classes[values[shift * direction > 0 ? from.row : beyond]] as
      | LithologyClass
      | undefined;
    const nothing: Brush = column.id === 'corrections' ? 'eraser' : { label: null };
    return { ...rangeBetween(boundary, boundary + shift), brush: rock ? { label: nameOf(rock) } : nothing };
  };
  return {
    cursor: 'row-resize',
    preview: (to) => ({ ...moved(to), label: brushName(moved(to).brush) }),
    commit: (to) => paint(well.id, [moved(to)]),
  };
}

function shiftingCore(
  well: PreparedWell,
  { values }: ClassColumn,
  from: PlotPoint,
  unit: Unit,
): PlotDrag | null {
  if (!(values[from.row] >= 0)) return null;
  const shiftTo = ({ depth }: PlotPoint): number => Math.round(100 * (depth - from.depth)) / 100;
  return {
    cursor: 'move',
    preview(to) {
      const { top, base } = stretchAbout(well, from.row, (row) => values[row] !== NO_CLASS);
      const shift = shiftTo(to);
      const label = `${formatDepth(Math.abs(shift), unit, 2)} ${unit} ${shift < 0 ? 'up' : 'down'}`;
      return { top: top + shift, base: base + shift, label };
    },
    commit: (to) =>
      editWell('labelShifts', well.id, (held = 0) => Number((held + shiftTo(to)).toFixed(4)) || undefined),
  };
}

/** Drags on the lithology columns correct; elsewhere they still pan. */
export function useCorrectionTool(
  well: PreparedWell,
  { palette, nameOf }: { palette: LithologyClass[]; nameOf: (rock: LithologyClass) => string },
  unit: Unit,
): PlotTool {
  const correcting = useLogsView((view) => view.correcting);
  const brush = useBrush(palette);
  const colour = palette.find(({ name }) => name === brushName(brush))?.colour;
  return (from) => {
    if (from.track?.kind !== 'classes') return null;
    const { column } = from.track;
    if (correcting === 'paint') return painting(well, column, from, brush, colour);
    if (correcting === 'boundary') return movingBoundary(well, column, from, nameOf);
    return column.id === 'labels' ? shiftingCore(well, column, from, unit) : null;
  };
}

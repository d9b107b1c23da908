import { range, rgb } from 'd3';
import { describe, expect, it } from 'vitest';
import { FORCE_SCHEME, schemeFromLabels } from '../../wells/schemes.ts';
import { drawBody } from './draw-body.ts';
import { legendEntries } from './draw-legend.ts';
import { composePlot } from './log-plot.ts';
import { readingsAt } from './readings.ts';
import { curveTrack, DEFAULT_LAYOUT, layoutOf, plainTrack } from './templates.ts';
import { LIGHT_THEME } from './theme.ts';
import { pictureOf, wellOf } from './tracks.test-support.ts';

const SIZE = 100;

function draw(data, layout, view?) {
  const picture = pictureOf(SIZE, SIZE);
  const plot = composePlot({ scheme: null, ...data }, layout, SIZE, LIGHT_THEME);
  drawBody(picture.surface, plot, view ?? plot.axis.extent, { y: 0, height: SIZE });
  const isRed = (x, y) => rgb(picture.colourAt(x, y)).r - rgb(picture.colourAt(x, y)).g > 30;
  return { ...picture, plot, redIn: (y) => range(SIZE).filter((x) => isRed(x, y)) };
}

function redCurve(style = {}) {
  const track = curveTrack('x', ['X']);
  const scale = { left: 0, right: 100, logarithmic: false };
  return layoutOf({ ...track, curves: [{ ...track.curves[0], colour: '#ff0000', scale, ...style }] });
}

describe('curves', () => {
  it('keep a spike of one sample among 100,000', () => {
    const { redIn } = draw({ well: wellOf(100_000, { X: (row) => (row === 50_437 ? 90 : 10) }) }, redCurve());
    expect(redIn(50)).toContain(70);
    expect(Math.max(...redIn(30))).toBeLessThan(13);
  });

  it.each([20, 5000])('break and are shaded grey where values are missing (%i rows)', (rows) => {
    const well = wellOf(rows, { X: (row) => (row >= 0.4 * rows && row < 0.6 * rows ? NaN : 50) });
    const { redIn, colourAt } = draw({ well }, redCurve());
    expect(redIn(20)).toContain(49);
    expect(redIn(49)).toEqual([]);
    // Three rows, since a grid line may take one.
    const isBare = (y) => [y, y + 1, y + 2].some((row) => colourAt(10, row) === '#ffffff');
    expect([22, 46, 72].map(isBare)).toEqual([true, false, true]);
  });

  it('do not bridge a gap in depth', () => {
    const depth = Float64Array.from(range(20), (row) => 1000 + row / 10 + (row < 10 ? 0 : 2));
    const { redIn } = draw({ well: wellOf(20, { X: () => 50 }, { depth }) }, redCurve());
    expect(redIn(10)).toContain(49);
    expect(redIn(50)).toEqual([]);
  });

  it('show a sample that has no neighbours', () => {
    expect(
      draw({ well: wellOf(10, { X: (row) => (row === 5 ? 50 : NaN) }) }, redCurve()).redIn(55),
    ).toContain(49);
  });

  it.each([20, 5000])('wrap past the edge, or else run along it (%i rows)', (rows) => {
    const well = wellOf(rows, { X: () => 130 });
    expect(draw({ well }, redCurve({ wrap: true })).redIn(50)).toContain(29);
    expect(draw({ well }, redCurve()).redIn(50)).toEqual([98]);
  });

  it('lie half way across a logarithmic scale at the geometric mean', () => {
    const scale = { left: 0.2, right: 2000, logarithmic: true };
    expect(draw({ well: wellOf(20, { X: () => 20 }) }, redCurve({ scale })).redIn(50)).toEqual([49]);
  });

  it.each([20, 5000])(
    'fill yellow where density lies left of neutron, and grey otherwise (%i rows)',
    (rows) => {
      const well = wellOf(rows, {
        RHOB: (row) => (row < rows / 2 ? 2.1 : 2.8),
        NPHI: (row) => (row < rows / 2 ? 0.05 : 0.35),
      });
      const { colourAt } = draw({ well }, layoutOf(curveTrack('p', ['RHOB', 'NPHI'])));
      expect([colourAt(50, 22), colourAt(50, 77)]).toEqual(LIGHT_THEME.crossover);
    },
  );
});

describe('lithology', () => {
  const scheme = schemeFromLabels(['Shale', 'Sandstone']);
  const position = ({ classes }, name) => classes.findIndex((rock) => rock.name === name);
  const labels = Int16Array.from(range(100), (row) => position(scheme, row < 50 ? 'Shale' : 'Sandstone'));
  const calls = new Int16Array(100).fill(position(FORCE_SCHEME, 'Shale'));
  const data = {
    well: wellOf(100, { GR: () => 80 }, { labels }),
    scheme,
    prediction: { scheme: FORCE_SCHEME, calls },
  };

  it('marks a mismatch by class, not by position in two schemes', () => {
    const { colourAt } = draw(data, layoutOf(plainTrack('mismatch')));
    expect([colourAt(50, 25), colourAt(50, 75)]).toEqual([LIGHT_THEME.background, LIGHT_THEME.alert]);
  });

  it('changes half way between two samples', () => {
    const { colourAt } = draw(data, layoutOf(plainTrack('labels')), { top: 1004.45, base: 1005.45 });
    expect(colourAt(50, 49)).toBe(scheme.classes[position(scheme, 'Shale')].colour);
    expect(colourAt(50, 51)).toBe(scheme.classes[position(scheme, 'Sandstone')].colour);
  });

  it('lists in the legend and at the crosshair only what is there', () => {
    const { plot } = draw(
      data,
      layoutOf(plainTrack('depth'), curveTrack('g', ['GR', 'CALI']), plainTrack('prediction')),
    );
    expect(legendEntries(plot).map(({ label }) => label)).toEqual(['Shale', 'Missing', 'Outlier']);
    expect(readingsAt(plot, 3).map(({ value }) => value)).toEqual(['1000.30 m', '80 gAPI', 'Shale']);
  });
});

it('labels round depths in feet', () => {
  const { texts } = draw({ well: wellOf(1000, {}) }, { ...layoutOf(plainTrack('depth')), depthUnit: 'ft' });
  expect(texts).toEqual(['3400', '3600']);
});

it('leaves out tracks with nothing to show, and fills the width with the rest', () => {
  const { tracks } = composePlot(
    { well: wellOf(10, { GR: () => 1 }), scheme: null },
    DEFAULT_LAYOUT,
    700,
    LIGHT_THEME,
  );
  expect(tracks.map(({ id }) => id)).toEqual(['depth', 'gamma', 'flags']);
  expect(tracks.at(-1).x + tracks.at(-1).width).toBe(700);
});

it('shows the curves of a well that has none of the conventional ones', () => {
  const well = wellOf(10, { ROP: () => 1, GAS: () => 2 });
  const { tracks } = composePlot({ well, scheme: null }, DEFAULT_LAYOUT, 700, LIGHT_THEME);
  expect(tracks.flatMap(({ curves = [] }) => curves.map(({ curve }) => curve))).toEqual(['ROP', 'GAS']);
});

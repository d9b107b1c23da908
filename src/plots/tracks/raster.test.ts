import { range, rgb, sum } from 'd3';
import { expect, it } from 'vitest';
import { pictureOf } from './tracks.test-support.ts';

const WHITE = { colour: '#ffffff' };

/** The area that was painted white, in pixels. */
function inkOf(draw) {
  const { surface, colourAt } = pictureOf(40, 40);
  draw(surface);
  return sum(range(1600), (pixel) => rgb(colourAt(pixel % 40, Math.floor(pixel / 40))).g / 255);
}

it('paints the area of a box, a triangle and a line', () => {
  expect(inkOf((surface) => surface.rectangles([3.25, 5, 10.5, 4], WHITE))).toBeCloseTo(42, 1);
  expect(inkOf((surface) => surface.rectangles([3, 5, 10, 4], { ...WHITE, opacity: 0.5 }))).toBeCloseTo(
    20,
    0,
  );
  expect(inkOf((surface) => surface.polygons([5, 5, 35, 5, 5, 25], WHITE))).toBeCloseTo(300, 0);
  expect(inkOf((surface) => surface.lines([5, 5, 23, 29], { ...WHITE, width: 1 }))).toBeCloseTo(30, 0);
  expect(inkOf((surface) => surface.lines([4, 9.5, 36, 9.5], { ...WHITE, width: 1, dash: [3, 1] }))).toBe(24);
});

it('paints nothing outside its clip, however far a shape reaches', () => {
  const clipped = (draw) =>
    inkOf((surface) => surface.clipped({ x: 10, y: 10, width: 5, height: 8 }, () => draw(surface)));
  expect(clipped((surface) => surface.rectangles([-1e9, -1e9, 3e9, 3e9], WHITE))).toBe(40);
  expect(clipped((surface) => surface.polygons([-1e9, -1e9, 1e9, -1e9, 0, 1e9], WHITE))).toBe(40);
  expect(clipped((surface) => surface.lines([12.5, -1e9, 12.5, 1e9], { ...WHITE, width: 1 }))).toBe(8);
});

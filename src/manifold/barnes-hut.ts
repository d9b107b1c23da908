import type { Points } from './points.ts';

/** A cell acts as one body when its width is under this share of its distance. */
const OPENING = 0.7;
const LEAF_ROWS = 8;
/** Cells stop dividing here, where only coincident points remain. */
const DEEPEST = 24;
/** Numbers per cell: centre of mass x and y, mass, and the squared distance within which it must be opened. */
const CELL = 4;

/** t-SNE's repulsion between all pairs of points, by a quadtree. */
export class BarnesHut {
  /** Unnormalised force on each point, as x, y pairs. */
  readonly forces: Float64Array;

  private readonly positions: Float32Array;
  private readonly order: Int32Array;
  /** Cells in depth-first order; `after` is the first cell that is not within this one. A point is a cell too. */
  private readonly cells: Float64Array;
  private readonly after: Int32Array;
  private count = 0;

  constructor({ rows, values }: Points) {
    this.positions = values;
    this.forces = new Float64Array(2 * rows);
    this.order = new Int32Array(rows).map((_, row) => row);
    // Every cell but a point has two children or more.
    this.cells = new Float64Array(2 * rows * CELL);
    this.after = new Int32Array(2 * rows);
  }

  /** Fills `forces` for the current positions, and returns the sum of all pairs' similarities. */
  repel(): number {
    this.count = 0;
    this.divide(0, this.order.length, 0);
    const { positions, order, cells, after, forces, count } = this;
    let total = 0;
    // In tree order, one point's walk is much like the last one's.
    for (let at = 0; at < order.length; at++) {
      const row = order[at];
      const x = positions[2 * row];
      const y = positions[2 * row + 1];
      let forceX = 0;
      let forceY = 0;
      for (let cell = 0; cell < count; ) {
        const gapX = x - cells[CELL * cell];
        const gapY = y - cells[CELL * cell + 1];
        const square = gapX * gapX + gapY * gapY;
        if (square < cells[CELL * cell + 3]) {
          cell++;
          continue;
        }
        const similarity = 1 / (1 + square);
        const summed = similarity * cells[CELL * cell + 2];
        total += summed;
        forceX += summed * similarity * gapX;
        forceY += summed * similarity * gapY;
        cell = after[cell];
      }
      forces[2 * row] = forceX;
      forces[2 * row + 1] = forceY;
    }
    // Each point has also met itself.
    return total - order.length;
  }

  private divide(from: number, to: number, depth: number): void {
    if (from === to) return;
    const { positions, order, cells } = this;
    let [left, right, bottom, top, sumX, sumY] = [Infinity, -Infinity, Infinity, -Infinity, 0, 0];
    for (let at = from; at < to; at++) {
      const x = positions[2 * order[at]];
      const y = positions[2 * order[at] + 1];
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < bottom) bottom = y;
      if (y > top) top = y;
      sumX += x;
      sumY += y;
    }
    const cell = this.count++;
    const width = Math.max(right - left, top - bottom);
    cells[CELL * cell] = sumX / (to - from);
    cells[CELL * cell + 1] = sumY / (to - from);
    cells[CELL * cell + 2] = to - from;
    cells[CELL * cell + 3] = (width / OPENING) ** 2;
    if (width > 0 && (to - from <= LEAF_ROWS || depth === DEEPEST)) {
      for (let at = from; at < to; at++) this.divide(at, at + 1, depth);
    } else if (width > 0) {
      const middle = this.separate(from, to, 0, (left + right) / 2);
      const lower = this.separate(from, middle, 1, (bottom + top) / 2);
      const upper = this.separate(middle, to, 1, (bottom + top) / 2);
      this.divide(from, lower, depth + 1);
      this.divide(lower, middle, depth + 1);
      this.divide(middle, upper, depth + 1);
      this.divide(upper, to, depth + 1);
    }
    this.after[cell] = this.count;
  }

  /** Moves the points below `limit` on `axis` to the front, and returns where the others begin. */
  private separate(from: number, to: number, axis: number, limit: number): number {
    const { positions, order } = this;
    let boundary = from;
    for (let at = from; at < to; at++) {
      const row = order[at];
      if (positions[2 * row + axis] >= limit) continue;
      order[at] = order[boundary];
      order[boundary++] = row;
    }
    return boundary;
  }
}

import { type Points, takeRows } from './points.ts';

const LEAF_ROWS = 12;

/** Exact nearest neighbours. Of equally near rows the earlier wins, so the tree's shape never shows in a result. */
export class KdTree {
  /** After `search`: the rows found, nearest first, and their squared distances. */
  readonly found: Int32Array;
  readonly squares: Float64Array;

  private readonly dimensions: number;
  /** The points in tree order, so that a leaf is one stretch of memory, and the row that each came from. */
  private readonly values: Float32Array;
  private readonly order: Int32Array;
  /** Node `n` has children `2n` and `2n + 1`, which halve its rows. Nodes from `firstLeaf` on are leaves. */
  private readonly firstLeaf: number;
  private readonly splitAxis: Int32Array;
  private readonly leftEnd: Float32Array;
  private readonly rightStart: Float32Array;
  private readonly query: Float64Array;
  /** How far the query lies outside the current node along each axis, squared. */
  private readonly outside: Float64Array;

  /** Few `queries` do not repay deep splitting, and get a shallow tree. */
  constructor(points: Points, neighbours: number, queries = Infinity) {
    const { rows, dimensions } = points;
    const levels = Math.min(Math.ceil(Math.log2(rows / LEAF_ROWS)), Math.floor(queries / 8));
    this.dimensions = dimensions;
    this.found = new Int32Array(Math.min(neighbours, rows));
    this.squares = new Float64Array(this.found.length);
    this.query = new Float64Array(dimensions);
    this.outside = new Float64Array(dimensions);
    this.firstLeaf = 2 ** Math.max(0, levels);
    this.splitAxis = new Int32Array(this.firstLeaf);
    this.leftEnd = new Float32Array(this.firstLeaf);
    this.rightStart = new Float32Array(this.firstLeaf);
    this.order = new Int32Array(rows).map((_, row) => row);
    this.split(points.values, 1, 0, rows);
    this.values = takeRows(points, this.order).values;
  }

  /** Finds the neighbours of the point that starts at `coordinates[start]`. */
  search(coordinates: Float32Array, start: number): void {
    for (let axis = 0; axis < this.dimensions; axis++) this.query[axis] = coordinates[start + axis];
    this.squares.fill(Infinity);
    this.visit(1, 0, this.order.length, 0);
  }

  private split(values: Float32Array, node: number, from: number, to: number): void {
    if (node >= this.firstLeaf) return;
    const { order, dimensions } = this;
    const axis = widestAxis(values, dimensions, order.subarray(from, to));
    const middle = (from + to) >>> 1;
    partition(values.subarray(axis), dimensions, order.subarray(from, to), middle - from);
    let leftEnd = -Infinity;
    for (let at = from; at < middle; at++) leftEnd = Math.max(leftEnd, values[order[at] * dimensions + axis]);
    this.splitAxis[node] = axis;
    this.leftEnd[node] = leftEnd;
    this.rightStart[node] = values[order[middle] * dimensions + axis];
    this.split(values, 2 * node, from, middle);
    this.split(values, 2 * node + 1, middle, to);
  }

  private visit(node: number, from: number, to: number, least: number): void {
    if (node >= this.firstLeaf) return this.scan(from, to);
    const axis = this.splitAxis[node];
    const middle = (from + to) >>> 1;
    const pastLeft = this.query[axis] - this.leftEnd[node];
    const beforeRight = this.rightStart[node] - this.query[axis];
    const leftFirst = pastLeft < beforeRight;
    if (leftFirst) this.visit(2 * node, from, middle, least);
    else this.visit(2 * node + 1, middle, to, least);

    const gap = leftFirst ? beforeRight : pastLeft;
    const before = this.outside[axis];
    const farLeast = least - before + gap * gap;
    // The margin keeps rounding from hiding a tie.
    if (farLeast > this.squares[this.squares.length - 1] + 1e-9) return;
    this.outside[axis] = gap * gap;
    if (leftFirst) this.visit(2 * node + 1, middle, to, farLeast);
    else this.visit(2 * node, from, middle, farLeast);
    this.outside[axis] = before;
  }

  private scan(from: number, to: number): void {
    const { values, order, dimensions, query, found, squares } = this;
    const last = found.length - 1;
    for (let at = from; at < to; at++) {
      let square = 0;
      for (let axis = 0, start = at * dimensions; axis < dimensions; axis++) {
        const gap = values[start + axis] - query[axis];
        square += gap * gap;
      }
      if (square > squares[last]) continue;
      const row = order[at];
      if (square === squares[last] && row > found[last]) continue;
      let slot = last;
      for (; slot > 0; slot--) {
        if (squares[slot - 1] < square || (squares[slot - 1] === square && found[slot - 1] < row)) break;
        squares[slot] = squares[slot - 1];
        found[slot] = found[slot - 1];
      }
      squares[slot] = square;
      found[slot] = row;
    }
  }
}

/** The axis of greatest variance, judged on a few dozen of the rows. */
function widestAxis(values: Float32Array, dimensions: number, rows: Int32Array): number {
  const stride = Math.ceil(rows.length / 64);
  let widest = 0;
  let greatest = -1;
  for (let axis = 0; axis < dimensions; axis++) {
    let count = 0;
    let sum = 0;
    let squares = 0;
    for (let at = 0; at < rows.length; at += stride, count++) {
      const value = values[rows[at] * dimensions + axis];
      sum += value;
      squares += value * value;
    }
    const scatter = squares - (sum * sum) / count;
    if (scatter <= greatest) continue;
    greatest = scatter;
    widest = axis;
  }
  return widest;
}

/** Reorders `rows` so that the one at `rank` is where sorting by `keys[row * stride]` would put it. */
function partition(keys: Float32Array, stride: number, rows: Int32Array, rank: number): void {
  let low = 0;
  let high = rows.length - 1;
  while (low < high) {
    const pivot = keys[rows[rank] * stride];
    let up = low;
    let down = high;
    while (up <= down) {
      while (keys[rows[up] * stride] < pivot) up++;
      while (keys[rows[down] * stride] > pivot) down--;
      if (up > down) break;
      const held = rows[up];
      rows[up++] = rows[down];
      rows[down--] = held;
    }
    if (down < rank) low = up;
    if (up > rank) high = down;
  }
}

import { LIMITS, tooMany } from './limits.ts';
import type { FileReport } from './reading.ts';

/** One column of a block. A cell is a number, a text or missing; which the column is gets settled later. */
export interface CellColumn {
  /** NaN where the cell is not a number. Null where none is. */
  numbers: Float64Array | null;
  numberCount: number;
  /** The lowest number and the highest, which spare most columns a search for null values. */
  least: number;
  most: number;
  /** Positions in `texts`, counted from 1; 0 where the cell is not text. Null where none is. */
  codes: Uint32Array | null;
  texts: string[];
}

/** Some thousands of neighbouring rows. Files are held as blocks, so nothing is copied as they grow. */
export interface CellBlock {
  /** The line of each row. */
  lines: Uint32Array;
  columns: CellColumn[];
}

export interface ColumnName {
  name: string;
  unit: string;
  description: string;
}

/** The cells of a table or of a LAS data section, before their meaning is known. */
export interface Grid {
  columns: ColumnName[];
  blocks: CellBlock[];
}

export function rowCountOf(blocks: readonly CellBlock[]): number {
  return blocks.reduce((sum, block) => sum + block.lines.length, 0);
}

export function checkSize(rows: number, width: number, report: FileReport, line?: number): void {
  if (width > LIMITS.curves) throw report.refusal(tooMany('curves', LIMITS.curves), line);
  if (rows > LIMITS.rows) throw report.refusal(tooMany('rows', LIMITS.rows), line);
  if (rows * width > LIMITS.cells) throw report.refusal(tooMany('values', LIMITS.cells), line);
}

/** About a megabyte of cells. */
export function blockRows(width: number): number {
  return Math.max(256, Math.floor(2 ** 17 / width));
}

interface TextCells {
  codes: Uint32Array;
  codeOf: Map<string, number>;
}

/** Collects rows into blocks. Write a row's numbers into `cells` from `offset`, then call `endRow`. */
export class BlockBuilder {
  readonly width: number;
  /** Row after row. */
  readonly cells: Float64Array;
  offset = 0;
  rowCount = 0;
  private readonly lines: Uint32Array;
  private row = 0;
  private textCells: (TextCells | undefined)[] = [];
  private readonly blocks: CellBlock[] = [];

  /** `scratch` must hold `blockRows` rows. */
  constructor(width: number, scratch: Float64Array = new Float64Array(blockRows(width) * width)) {
    this.width = width;
    this.cells = scratch;
    this.lines = new Uint32Array(blockRows(width));
  }

  setText(column: number, text: string): void {
    this.cells[this.offset + column] = NaN;
    this.textCells[column] ??= { codes: new Uint32Array(this.lines.length), codeOf: new Map() };
    const { codes, codeOf } = this.textCells[column];
    let code = codeOf.get(text);
    if (code === undefined) codeOf.set(text, (code = codeOf.size + 1));
    codes[this.row] = code;
  }

  endRow(line: number): void {
    this.lines[this.row++] = line;
    this.rowCount++;
    this.offset += this.width;
    if (this.row === this.lines.length) this.closeBlock();
  }

  /** The rows that were ended. */
  takeBlocks(): CellBlock[] {
    if (this.row > 0) this.closeBlock();
    return this.blocks;
  }

  private closeBlock(): void {
    const columns = Array.from({ length: this.width }, (_, column) => this.closeColumn(column));
    this.blocks.push({ lines: this.lines.slice(0, this.row), columns });
    this.row = this.offset = 0;
    this.textCells = [];
  }

  private closeColumn(column: number): CellColumn {
    const { cells, width, row: rows } = this;
    let first = 0;
    while (first < rows && Number.isNaN(cells[first * width + column])) first++;
    const numbers = first < rows ? new Float64Array(rows).fill(NaN, 0, first) : null;
    let numberCount = 0;
    let least = Infinity;
    let most = -Infinity;
    for (let row = first; numbers && row < rows; row++) {
      const value = cells[row * width + column];
      numbers[row] = value;
      if (!Number.isNaN(value)) numberCount++;
      if (value < least) least = value;
      if (value > most) most = value;
    }
    const text = this.textCells[column];
    // A slice of a string keeps the whole alive; a clone does not.
    const texts = text ? structuredClone([...text.codeOf.keys()]) : [];
    return { numbers, numberCount, least, most, codes: text?.codes.slice(0, rows) ?? null, texts };
  }
}

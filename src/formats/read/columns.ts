import type { CellBlock, ColumnName, Grid } from './cell-blocks.ts';
import { LIMITS, tooMany } from './limits.ts';
import { counted, type FileReport, quoted } from './reading.ts';

/** A column of numbers or of text, still in its blocks. */
export interface Column extends ColumnName {
  /** One per block; null where every cell is missing. */
  chunks: (Float64Array | null)[];
  /** For a text column: `chunks` hold positions in this list. */
  texts?: string[];
}

interface Census {
  numbers: number;
  textCells: number;
  /** Up to a few different texts. */
  examples: string[];
  firstTextLine?: number;
}

export function censusOf(blocks: readonly CellBlock[], column: number): Census {
  const census: Census = { numbers: 0, textCells: 0, examples: [] };
  for (const { columns, lines } of blocks) {
    const { numberCount, codes, texts } = columns[column];
    census.numbers += numberCount;
    if (!codes) continue;
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] === 0) continue;
      census.textCells++;
      census.firstTextLine ??= lines[row];
    }
    census.examples = [...new Set([...census.examples, ...texts.slice(0, 3)])].slice(0, 3);
  }
  return census;
}

/** `numbers` drops any text and `names` keeps all; `either` goes by what most cells are. */
export type Expectation = 'numbers' | 'names' | 'either';

/** Settles whether a column is numbers or text. Its cells leave the grid, so that they are held only once. */
export function takeColumn(grid: Grid, column: number, expected: Expectation, report: FileReport): Column {
  const { numbers, textCells, examples, firstTextLine } = censusOf(grid.blocks, column);
  const name = grid.columns[column];
  // One or two words among numbers, however often, are a way of saying "no value".
  const mostlyText = textCells >= numbers && (numbers === 0 || examples.length > 2);
  const isText = textCells > 0 && (expected === 'names' || (expected === 'either' && mostlyText));
  if (textCells > 0 && !isText)
    report.note(
      `${name.name}: text such as ${quoted(examples[0])} was treated as missing in ${counted(textCells, 'row')}`,
      firstTextLine,
    );
  const taken = isText
    ? { ...name, ...textChunks(grid.blocks, column, report) }
    : { ...name, chunks: grid.blocks.map((block) => block.columns[column].numbers) };
  for (const block of grid.blocks) block.columns[column].numbers = block.columns[column].codes = null;
  return taken;
}

function textChunks(
  blocks: CellBlock[],
  column: number,
  report: FileReport,
): Pick<Column, 'chunks' | 'texts'> {
  const positions = new Map<string, number>();
  const positionOf = (text: string): number => {
    if (!positions.has(text)) positions.set(text, positions.size);
    return positions.get(text) as number;
  };
  const chunks = blocks.map(({ columns, lines }) => {
    const { numbers, codes, texts } = columns[column];
    if (!numbers && !codes) return null;
    const ofCode = texts.map(positionOf);
    if (positions.size > LIMITS.texts)
      throw report.refusal(tooMany('texts in a column', LIMITS.texts), lines[0]);
    const chunk = new Float64Array(lines.length);
    for (let row = 0; row < chunk.length; row++) {
      if (codes?.[row]) chunk[row] = ofCode[codes[row] - 1];
      else chunk[row] = !numbers || Number.isNaN(numbers[row]) ? NaN : positionOf(String(numbers[row]));
    }
    return chunk;
  });
  return { chunks, texts: [...positions.keys()] };
}

/** The cells of one column as they stand, for tables of modest size. Null is missing. */
export function cellsOf(blocks: readonly CellBlock[], column: number): (string | number | null)[] {
  return blocks.flatMap(({ columns, lines }) => {
    const { numbers, codes, texts } = columns[column];
    return Array.from(lines, (_, row) => {
      if (codes?.[row]) return texts[codes[row] - 1];
      return !numbers || Number.isNaN(numbers[row]) ? null : numbers[row];
    });
  });
}

/** Keeps mnemonics unique, whatever their case: a second `GR` becomes `GR_2`. */
export function uniqueNames(columns: readonly ColumnName[], report: FileReport, line?: number): ColumnName[] {
  const taken = new Set(columns.map(({ name }) => name.toUpperCase()));
  const lastSuffix = new Map<string, number>();
  return columns.map((column, position) => {
    const base = column.name || `COLUMN_${position + 1}`;
    if (!column.name) report.note(`column ${position + 1} has no name and was called ${base}`, line);
    let suffix = lastSuffix.get(base.toUpperCase()) ?? 0;
    let name = base;
    if (suffix++ > 0) {
      while (taken.has(`${base}_${suffix}`.toUpperCase())) suffix++;
      name = `${base}_${suffix}`;
      taken.add(name.toUpperCase());
      report.note(`two curves are named ${base}; both were kept, the later as ${name}`, line);
    }
    lastSuffix.set(base.toUpperCase(), suffix);
    return { ...column, name };
  });
}

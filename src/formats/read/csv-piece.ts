import Papa from 'papaparse';
import type { Task } from '../../base/pool.ts';
import { type Bytes, LF } from './byte-stream.ts';
import { blockRows } from './cell-blocks.ts';
import { decodeAs, decodeUtf8 } from './encoding.ts';
import type { Delimiter } from './reading.ts';
import { RowCollector, type RowFormat, type TableRows } from './table-rows.ts';

export interface CsvPiece {
  /** Whole lines. */
  bytes: Bytes;
  /** UTF-8 where undefined. */
  encoding: string | undefined;
  delimiter: Delimiter;
  format: RowFormat;
  /** Rows above the data, in the first piece. */
  skipRows: number;
}

/** Lines count from 1 within the piece. */
export interface ParsedPiece extends TableRows {
  lineCount: number;
  /** The line of a quotation mark that the piece does not close. */
  openQuoteLine?: number;
}

/** One line end, and single spaces where those are the delimiter. */
export function normaliseText(text: string, delimiter: Delimiter): string {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  if (delimiter === ' ') return lines.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '');
  // PapaParse honours a quotation mark only directly after the delimiter.
  return lines.includes('"') && lines.includes(`${delimiter} "`)
    ? lines.replace(/("[^"\n]*")|([,;|\t]) +(?=")/g, '$1$2')
    : lines;
}

/** Parsed a few hundred at a time, rows are garbage before the collector has had to move them. */
const SLICE_BYTES = 2 ** 15;

/** A thread parses one piece at a time, so all can be built in one buffer. */
let scratch = new Float64Array(0);

function parsePiece({ bytes, encoding, delimiter, format, skipRows }: CsvPiece): ParsedPiece | null {
  const width = format.headings.length;
  if (scratch.length < blockRows(width) * width) scratch = new Float64Array(blockRows(width) * width);
  const collector = new RowCollector(format, scratch);
  const decode = (start: number, end: number): string | null =>
    encoding === undefined
      ? decodeUtf8(bytes.subarray(start, end))
      : decodeAs(bytes.subarray(start, end), encoding);
  let hasQuotes = false;
  let line = 1;
  let openQuoteLine: number | undefined;

  const take = ({ data, errors }: Papa.ParseResult<string[]>): void => {
    const error = errors.find(({ row = 0 }) => row >= skipRows);
    // After a final line end comes an empty row that is no line.
    const rowCount = data.length - (data.at(-1)?.join() === '' && !error ? 1 : 0);
    for (let row = 0; row < rowCount; row++) {
      if (row === error?.row) {
        if (error.code === 'MissingQuotes') openQuoteLine = line;
        collector.stop({ line, cause: 'a quotation mark is not closed' });
      }
      if (skipRows > 0) skipRows--;
      else collector.add(data[row], line);
      line += hasQuotes ? linesOf(data[row]) : 1;
    }
    // V8 keeps PapaParse's list among its long-lived objects, and with it every cell, unless it is emptied.
    data.length = 0;
  };
  for (let start = 0; start < bytes.length; ) {
    let end = bytes.indexOf(LF, start + SLICE_BYTES) + 1 || bytes.length;
    let text = decode(start, end);
    hasQuotes = text?.includes('"') ?? false;
    // A line end may now lie within a cell, so the rest goes in one part.
    if (hasQuotes) text = decode(start, (end = bytes.length));
    if (text === null) return null;
    Papa.parse<string[]>(normaliseText(text, delimiter), {
      delimiter,
      newline: '\n',
      chunk: take,
    } as Papa.ParseConfig);
    start = end;
  }
  return { ...collector.finish(), lineCount: line - 1, openQuoteLine };
}

/** A quoted cell may hold line ends. */
function linesOf(cells: readonly string[]): number {
  let lines = 1;
  for (const cell of cells) if (cell.includes('\n')) lines += cell.split('\n').length - 1;
  return lines;
}

/** Gives null where the piece is not UTF-8 and no encoding was named. */
export const parseCsvPieceTask: Task<CsvPiece, ParsedPiece | null> = {
  name: 'parseCsvPiece',
  run: parsePiece,
};

import Papa from 'papaparse';
import { Refusal } from '../../base/refusal.ts';
import { decodeAs, decodeUtf8, wideEncoding } from './encoding.ts';

const MOST_BYTES = 2 ** 21;
const WELL_HEADING = /^(well([ _-]?(name|id))?|wellbore([ _-]?name)?|name|uwi|api)$/i;
const FOLD_HEADING = /^((cv|k)[ _-]?)?(fold|split|group)s?([ _-]?(id|no\.?|number))?$/i;
const DELIMITERS = [',', ';', '\t', '|'];

function columnsOf(cells: string[]): [well: number, fold: number] {
  return [
    cells.findIndex((cell) => WELL_HEADING.test(cell)),
    cells.findIndex((cell) => FOLD_HEADING.test(cell)),
  ];
}

/** Reads a table with the columns WELL and FOLD, or with no headings, a name and a number on each line. */
export async function readFoldFile({
  name,
  blob,
}: {
  name: string;
  blob: Blob;
}): Promise<{ well: string; fold: string }[]> {
  if (blob.size > MOST_BYTES)
    throw new Refusal('a fold table has one line per well, and this is over 2 MB', { file: name });
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const wide = wideEncoding(bytes);
  const text = wide ? decodeAs(bytes, wide) : (decodeUtf8(bytes) ?? decodeAs(bytes, 'windows-1252'));
  // Papa's own guess is misled by a title, so each separator is tried until one gives the columns.
  for (const delimiter of DELIMITERS) {
    const rows = Papa.parse<string[]>(text, { delimiter, transform: (cell) => cell.trim() })
      .data.map((cells, at) => ({ cells, line: at + 1 }))
      .filter(({ cells }) => cells.some(Boolean));
    const header = rows.findIndex(({ cells }) => !columnsOf(cells).includes(-1));
    if (header < 0 && (rows.length === 0 || !rows.every(({ cells }) => /^\d+$/.test(cells[1] ?? ''))))
      continue;
    const [well, fold] = header < 0 ? [0, 1] : columnsOf(rows[header].cells);
    return rows.slice(header + 1).map(({ cells, line }) => {
      if (!cells[well] || !cells[fold])
        throw new Refusal('this line needs both a well and its fold', { file: name, line });
      const number = Number(cells[fold].replace(',', '.'));
      return { well: cells[well], fold: Number.isNaN(number) ? cells[fold].toUpperCase() : String(number) };
    });
  }
  throw new Refusal('a fold table needs the columns WELL and FOLD', { file: name });
}

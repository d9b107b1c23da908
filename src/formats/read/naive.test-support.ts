/** Slow readers of plain files that share nothing with ours, to check row counts and column sums against. */

const NULLS = [-999, -999.25, -9999, -99999];

function toColumns(rows: string[][], nulls: number[]): number[][] {
  const toNumber = (cell: string): number => (cell.trim() === '' ? NaN : Number(cell.replace(',', '.')));
  return rows[0].map((_, column) =>
    rows
      .map((cells) => toNumber(cells[column] ?? ''))
      .map((value) => (column > 0 && nulls.includes(value) ? NaN : value)),
  );
}

export function naiveText(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xfe ? 'utf-16be' : bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n').replaceAll('\x1a', '');
}

/** Splits the data section at spaces, or at commas, and unwraps it by the count of curves. */
export function naiveLas(text: string): number[][] {
  const sections = text.split(/^ *~/m).slice(1);
  const linesOf = (title: RegExp): string[] =>
    (sections.find((section) => title.test(section)) ?? '')
      .split('\n')
      .slice(1)
      .map((line) => line.trim())
      .filter((line) => line !== '' && !line.startsWith('#'));
  const lines = linesOf(/^(A|Log_Data)/i);
  const separator = lines[0].split(',').length > 2 ? ',' : lines[0].includes('\t') ? /\s*\t\s*/ : /\s+/;
  let rows = lines.map((line) => line.split(separator));
  if (/^ *WRAP *\. *YES/im.test(text)) {
    const width = linesOf(/^C/i).length;
    const cells = rows.flat();
    rows = Array.from({ length: cells.length / width }, (_, row) =>
      cells.slice(row * width, (row + 1) * width),
    );
  }
  return toColumns(rows, [...NULLS, Number(/^ *NULL\s*\.\s*(\S+?)[\s:]/im.exec(text)?.[1])]);
}

/** Columns of the comma-separated rows that start with a number, by heading. */
export function naiveCsv(text: string): Map<string, number[]> {
  const [headings, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const columns = toColumns(
    rows.filter((cells) => cells.some((cell) => /^-?\d+\.?\d*$/.test(cell))),
    NULLS,
  );
  return new Map(headings.map((heading, column) => [heading, columns[column]]));
}

export function countAndSum(values: Iterable<number>): [number, number] {
  const present = [...values].filter((value) => !Number.isNaN(value));
  return [present.length, present.reduce((sum, value) => sum + value, 0)];
}

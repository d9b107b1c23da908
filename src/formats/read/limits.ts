const MB = 1e6;

/** Past any of these a file is refused at once. docs/reading.md states them. */
export const LIMITS = {
  fileBytes: 4000 * MB,
  unpackedBytes: 4000 * MB,
  /** A zip archive is held in memory while its entries are read. */
  zipBytes: 2000 * MB,
  zipEntries: 10_000,
  /** Archives within archives. */
  nesting: 3,
  /** A workbook or WITSML file is parsed whole, which takes about ten times its unpacked size. */
  documentBytes: 200 * MB,
  sheetCells: 20_000_000,
  lineBytes: 4 * MB,
  headerLines: 100_000,
  lasSections: 500,
  rows: 20_000_000,
  curves: 5_000,
  /** Rows times curves, at eight bytes each. */
  cells: 500_000_000,
  wells: 20_000,
  /** Rows of tops, intervals, survey stations or casing. */
  tableRows: 1_000_000,
  /** Different texts in one column. */
  texts: 5_000_000,
};

export function formatBytes(bytes: number): string {
  return bytes >= 1000 * MB
    ? `${Number((bytes / (1000 * MB)).toFixed(2))} GB`
    : `${Number((bytes / MB).toFixed(1))} MB`;
}

export function tooLarge(what: string, limit: number): string {
  return `${what} is larger than the limit of ${formatBytes(limit)}`;
}

export function tooMany(what: string, limit: number): string {
  return `the file has more than the limit of ${limit.toLocaleString('en-US')} ${what}`;
}

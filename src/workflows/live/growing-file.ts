/** Lines of the file's top that are read with every tail: a table's title, names and units, and a few rows. */
const HEAD_LINES = 30;
/** Lines above the tail that must be unchanged for the rest of the file to be taken as unchanged. */
const ANCHOR_LINES = 3;
/** Milliseconds. A change above the anchor is picked up by reading the whole file this often. */
const WHOLE_READ_INTERVAL = 30_000;

/** Milliseconds for which a file must be still to count as settled. */
const SETTLING_TIME = 10_000;
/** A header longer than this is not told from the rows, and the whole file is read each time. */
const TOP_BYTES = 2 ** 17;
/** A title, names and units. */
const HEAD_OF_TABLE_LINES = 3;

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/** Every byte becomes one character, so positions in the text are positions in the file. */
const byteDecoder = new TextDecoder('latin1');

/** As much of a `Blob` as is needed. */
export interface FileBytes {
  size: number;
  slice(start: number, end?: number): Pick<Blob, 'arrayBuffer'>;
}

async function bytesOf(blob: Pick<Blob, 'arrayBuffer'>): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** The length of the bytes up to and including the last line end. */
function wholeLines(bytes: Uint8Array): number {
  return 1 + bytes.findLastIndex((byte) => byte === LINE_FEED || byte === CARRIAGE_RETURN);
}

/** Where the line starts that is `lines` above position `end`; 0 if there are not so many. */
function linesUp(bytes: Uint8Array, end: number, lines: number): number {
  let at = end - 1;
  for (let line = 0; line < lines && at > 0; line++) at = bytes.lastIndexOf(LINE_FEED, at - 1);
  return at > 0 ? at + 1 : 0;
}

/** The length of the header and first rows; null for a file whose lines are not rows, or that is all head. */
function headLength(text: string): number | null {
  if (/^\s*WRAP\s*\.\s*YES|^\s*VERS\s*\.\s*3/im.test(text)) return null;
  const isLas = /^\s*~/m.test(text);
  let at = isLas ? text.search(/^\s*~A/im) : 0;
  for (let line = 0; line < HEAD_LINES && at >= 0; line++) at = text.indexOf('\n', at + 1);
  return at < 0 ? null : at + 1;
}

/** XML, a workbook or UTF-16: none can be cut at a line feed. */
function isDocument(text: string): boolean {
  return /^\W{0,3}\s*<|^ï»¿\s*<|^PK/.test(text) || text.includes('\0');
}

export interface FilePart {
  /** A file in the same format that holds at least every new row. */
  blob: Blob;
  /** False for a head and a tail, whose line numbers are not the file's. */
  isWhole: boolean;
}

/** Picks out what must be read of a file that is being written, so that an update costs the same at any length. */
export class GrowingFile {
  /** The file ends in a line with no line end, which is being held back. */
  hasOpenLine = false;
  /** The writer has finished, so no line is held back. */
  isFinished = false;
  private tail: { headLength: number; start: number; anchor: string; end: number } | null = null;
  private wholeReadAt = -Infinity;

  /** Makes the next part the whole file. */
  forget(): void {
    this.tail = null;
  }

  /** Whether rows above the tail are due to be read again. */
  private isWholeReadDue(now: number): boolean {
    return now - this.wholeReadAt >= WHOLE_READ_INTERVAL;
  }

  /** `openLines` is how many of the last lines the writer may still be filling in. */
  async next(file: FileBytes, openLines: number, now: number): Promise<FilePart> {
    const { tail } = this;
    if (tail && file.size >= tail.end && !this.isWholeReadDue(now)) {
      const bytes = await bytesOf(file.slice(tail.start));
      if (byteDecoder.decode(bytes.subarray(0, tail.anchor.length)) === tail.anchor) {
        const head = await bytesOf(file.slice(0, tail.headLength));
        const lines = this.mark(bytes, tail.start, tail.headLength, openLines);
        return { blob: new Blob([head, lines]), isWhole: false };
      }
    }
    this.wholeReadAt = now;
    this.tail = null;
    const bytes = await bytesOf(file.slice(0));
    const top = byteDecoder.decode(bytes.subarray(0, TOP_BYTES));
    if (this.isFinished || isDocument(top)) return { blob: new Blob([bytes]), isWhole: true };
    return { blob: new Blob([this.mark(bytes, 0, headLength(top), openLines)]), isWhole: true };
  }

  /** Notes where the next tail starts, given the file from `offset` on. Returns its complete lines. */
  private mark(
    bytes: Uint8Array<ArrayBuffer>,
    offset: number,
    head: number | null,
    openLines: number,
  ): Uint8Array<ArrayBuffer> {
    const end = wholeLines(bytes);
    this.hasOpenLine = byteDecoder.decode(bytes.subarray(end)).trim().length > 1;
    const anchorEnd = linesUp(bytes, end, openLines);
    const start = linesUp(bytes, anchorEnd, ANCHOR_LINES);
    if (head !== null && start > 0 && offset + start >= head) {
      const anchor = byteDecoder.decode(bytes.subarray(start, anchorEnd));
      this.tail = { headLength: head, start: offset + start, anchor, end: offset + end };
    }
    return bytes.subarray(0, end);
  }
}

/** Whether a file that cannot be read yet may only be the start of a log: a LAS header, XML, or a few lines. */
export async function mayBeUnfinished(file: FileBytes): Promise<boolean> {
  const top = byteDecoder.decode(await bytesOf(file.slice(0, Math.min(file.size, TOP_BYTES))));
  if (top.includes('\0')) return false;
  return /^\s*[~<]/m.test(top) || top.trim().split('\n').length <= HEAD_OF_TABLE_LINES;
}

/** Tells from a file's size and time when to read it. */
export class FileChanges {
  private seen = { stamp: '', time: 0, isSettled: true };

  /** `settled` comes once after the file has stopped changing: then all of it is to be read again. */
  look(size: number, modified: number, now: number): 'none' | 'changed' | 'settled' {
    const stamp = `${size} ${modified}`;
    const isStill = stamp === this.seen.stamp;
    if (isStill && (this.seen.isSettled || now - this.seen.time < SETTLING_TIME)) return 'none';
    this.seen = { stamp, time: now, isSettled: isStill };
    return isStill ? 'settled' : 'changed';
  }
}

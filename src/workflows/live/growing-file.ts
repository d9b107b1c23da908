/** Lines of the file's top that are read with every tail: a table's title, names and units, and a few rows. */
const HEAD_LINES = 30;
/** Lines above the tail that must be unchanged for the rest of the file to be taken as unchanged. */
const ANCHOR_LINES = 3;
/** Milliseconds between checks that nothing has been rewritten above the anchor. */
const CHECK_INTERVAL = 10_000;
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

/** FNV-1a, going on from an earlier result. */
function checksumOf(bytes: Uint8Array, earlier = 0x811c9dc5 | 0): number {
  let sum = earlier;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum;
}

/** Positions are bytes from the start of the file. */
interface Tail {
  headEnd: number;
  /** Of the bytes from `headEnd` to `start`. */
  checksum: number;
  start: number;
  /** The text at `start`. */
  anchor: string;
}

/** Picks out what must be read of a file that is being written, so that an update costs the same at any length. */
export class GrowingFile {
  /** The file ends in a line with no line end, which is being held back. */
  hasOpenLine = false;
  /** The writer has finished, so no line is held back. */
  isFinished = false;
  private tail: Tail | null = null;

  /** Makes the next part the whole file. */
  forget(): void {
    this.tail = null;
  }

  /** Makes the next part the whole file if anything above the tail has been rewritten. */
  async checkAboveTail(file: FileBytes): Promise<void> {
    const { tail } = this;
    if (tail && checksumOf(await bytesOf(file.slice(tail.headEnd, tail.start))) !== tail.checksum)
      this.forget();
  }

  /** `openLines` is how many of the last lines the writer may still be filling in. */
  async next(file: FileBytes, openLines: number): Promise<FilePart> {
    const { tail } = this;
    if (tail) {
      const [head, rest] = await Promise.all(
        [file.slice(0, tail.headEnd), file.slice(tail.start)].map(bytesOf),
      );
      if (byteDecoder.decode(rest.subarray(0, tail.anchor.length)) === tail.anchor) {
        const lines = this.wholeLinesOf(rest);
        this.advance(tail, lines, openLines);
        return { blob: new Blob([head.subarray(0, wholeLines(head)), lines]), isWhole: false };
      }
    }
    this.forget();
    const bytes = await bytesOf(file.slice(0));
    const top = byteDecoder.decode(bytes.subarray(0, TOP_BYTES));
    if (this.isFinished || isDocument(top)) return { blob: new Blob([bytes]), isWhole: true };
    const lines = this.wholeLinesOf(bytes);
    const headEnd = headLength(top);
    if (headEnd !== null) {
      this.advance(
        { headEnd, checksum: checksumOf(new Uint8Array(0)), start: headEnd },
        lines.subarray(headEnd),
        openLines,
      );
    }
    return { blob: new Blob([lines]), isWhole: true };
  }

  private wholeLinesOf(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
    const end = wholeLines(bytes);
    this.hasOpenLine = byteDecoder.decode(bytes.subarray(end)).trim().length > 1;
    return bytes.subarray(0, end);
  }

  /** Moves the tail down, given the file's lines from where it started. */
  private advance(
    { headEnd, checksum, start }: Omit<Tail, 'anchor'>,
    lines: Uint8Array,
    openLines: number,
  ): void {
    const anchorEnd = linesUp(lines, lines.length, openLines);
    const skipped = linesUp(lines, anchorEnd, ANCHOR_LINES);
    if (skipped === 0) return;
    this.tail = {
      headEnd,
      checksum: checksumOf(lines.subarray(0, skipped), checksum),
      start: start + skipped,
      anchor: byteDecoder.decode(lines.subarray(skipped, anchorEnd)),
    };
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
  private stamp = '';
  private checked = { stamp: '', time: -Infinity };

  /** `check` asks for `checkAboveTail` before the read. It comes now and then, and once after the last change. */
  look(size: number, modified: number, now: number): 'none' | 'read' | 'check' {
    const before = this.stamp;
    this.stamp = `${size} ${modified}`;
    if (this.stamp !== this.checked.stamp && now - this.checked.time >= CHECK_INTERVAL) {
      this.checked = { stamp: this.stamp, time: now };
      return 'check';
    }
    return this.stamp === before ? 'none' : 'read';
  }
}

import { Refusal } from '../../base/refusal.ts';
import { allBytes, type Bytes, type Chunks, chunksOf, peek, streamChunks } from './byte-stream.ts';
import { isClutter, packingOf } from './file-types.ts';
import { LIMITS, tooLarge } from './limits.ts';
import { FileReport } from './reading.ts';
import { openWorkbook, type Worksheet } from './workbook.ts';
import { zipEntries } from './zip.ts';

/** One readable thing within a file: the file itself, an entry of an archive, or a sheet of a workbook. */
export type Part = { name: string } & (
  | { head: Bytes; chunks: Chunks }
  | { sheet: Worksheet; hasSiblings: boolean }
  | { refusal: Refusal }
);

export interface Unpacking {
  /** Bytes unpacked so far from the outermost file, at every level. */
  unpacked: number;
  /** Called with the share of an archive's entries that has been read. */
  onShare?: (share: number) => void;
  gunzip?: Gunzip;
}

const HEAD_BYTES = 2 ** 16;

/** The parts of a file, each to be read before the next is asked for. An entry is named `archive.zip/entry`. */
export async function* partsOf(
  name: string,
  source: Chunks,
  state: Unpacking,
  depth = 0,
): AsyncIterable<Part> {
  const report = new FileReport(name);
  try {
    const { head, chunks } = await peek(source, HEAD_BYTES);
    const packing = packingOf(head);
    if (!packing) yield { name, head, chunks };
    else if (depth >= LIMITS.nesting)
      throw report.refusal(`archives are nested more than ${LIMITS.nesting} deep`);
    else if (packing === 'gzip') yield* partsOf(name, gunzip(chunks, state, report), state, depth + 1);
    else
      yield* zipParts(
        await allBytes(chunks, LIMITS.zipBytes, 'the zip archive', report),
        state,
        depth,
        report,
      );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield { name, refusal: error };
  }
}

function spend(bytes: number, state: Unpacking, report: FileReport): void {
  state.unpacked += bytes;
  if (state.unpacked > LIMITS.unpackedBytes)
    throw report.refusal(tooLarge('the unpacked file', LIMITS.unpackedBytes));
}

export type Gunzip = (chunks: Chunks) => Chunks;

function gunzipAsBrowsersDo(chunks: Chunks): Chunks {
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  const feed = async (): Promise<void> => {
    for await (const chunk of chunks) await writer.write(chunk);
    await writer.close();
  };
  feed().catch((error: unknown) => writer.abort(error).catch(() => {}));
  return streamChunks(readable);
}

async function* gunzip(chunks: Chunks, state: Unpacking, report: FileReport): Chunks {
  try {
    for await (const chunk of (state.gunzip ?? gunzipAsBrowsersDo)(chunks)) {
      spend(chunk.length, state, report);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : report.refusal('the gzip file is damaged or cut short');
  }
}

async function* zipParts(
  bytes: Bytes,
  state: Unpacking,
  depth: number,
  report: FileReport,
): AsyncIterable<Part> {
  const entries = zipEntries(bytes, report);
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  spend(size, state, report);
  if (entries.some(({ name }) => name === 'xl/workbook.xml')) {
    if (size > LIMITS.documentBytes)
      throw report.refusal(tooLarge('the unpacked workbook', LIMITS.documentBytes));
    const sheets = await openWorkbook(entries, report);
    if (sheets.length === 0) throw report.refusal('the workbook is empty');
    const hasSiblings = sheets.length > 1;
    for (const sheet of sheets)
      yield { name: hasSiblings ? `${report.file} [${sheet.name}]` : report.file, sheet, hasSiblings };
    return;
  }
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype'))
    throw report.refusal('the file is an office document other than .xlsx; save its tables as .xlsx or CSV');
  const files = entries.filter(({ name }) => !name.endsWith('/') && !isClutter(name));
  if (files.length === 0) throw report.refusal('the zip archive holds no files');
  for (const [done, entry] of files.entries()) {
    const name = `${report.file}/${entry.name}`;
    async function* contents(): Chunks {
      yield* chunksOf(entry.unpack(new FileReport(name)));
    }
    if (depth === 0) state.onShare?.(done / files.length);
    yield* partsOf(name, contents(), state, depth + 1);
  }
}

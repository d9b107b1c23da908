import { analyse } from 'chardet';
import { type Bytes, type Chunks, joinBytes } from './byte-stream.ts';
import type { FileReport } from './reading.ts';

const WESTERN = 'windows-1252';
const CYRILLIC = ['windows-1251', 'ibm866'];
const SAMPLE_BYTES = 2 ** 14;

/** What chardet may propose for words wholly outside ASCII. */
const OTHER_SCRIPTS = /^(windows-125[1356]|KOI8-R|Shift_JIS|GB18030|Big5|EUC-)/;

/** `utf-16le` or `utf-16be` for a file that starts like one: a byte order mark, or a zero in every other byte. */
export function wideEncoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(head.length, 512) >> 1;
  const zeros = [0, 0];
  for (let at = 0; at < 2 * pairs; at++) if (head[at] === 0) zeros[at & 1]++;
  if (zeros[1] > pairs / 2 && zeros[0] === 0) return 'utf-16le';
  if (zeros[0] > pairs / 2 && zeros[1] === 0) return 'utf-16be';
  return undefined;
}

export function decoderFor(encoding: string, report: FileReport): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw report.refusal(`${encoding} is not a known text encoding`);
  }
}

/** The readers find lines and numbers in bytes, which UTF-16 does not allow. */
export async function* toUtf8(chunks: Chunks, decoder: TextDecoder): Chunks {
  const encoder = new TextEncoder();
  for await (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** The text, or null where the bytes are not UTF-8. */
export function decodeUtf8(bytes: Bytes): string | null {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

export function decodeAs(bytes: Bytes, encoding: string): string {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, losing dashes and curly quotes.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/**
 * The encoding of bytes that are not UTF-8. A log is nearly all digits, which mislead chardet, so it sees only
 * the words outside ASCII; lone accented letters among ASCII ones are Western.
 */
function guessEncoding(bytes: Bytes): string {
  const words: Uint8Array[] = [];
  let inWords = 0;
  let alone = 0;
  for (let at = 0; at < bytes.length && inWords < SAMPLE_BYTES; at++) {
    const start = at;
    while (bytes[at] >= 0x80) at++;
    if (at - start < 3) alone += at - start;
    else {
      inWords += at - start;
      words.push(bytes.subarray(start, at), Uint8Array.of(0x20));
    }
  }
  if (inWords <= alone) return WESTERN;
  const sample = joinBytes(words);
  const best = analyse(sample).find(({ name }) => OTHER_SCRIPTS.test(name));
  if (best && best.confidence >= 50) return best.name;
  // A few names are too little for chardet to be sure; of these scripts, logs are most often in Cyrillic.
  const letters = CYRILLIC.map((name) => decodeAs(sample, name).replace(/[^А-я]/g, '').length);
  return CYRILLIC[letters.indexOf(Math.max(...letters))];
}

/** Decodes the parts of one file. The first part that is not UTF-8 settles the encoding of the rest. */
export class FileDecoder {
  encoding: string | undefined;
  private readonly report: FileReport;

  constructor(report: FileReport, encoding: string | undefined) {
    this.report = report;
    this.encoding = encoding;
  }

  /** `context` is the stretch of the file to guess from, where `bytes` alone are few. */
  decode(bytes: Bytes, line?: number, context = bytes): string {
    if (this.encoding === undefined) {
      const text = decodeUtf8(bytes);
      if (text !== null) return text;
      this.encoding = guessEncoding(context);
      this.report.note(`the text is not UTF-8 and was read as ${this.encoding}`, line);
    }
    return decodeAs(bytes, this.encoding);
  }
}

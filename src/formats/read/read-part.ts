import type { Pool } from '../../base/pool.ts';
import { allBytes, type Bytes, type Chunks, linePieces, peek } from './byte-stream.ts';
import { readCsv } from './csv-reader.ts';
import { decoderFor, FileDecoder, toUtf8, wideEncoding } from './encoding.ts';
import { foreignFormat, isBinary, textFormatOf } from './file-types.ts';
import { addLasSections } from './las-contents.ts';
import { LasReader } from './las-reader.ts';
import { LIMITS } from './limits.ts';
import type { FileReport } from './reading.ts';
import { addTable } from './table-contents.ts';
import type { Part } from './unpack.ts';
import { addWorksheet } from './workbook.ts';

export interface OpenText {
  format: 'las' | 'xml' | 'table';
  /** In an encoding of which ASCII is a part. */
  chunks: Chunks;
  decoder: FileDecoder;
}

/** Recognises a text file, and refuses anything else by name. */
export async function openText(part: { head: Bytes; chunks: Chunks }, report: FileReport): Promise<OpenText> {
  if (part.head.length === 0) throw report.refusal('the file is empty');
  const foreign = foreignFormat(part.head, report.file);
  if (foreign) throw report.refusal(foreign);
  const stated = report.hints.encoding ?? wideEncoding(part.head);
  const named = stated === undefined ? undefined : decoderFor(stated, report);
  const isWide = named?.encoding.startsWith('utf-16');
  const { head, chunks } = named && isWide ? await peek(toUtf8(part.chunks, named), part.head.length) : part;
  if (isBinary(head)) throw report.refusal('the file is binary, and is not a format that can be read');
  const format = textFormatOf(head);
  if (format === 'json') throw report.refusal('the file is JSON, which is not read as a log or table');
  return { format, chunks, decoder: new FileDecoder(report, isWide ? 'utf-8' : named?.encoding) };
}

/** Reads one part of a file into `report.reading`, or throws its refusal. */
export async function readPart(part: Part, report: FileReport, pool: Pool): Promise<void> {
  if ('refusal' in part) throw part.refusal;
  if ('sheet' in part) return addWorksheet(part.sheet, part.hasSiblings, report);
  const { format, chunks, decoder } = await openText(part, report);
  if (format === 'xml') {
    const { addWitsml } = await import('./witsml.ts');
    addWitsml(decoder.decode(await allBytes(chunks, LIMITS.documentBytes, 'the XML file', report)), report);
  } else if (format === 'las') {
    const reader = new LasReader(decoder, report);
    for await (const piece of linePieces(chunks, report)) reader.push(piece);
    addLasSections(reader.finish(), report);
  } else {
    const { plan, rows } = await readCsv(linePieces(chunks, report), decoder, report, pool);
    addTable(plan, rows, report);
  }
}

import { quietContext } from '../../base/pool.ts';
import type { Curve, Well } from '../../wells/well.ts';
// oxlint-disable-next-line no-restricted-imports -- tests reach the readers as users do, through the workflow
import { type Imported, importFiles } from '../../workflows/import-files.ts';
import type { ReadHints } from './reading.ts';

export function read(content: string | Uint8Array, hints?: ReadHints, name = 'file'): Promise<Imported> {
  return importFiles({ files: [{ name, blob: new Blob([content as BlobPart]), hints }] }, quietContext);
}

export function cellsIn({ values, texts }: Curve): (number | string | null)[] {
  return Array.from(values, (value) => (Number.isNaN(value) ? null : (texts?.[value] ?? value)));
}

/** A well's cells by mnemonic, the index first. */
export function columnsIn({ index, curves }: Well): Record<string, (number | string | null)[]> {
  return Object.fromEntries([index, ...curves].map((curve) => [curve.mnemonic, cellsIn(curve)]));
}

export function lasText(
  curves: string[],
  data: string,
  { wrap = 'NO', well = 'WELL. A-1 : WELL', version = '2.0' } = {},
): string {
  const definitions = curves.map((curve) => `${curve.includes('.') ? curve : `${curve}.`} : a curve`);
  return [
    '~Version',
    `VERS. ${version} :`,
    `WRAP. ${wrap} :`,
    '~Well',
    'NULL. -999.25 :',
    well,
    '~Curve',
    ...definitions,
    '~A',
    data,
  ].join('\n');
}

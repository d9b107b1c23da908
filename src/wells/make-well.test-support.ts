import type { Curve, Well } from './well.ts';

type Column = (number | string | null)[];

/** `name` is `MNEMONIC` or `MNEMONIC.unit`. */
function makeCurve(name: string, column: Column): Curve {
  const [mnemonic, ...unit] = name.split('.');
  const texts = [...new Set(column.filter((cell) => typeof cell === 'string'))];
  const values = Float64Array.from(column, (cell) =>
    typeof cell === 'string' ? texts.indexOf(cell) : (cell ?? NaN),
  );
  return { mnemonic, unit: unit.join('.'), description: '', values, ...(texts.length > 0 && { texts }) };
}

/** A well whose first column is its index. */
export function makeWell(
  name: string | null,
  columns: Record<string, Column>,
  header: Record<string, string> = {},
): Well {
  const [index, ...curves] = Object.entries(columns).map(([column, cells]) => makeCurve(column, cells));
  const { file = `${name}.las`, ...items } = header;
  const well = Object.entries(items).map(([mnemonic, value]) => ({
    mnemonic,
    unit: '',
    value,
    description: '',
  }));
  return { name, file, header: { well, parameters: [], other: '' }, index, curves };
}

export function series(length: number, value: (row: number) => number): number[] {
  return Array.from({ length }, (_, row) => value(row));
}

import { counted } from '../formats/read/reading.ts';
import { familyOf } from '../wells/families.ts';
import type { Curve, Well } from '../wells/well.ts';
import type { Imported } from '../workflows/import-files.ts';

function familyIn(well: Well, curve: Curve): string | null {
  if (curve === well.index) return well.timeIndexed ? 'TIME' : 'DEPTH';
  return curve.texts ? null : (familyOf(curve.mnemonic)?.id ?? null);
}

/** An object's JSON without its closing brace, for more members to follow. */
const opened = (members: object): string => JSON.stringify(members).slice(0, -1);

const VALUES_AT_ONCE = 2 ** 16;

function* valuesJson({ values, texts }: Curve): Iterable<string> {
  for (let start = 0; start < values.length; start += VALUES_AT_ONCE) {
    const some = Array.from(values.subarray(start, start + VALUES_AT_ONCE), (value) =>
      texts ? texts[value] : value,
    );
    yield `${start > 0 ? ',' : ''}${JSON.stringify(some).slice(1, -1)}`;
  }
}

/** In pieces, since a field's values are more than one string can hold. */
export function* inspectionJson(imported: Imported, withValues: boolean): Iterable<string> {
  yield '{"wells":[';
  for (const [position, well] of [...imported.wells, ...imported.changePointLogs].entries()) {
    const header = Object.fromEntries(well.header.well.map(({ mnemonic, value }) => [mnemonic, value]));
    yield `${position > 0 ? ',' : ''}${opened({ name: well.name, file: well.file, rows: well.index.values.length, header })},"curves":[`;
    for (const curve of [well.index, ...well.curves]) {
      yield `${curve === well.index ? '' : ','}${opened({ mnemonic: curve.mnemonic, unit: curve.unit, family: familyIn(well, curve) })}`;
      if (withValues) {
        yield ',"values":[';
        yield* valuesJson(curve);
      }
      yield withValues ? ']}' : '}';
    }
    yield ']}';
  }
  const tables = imported.tables.map(({ rows, ...table }) => ({
    ...table,
    rows: rows.length,
    values: withValues ? rows : undefined,
  }));
  const [notices, refused] = [imported.notices, imported.refused].map((list) =>
    list.map(({ file, line, message }) => ({ file, line: line ?? null, message })),
  );
  yield `],${JSON.stringify({ tables, notices, refused }).slice(1)}\n`;
}

function curveCells(well: Well, curve: Curve): string[] {
  let [present, least, most] = [0, Infinity, -Infinity];
  for (const value of curve.values) {
    if (Number.isNaN(value)) continue;
    present++;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  const range = curve.texts ? counted(curve.texts.length, 'text') : `${least} to ${most}`;
  return [curve.mnemonic, curve.unit, familyIn(well, curve) ?? '', String(present), present > 0 ? range : ''];
}

export function* inspectionText({ wells, tables }: Imported): Iterable<string> {
  for (const well of wells) {
    const rows = [
      ['Curve', 'Unit', 'Family', 'Values', 'Range'],
      ...[well.index, ...well.curves].map((curve) => curveCells(well, curve)),
    ];
    const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
    const lines = rows.map((cells) =>
      `  ${cells.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd(),
    );
    yield `${well.name ?? 'Unnamed well'}: ${counted(well.index.values.length, 'row')} in ${well.file}\n${lines.join('\n')}\n\n`;
  }
  for (const { kind, rows, file } of tables) {
    const wellCount = new Set(rows.map(({ well }) => well)).size;
    yield `Table of ${kind}: ${counted(rows.length, 'row')} for ${counted(wellCount, 'well')} in ${file}\n`;
  }
}

import { familyOf, mnemonicKey } from './families.ts';
import { countValues } from './label-scheme.ts';
import { usualRole } from './roles.ts';
import { MAX_CLASSES } from './schemes.ts';
import type { Curve, Well } from './well.ts';
import type { WellTable } from './well-tables.ts';

export interface LabelColumn {
  name: string;
  /** How many wells have it. */
  wells: number;
  /** It is named like a lithology, or comes from a table of intervals. */
  likely: boolean;
}

function holdsClasses(curve: Curve): boolean {
  const role = usualRole(curve);
  if (['index', 'location', 'quality'].includes(role) || familyOf(curve.mnemonic)) return false;
  if (curve.texts) return curve.texts.length > 0;
  const values = [...countValues(curve.values, MAX_CLASSES).keys()];
  return (
    values.length > (role === 'label' ? 0 : 1) &&
    values.length <= MAX_CLASSES &&
    (role === 'label' || values.every(Number.isInteger))
  );
}

/** The columns that could be the label, likeliest first. */
export function findLabelColumns(wells: readonly Well[], tables: readonly WellTable[]): LabelColumn[] {
  const columns = new Map<string, LabelColumn>();
  const add = (name: string, count: number, likely: boolean): void => {
    const known = columns.get(mnemonicKey(name)) ?? { name, wells: 0, likely };
    columns.set(mnemonicKey(name), { ...known, wells: known.wells + count, likely: known.likely || likely });
  };
  for (const curve of wells.flatMap(({ curves }) => curves).filter(holdsClasses)) {
    add(curve.mnemonic, 1, usualRole(curve) === 'label');
  }
  for (const table of tables) {
    if (table.kind === 'intervals') add(table.column, new Set(table.rows.map(({ well }) => well)).size, true);
  }
  return [...columns.values()].sort((a, b) => Number(b.likely) - Number(a.likely) || b.wells - a.wells);
}

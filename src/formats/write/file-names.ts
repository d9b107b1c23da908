import anyAscii from 'any-ascii';

const LONGEST_STEM = 100;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name, without extension, that is one ordinary file on every system: `16/2-16 A` becomes `16_2-16_A`. */
export function safeStem(name: string): string {
  const stem = anyAscii(name)
    .replace(/[^\w.-]+/g, '_')
    .replace(/^[._-]+/, '')
    .slice(0, LONGEST_STEM)
    .replace(/[._]+$/, '');
  return WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem || 'well';
}

/** The names, with `_2`, `_3` and so on after those that repeat an earlier one in any letter case. */
export function uniqueNames(names: readonly string[]): string[] {
  const given = new Set(names.map((name) => name.toLowerCase()));
  const copies = new Map<string, number>();
  return names.map((name) => {
    const folded = name.toLowerCase();
    let copy = (copies.get(folded) ?? 0) + 1;
    while (copy > 1 && given.has(`${folded}_${copy}`)) copy++;
    copies.set(folded, copy);
    return copy > 1 ? `${name}_${copy}` : name;
  });
}

/** A safe stem for each name, no two of which are one file where letter case is ignored. */
export function uniqueStems(names: readonly string[]): string[] {
  return uniqueNames(names.map(safeStem));
}

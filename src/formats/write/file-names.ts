/** A file name has 255 bytes, and a letter takes up to four. */
const FIRST_LETTERS = /^.{0,56}/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name, without extension, that is one ordinary file on every system: `16/2-16 A` becomes `16_2-16_A`. */
export function safeStem(name: string): string {
  const plain = name
    .normalize('NFKC')
    .replace(/[^\p{L}\p{M}\d_.-]+/gu, '_')
    .replace(/^[._-]+/, '');
  const stem = FIRST_LETTERS.exec(plain)![0].replace(/[._]+$/, '');
  return WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem || 'well';
}

/** Going through upper case makes `ς` and `σ` alike, as file systems take them. */
export function foldCase(name: string): string {
  return name.toUpperCase().toLowerCase();
}

/** The names, with `_2`, `_3` and so on after those that repeat an earlier one in any letter case. */
export function uniqueNames(names: readonly string[]): string[] {
  const given = new Set(names.map((name) => foldCase(name)));
  const copies = new Map<string, number>();
  return names.map((name) => {
    const folded = foldCase(name);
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

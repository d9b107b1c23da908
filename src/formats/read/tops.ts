import type { Top } from '../../wells/well-tables.ts';
import { wordsOf } from './column-roles.ts';
import { groupBy } from './overlaps.ts';
import { type FileReport, noteRepairs, type Tally, tally } from './reading.ts';

/** A row of a tops table, whose name may still say `Top` or `Base`. */
export interface Pick extends Omit<Top, 'level'> {
  /** The name of the column that it came from. */
  heading: string;
  /** Whether the table has a column for each level. */
  isOwnLevel?: boolean;
}

const LEVELS: [string, RegExp][] = [
  ['GROUP', /\b(gp|grp|group|groep|supergroup)\b/],
  ['FORMATION', /\b(fm|form|formations?|formatie)\b/],
  ['MEMBER', /\b(mbr?|member)\b/],
];

function levelIn(text: string): string | undefined {
  const words = wordsOf(text);
  return LEVELS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Zones with bases that do not overlap are one column of strata, whatever their rank. */
function isOneSuccession(picks: readonly Pick[]): boolean {
  return groupBy(picks, ({ well }) => well).every((ofWell) =>
    ofWell
      .toSorted((first, second) => first.depth - second.depth)
      .every(
        ({ base }, position, sorted) => base !== null && base <= (sorted[position + 1]?.depth ?? Infinity),
      ),
  );
}

/** Groups and formations in one list nest, so they go to separate levels. A name of no rank takes the usual one. */
function levelChooser(picks: readonly Pick[]): (pick: Pick) => string {
  const ranked = groupBy(picks.map(({ name }) => levelIn(name)).filter(Boolean), (level) => level);
  const [commonest = []] = ranked.sort((first, second) => second.length - first.length);
  const isMixed = ranked.length > 1 && !isOneSuccession(picks);
  const usual = isMixed
    ? 'FORMATION'
    : ranked.length === 1 && commonest.length > picks.length / 2
      ? commonest[0]
      : undefined;
  return ({ name, heading, isOwnLevel }) =>
    (isMixed && !isOwnLevel ? levelIn(name) : undefined) ?? levelIn(heading) ?? usual ?? 'ZONE';
}

/** `Hugin Fm. Top` is the top of `Hugin Fm.`, and `Hugin Fm. Base` closes it. */
export function picksToTops(picks: readonly Pick[], report: FileReport): Top[] {
  const levelOf = levelChooser(picks);
  const repairs = new Map<string, Tally>();
  const tops = groupBy(picks, ({ well }) => well).flatMap((ofWell) => {
    const found: Top[] = [];
    const latest = new Map<string, Top>();
    for (const pick of ofWell.toSorted((first, second) => first.depth - second.depth)) {
      const { well, file, line, depth, base } = pick;
      const name = pick.name.replace(/(?<=\S)[ _](top|base)$/i, '').replace(/^top[ _](of )?(?=\S)/i, '');
      const level = levelOf(pick);
      const above = latest.get(level);
      if (/\S[ _]base$/i.test(pick.name)) {
        const top = found.findLast((candidate) => candidate.name === name);
        if (top && top === above) top.base = depth;
        else if (!top) tally(repairs, 'a base without a top of the same name was skipped', line ?? 0);
      } else if (above?.name === name && (above.base === null || (pick.isOwnLevel && above.base === depth))) {
        above.base = base;
      } else {
        const top = { well, file, line, level, name, depth, base };
        found.push(top);
        latest.set(level, top);
      }
    }
    return found;
  });
  noteRepairs(report, repairs);
  return tops;
}

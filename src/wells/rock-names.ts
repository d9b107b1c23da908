import type { LithologyClass, Pattern } from './scheme.ts';

export type RockLook = Pick<LithologyClass, 'colour' | 'pattern'>;

type Rock = [name: string, words: RegExp, colour: string, pattern: Pattern];

// biome-ignore format: one rock to a line
const ROCKS: Rock[] = [
  ['Sandstone/Shale', /^(sandstone shale|sand shale|shale sand(stone)?|shal[e]?y sand(stone)?|sandy shale|heterolithic)$/, '#c9b458', 'dots-dashes'],
  ['Sandstone', /^(sandstones?|sands?|sst|ss|sd|arenite)$/, '#f4d940', 'dots'],
  ['Siltstone', /^(siltstones?|silt|slst|sltst|slt)$/, '#b5a072', 'dots-dashes'],
  ['Shale', /^(shales?|sh|claystones?|clay|clyst|clst|mudstones?|mdst|clay shale)$/, '#8c939b', 'dashes'],
  ['Marl', /^(marls?|marlstone|mrl)$/, '#6fbfa8', 'waves'],
  ['Dolomite', /^(dolomites?|dolostone|dol|dolo)$/, '#9570cf', 'slanted-bricks'],
  ['Limestone', /^(limestones?|lime|lst|ls|lmst|carbonate|(wacke|pack|grain|bound)stone)$/, '#4f97dd', 'bricks'],
  ['Chalk', /^(chalk|chk)$/, '#a9dcf0', 'small-bricks'],
  ['Halite', /^(halite|salt|rock salt)$/, '#f5a9cb', 'crosshatch'],
  ['Anhydrite', /^(anhydrite|anhy|anh)$/, '#d662ae', 'chevrons'],
  ['Gypsum', /^(gypsum|gyp|evaporites?)$/, '#ecc3e6', 'diagonals'],
  ['Tuff', /^(tuff|ash|bentonite)$/, '#e58a45', 'vees'],
  ['Coal', /^(coal|lignite)$/, '#26282b', 'solid'],
  ['Basement', /^(basement|granite|gneiss|schist|crystalline)$/, '#c4504a', 'crosses'],
  ['Volcanics', /^(volcanics?|basalt|igneous|dolerite)$/, '#8f4a3c', 'vees'],
  ['Conglomerate', /^(conglomerate|cgl|gravel|breccia)$/, '#d99a2b', 'dots'],
  ['Chert', /^(chert|flint)$/, '#5d7f74', 'diagonals'],
];

/** A label without its case, spacing and punctuation. Signs and decimal points of numbers are kept. */
export function labelKey(label: string): string {
  if (isNumeric(label)) return String(Number(label));
  const words = label.toLowerCase().match(/[\p{L}\p{N}+]+/gu);
  return words?.join(' ') ?? label.trim();
}

export function isNumeric(label: string): boolean {
  return /^\s*[-+]?\d+(\.\d*)?\s*$/.test(label);
}

const rockCalled = (words: string): Rock | undefined => ROCKS.find(([, spellings]) => spellings.test(words));

/** The usual name of the rock that the whole label is a spelling of: `Sst` is Sandstone. */
export function usualRockName(label: string): string | undefined {
  return rockCalled(labelKey(label))?.[0];
}

/** The main rock of a description: the last one named before any comma, else the first after it. */
function mainRock(description: string): Rock | undefined {
  const [head, ...rest] = description.split(/[,;:(]| with | w\//i).map((part) => labelKey(part));
  const candidates = [head, ...head.split(' ').reverse(), ...rest.flatMap((part) => part.split(' '))];
  return candidates.map(rockCalled).find(Boolean);
}

/** `Grey silty sandstone, with shale clasts` is Sandstone. */
export function mainRockName(description: string): string | undefined {
  return mainRock(description)?.[0];
}

/** The conventional colour and pattern of the rock that a label describes. */
export function rockLook(description: string): RockLook | undefined {
  const rock = mainRock(description);
  return rock && { colour: rock[2], pattern: rock[3] };
}

import { familyOf, mnemonicKey, mnemonicStems } from './families.ts';
import type { Role } from './field-settings.ts';
import type { Curve } from './well.ts';

/** Best first. */
export const LOCATION_MNEMONICS = {
  x: ['X_LOC', 'X', 'EASTING', 'XCOORD', 'X_COORD', 'UTM_X', 'UTMX', 'XWELL'],
  y: ['Y_LOC', 'Y', 'NORTHING', 'YCOORD', 'Y_COORD', 'UTM_Y', 'UTMY', 'YWELL'],
  tvd: [
    'Z_LOC',
    'TVDSS',
    'TVD_SS',
    'SSTVD',
    'TVDMSL',
    'TVD',
    'DVER',
    'TVDRKB',
    'TVDKB',
    'HOLE_DEPTH_TVD',
    'Z',
  ],
};

const OWN_OUTPUT = /^(LITH_(PRED|NAME|CONF|FINAL|FIRST_.+|RUN|EDIT|P_.+)|EMBED_\d+|CLUSTER)(_\d+)?$/;

const ZONE_LEVELS: [level: string, pattern: RegExp][] = [
  ['GROUP', /^(GROUP|GP|GRP)(_NAME)?$/],
  ['FORMATION', /^(FORMATION|FM|FORM)(_?NAME)?$/],
  ['ZONE', /^(ZONES?|ZONELOG|MEMBER|STRAT|STRATIGRAPHY|STRAT_UNIT)(_NAME)?$/],
];

/** Tried in order, on the mnemonic and its stems. */
const ROLE_PATTERNS: [Role, RegExp][] = [
  [
    'index',
    /^(DEPT|DEPTH|MD|TDEP|DMEA|DBTM|E?TIME?|DATE|TOD|TWT|OWT|INDEX|ID|ROW|UNNAMED)$|^(DEPTH?|MD)_|_DEPTH$/,
  ],
  ['quality', /CONFIDENCE|QUALITY|(^|_)(CONF|QC)$/],
  ['label', /LITH|FACIES|^(ROCK(_?(TYPE|NAME|CLASS))?|CLASS|LABELS?|TARGET)$/],
  // Coordinates, the path and the cable say which well it is, and nothing of the rock.
  [
    'unused',
    /^(WELL(_?(NAME|ID))?|UWI|API|LATI?|LATITUDE|LONG?|LONGITUDE|AZIM?|AZIMUTH|INCL?|DEVI?|TENS?|TENSION)$/,
  ],
];

/** Whether Lithoscope wrote this column. Such a column is never an input. */
export function isOwnOutput(mnemonic: string): boolean {
  return OWN_OUTPUT.test(mnemonicKey(mnemonic));
}

/** The level of zones that a column holds: a usual one, or else its own name. */
export function zoneLevel(mnemonic: string): string {
  const key = mnemonicKey(mnemonic);
  return ZONE_LEVELS.find(([, pattern]) => pattern.test(key))?.[0] ?? key;
}

/** What a column is for, going by its name. */
export function usualRole({ mnemonic, texts }: Pick<Curve, 'mnemonic' | 'texts'>): Role {
  const stems = mnemonicStems(mnemonic);
  const matches = (pattern: RegExp): boolean => stems.some((stem) => pattern.test(stem));
  if (isOwnOutput(mnemonic)) return 'output';
  if (ZONE_LEVELS.some(([, pattern]) => pattern.test(stems[0]))) return 'zone';
  // `X_LOC_2` is a second easting, but `X_2` could be anything.
  const names = stems.filter((stem, at) => at === 0 || stem.length > 1);
  if (
    !texts &&
    Object.values(LOCATION_MNEMONICS)
      .flat()
      .some((name) => names.includes(name))
  )
    return 'location';
  const role = ROLE_PATTERNS.find(([, pattern]) => matches(pattern))?.[0];
  return role ?? (texts ? 'unused' : (familyOf(mnemonic)?.role ?? 'log'));
}

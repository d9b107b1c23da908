export interface Unit {
  /** How it is shown, and stored in settings. */
  id: string;
  /** As `unitKey` gives them. */
  spellings: string[];
  /** standard = value x factor, or factor / value for an inverse unit such as conductivity. */
  factor: number;
  inverse?: boolean;
  /** Tried when a curve states no unit, or one that its values rule out. */
  guessed?: boolean;
  /** A curve in this unit reaches at least this magnitude; a neutron that stays under 1 is not in percent. */
  reaches?: number;
}

const FOOT = 0.3048;
const POUND_TONNES = 0.00045359237;
const GRAVITY = 9.80665;

function unit(id: string, spellings: string, factor: number, traits: Partial<Unit> = {}): Unit {
  return { id, spellings: [unitKey(id), ...spellings.split(' ').filter(Boolean)], factor, ...traits };
}

const guessed = true;
const inverse = true;

/** The units of each quantity, the standard one first. */
export const UNITS = {
  depth: [
    unit('m', 'meter meters metre metres mtr м', 1),
    unit('ft', "f feet foot usft ftus '", FOOT),
    unit('0.1 in', '1in', 0.00254),
    unit('in', 'inch inches', 0.0254),
    unit('cm', '', 0.01),
    unit('mm', '', 0.001),
    unit('km', '', 1000),
  ],
  gamma: [unit('gAPI', 'api apigr aapi apiunits', 1, { guessed })],
  diameter: [
    unit('in', 'inch inches ins "', 1, { guessed }),
    unit('mm', 'мм', 1 / 25.4, { guessed, reaches: 40 }),
    unit('cm', '', 1 / 2.54),
    unit('m', 'м', 1 / 0.0254),
    unit('ft', 'f', 12),
  ],
  resistivity: [
    unit('ohm.m', 'ohm/m ohm ohms ohmm2/m ωm омм', 1, { guessed }),
    unit('mS/m', 'mmho mmho/m mmo/m mmhos mmhos/m', 1000, { inverse }),
    unit('S/m', 'mho/m', 1, { inverse }),
  ],
  density: [
    unit('g/cm3', 'g/c3 g/cc gm/cc gr/cc gm/cm3 gcc gcm3 sg kg/l t/m3 г/см3', 1, { guessed }),
    unit('kg/m3', 'k/m3 kgm3', 0.001, { guessed, reaches: 5 }),
  ],
  mudDensity: [
    unit('g/cm3', 'g/c3 g/cc gm/cc sg kg/l', 1, { guessed }),
    unit('kg/m3', 'k/m3', 0.001, { guessed }),
    unit('lb/gal', 'ppg lbs/gal lbm/gal lb/g', 0.1198264, { guessed }),
  ],
  porosity: [
    unit('v/v', 'm3/m3 cfcf ft3/ft3 decp dec frac fraction v/vdecimal decimal', 1, { guessed }),
    unit('%', 'pu lpu spu dpu pct perc percent', 0.01, { guessed, reaches: 1.5 }),
  ],
  slowness: [
    unit('us/ft', 'us/f usec/ft usec/f uspf usft', 1, { guessed }),
    unit('us/m', 'usec/m uspm мкс/м', FOOT, { guessed }),
    unit('m/s', '', 1e6 * FOOT, { inverse }),
    unit('ft/s', 'f/s', 1e6, { inverse }),
    unit('km/s', '', 1e3 * FOOT, { inverse }),
  ],
  photoelectric: [unit('b/e', 'b/elec barn barns barn/e barns/e barns/electron', 1, { guessed })],
  potential: [unit('mV', 'мв', 1, { guessed }), unit('V', '', 1000)],
  rate: [
    unit('m/h', 'm/hr mph', 1, { guessed }),
    unit('ft/h', 'ft/hr f/hr f/h fph', FOOT),
    unit('m/s', '', 3600),
    unit('m/min', '', 60),
    unit('ft/min', '', 60 * FOOT),
    unit('min/ft', 'min/f', 60 * FOOT, { inverse }),
    unit('min/m', '', 60, { inverse }),
  ],
  load: [
    unit('t', 'tonne tonnes ton tons tf kkgf mt 1000kgf', 1, { guessed }),
    unit('klbf', 'klb klbs kip kips 1000lbf', 1000 * POUND_TONNES),
    unit('lbf', 'lb lbs', POUND_TONNES),
    unit('N', '', 0.001 / GRAVITY),
    unit('daN', '', 0.01 / GRAVITY),
    unit('kN', '', 1 / GRAVITY),
    unit('kdaN', '', 10 / GRAVITY),
    unit('kgf', 'kg', 0.001),
  ],
  torque: [
    unit('kN.m', '', 1, { guessed }),
    unit('N.m', '', 0.001),
    unit('kft.lbf', 'kftlb kftlbs klbft klbfft kflb 1000ftlbf', 1.3558179),
    unit('ft.lbf', 'ftlb ftlbs lbft lbfft', 0.0013558179),
  ],
  rotation: [
    unit('rpm', 'rev/min r/min c/min 1/min', 1, { guessed }),
    unit('c/s', 'rev/s rps hz', 60),
    unit('rad/s', '', 30 / Math.PI),
  ],
} satisfies Record<string, Unit[]>;

export type Quantity = keyof typeof UNITS;

/** Count and dose rates depend on the tool, so no factor turns them into a calibrated log. */
const UNCALIBRATED = /^(cps|cpm|counts?|cnts?|c\/s|imp\/min|имп\/мин|napi|[um]r\/hr?|mkr\/h|мкр\/ч)/;

/** A unit without its case, punctuation and special characters. */
export function unitKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[μ\ufffd]/g, 'u')
    .replace(/[\s.\-_*·^()[\]]/g, '');
}

export function findUnit(quantity: Quantity, text: string): Unit | undefined {
  const key = unitKey(text);
  return UNITS[quantity].find((known) => known.spellings.includes(key));
}

/** Whether `text` names a unit that is not one of `quantity`, rather than nothing that we know. */
export function isForeignUnit(quantity: Quantity, text: string): boolean {
  if (findUnit(quantity, text)) return false;
  const key = unitKey(text);
  const isKnown = Object.values(UNITS).some((units) => units.some((known) => known.spellings.includes(key)));
  return isKnown || UNCALIBRATED.test(key);
}

export function toStandard(value: number, { factor, inverse: isInverse }: Unit): number {
  return isInverse ? factor / value : value * factor;
}

/** Metres in one of a depth unit; null for anything else. */
export function metresPer(text: string): number | null {
  return findUnit('depth', text)?.factor ?? null;
}

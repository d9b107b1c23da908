import { type Quantity, UNITS } from './units.ts';

export type Range = readonly [low: number, high: number];

/** Curves that measure the same thing, whatever the vendor calls them. */
export interface Family {
  /** Its key in `PreparedWell.logs`. */
  id: string;
  name: string;
  role: 'log' | 'drilling';
  quantity: Quantity;
  /** The standard unit, in which both ranges are stated. */
  unit: string;
  /** Spans decades: plot it, and take its statistics, on the logarithm. */
  logarithmic: boolean;
  /** Where a curve's median lies if its unit is right. */
  typical: Range;
  /** A reading outside this is no measurement. */
  possible: Range;
  /** Best first: where a well has several, the first fills what it can and the next fills its gaps. */
  mnemonics: string[];
}

type Row = [id: string, name: string, quantity: Quantity, typical: Range, possible: Range, mnemonics: string];

const resistivity = (id: string, name: string, mnemonics: string): Row => [
  id,
  name,
  'resistivity',
  [0.02, 100_000],
  [0.01, 200_000],
  mnemonics,
];

// biome-ignore format: one family to a line
const LOGS: Row[] = [
  ['GR', 'Gamma ray', 'gamma', [2, 600], [0, 3000], 'GRC ECGR GR_EDTC HGR EHGR GRGC GRTO GRD GRR GRS GRAFM GRAM GRAX GRCX GRMA GR_ARC GRM1 GAM GAMMA GAMMA_RAY GAMMARAY GAM_NAT GRN GK ГК HSGR'],
  ['SGR', 'Spectral gamma ray, total', 'gamma', [2, 600], [0, 3000], ''],
  ['CALI', 'Caliper', 'diameter', [2.5, 36], [1.5, 60], 'CAL HCAL CALIPER CALX CALS CAL1 C1 C13 CLDC LCAL CALD CALY CAL2 C2 C24 HD HDIA UCAV ДС'],
  ['BS', 'Bit size', 'diameter', [2.5, 42], [1.5, 60], 'BIT BITSIZE BIT_SIZE BDIA'],
  ['DCAL', 'Differential caliper', 'diameter', [-4, 12], [-20, 40], ''],
  resistivity('RDEP', 'Deep resistivity', 'RT RD RESD RDEEP RES_DEEP DEEP_RES AT90 RT90 AHT90 AF90 AHF90 AO90 RLA5 HLLD LLD RLLD ILD RILD IDPH HDRS M2R9 M2RX P40H A40H P34H RPCEHM RACEHM RPCELM RACELM AT60 RT60 AF60 RLA4 CILD RES IND_RES БК'),
  resistivity('RMED', 'Medium resistivity', 'RM RESM RES_MED AT30 RT30 AHT30 AF30 AHF30 AO30 RLA3 ILM RILM IMPH HMRS M2R3 HLLS LLS RLLS P28H P22H AT20 RT20 AF20 CILM RES_64N'),
  resistivity('RSHA', 'Shallow resistivity', 'RS RESS RSHAL RES_SHAL AT10 RT10 AHT10 AF10 AHF10 AO10 RLA2 RLA1 SFLU SFL SFLA RSFL LL8 RLL3 SGRD M2R1 P16H SN RES_16N'),
  resistivity('RXO', 'Flushed-zone resistivity', 'RXOZ RXO8 MSFL MCFL'),
  resistivity('RMIC', 'Microresistivity', 'MLL RMLL MNOR MINV SMNO SMIN HMNO HMIN'),
  ['RHOB', 'Bulk density', 'density', [1.2, 3.2], [0.9, 5.5], 'RHOZ DEN ZDEN ZDNC RHO8 RHOM ROBB DENS DENB DENSITY BULK_DENSITY BDCFM BDCM SBD2 ALCDLC ГГКП'],
  ['DRHO', 'Density correction', 'density', [-0.3, 0.3], [-1.5, 1.5], 'HDRA ZCOR DCOR DENC DRHB DRHFM DRH'],
  ['NPHI', 'Neutron porosity', 'porosity', [-0.05, 0.8], [-0.15, 1], 'NPHI_LIM NPHL NPLS TNPH NPOR CNC CNCF PHIN NEU NEUT NEUTRON NPRL HNPO HTNP CNL CNPOR CN APLC BPHI TNPL NPCKLFM NPHI_SAN NPHS NPSS NPRS NPHI_DOL NPHD'],
  ['PEF', 'Photoelectric factor', 'photoelectric', [0.2, 20], [0, 400], 'PE PEFZ PDPE PEF8 PEFL PEB DPEFM'],
  ['DTC', 'Compressional sonic', 'slowness', [40, 220], [35, 350], 'DT DTCO AC DT4P DTP DT24 DTLN DTLF DTL ACC SONIC VP АК'],
  ['DTS', 'Shear sonic', 'slowness', [70, 700], [60, 1200], 'DTSM DT4S ACS DTSH DTSD VS'],
  ['SP', 'Spontaneous potential', 'potential', [-600, 600], [-900, 900], 'SPC SPBL SSP ПС'],
];

// biome-ignore format: one family to a line
const DRILLING: Row[] = [
  ['ROP', 'Rate of penetration', 'rate', [0.1, 400], [0, 1500], 'ROPA ROP5 ROP_AVG ROPI RATE_OF_PENETRATION'],
  ['WOB', 'Weight on bit', 'load', [0, 60], [-20, 150], 'WOBA SWOB WOB_AVG WEIGHT_ON_BIT'],
  ['TORQUE', 'Torque', 'torque', [0, 100], [-5, 250], 'TQA TQ TOR TRQ TORQ STOR SURFACE_TORQUE AVERAGE_SURFACE_TORQUE'],
  ['HKLD', 'Hook load', 'load', [5, 900], [0, 2000], 'HKLA HKL HOOKLOAD HOOK_LOAD AVERAGE_HOOKLOAD'],
  ['RPM', 'Rotary speed', 'rotation', [0, 450], [0, 1200], 'RPMA SRPM ROTARY_SPEED AVERAGE_ROTARY_SPEED'],
  ['MUDWEIGHT', 'Mud weight', 'mudDensity', [0.8, 2.6], [0.6, 3.2], 'MW MUDWGT MUD_WEIGHT MWIN MDIA MUD_DENSITY MUD_DENSITY_IN'],
];

function familiesFrom(rows: Row[], role: Family['role']): Family[] {
  return rows.map(([id, name, quantity, typical, possible, mnemonics]) => ({
    id,
    name,
    role,
    quantity,
    unit: UNITS[quantity][0].id,
    logarithmic: quantity === 'resistivity',
    typical,
    possible,
    mnemonics: [id, ...mnemonics.split(' ').filter(Boolean)],
  }));
}

export const FAMILIES: readonly Family[] = [
  ...familiesFrom(LOGS, 'log'),
  ...familiesFrom(DRILLING, 'drilling'),
];

const BY_ID = new Map(FAMILIES.map((family) => [family.id, family]));
const BY_MNEMONIC = new Map(FAMILIES.flatMap((family) => family.mnemonics.map((name) => [name, family])));

/** The family behind a key of `PreparedWell.logs`, if it is one. */
export function familyById(id: string): Family | undefined {
  return BY_ID.get(id);
}

export function isLogarithmic(key: string): boolean {
  return familyOf(key)?.logarithmic ?? false;
}

/** A mnemonic in upper case, with `_` for each stretch of punctuation. Settings are keyed by it. */
export function mnemonicKey(mnemonic: string): string {
  const key = mnemonic.toUpperCase().replace(/[^\p{L}\p{N}]+/gu, '_');
  return key.replace(/^_|_$/g, '') || mnemonic;
}

/** What marks a repeat or an edit of a curve, and leaves what it measures alone. */
const VERSION_SUFFIX =
  /(_\d{1,2}|_(RUN|R)\d|_(ED|EDIT|EDITED|COR|CORR|DESPIKED|MERGED|SPLICED|FINAL|RAW|AVG|LOG|MAIN|LWD|MWD|WL))$/;

/** The mnemonic, then each shorter form of it: `GR_EDIT_2`, `GR_EDIT`, `GR`. */
export function mnemonicStems(mnemonic: string): string[] {
  const stems = [mnemonicKey(mnemonic)];
  while (VERSION_SUFFIX.test(stems[stems.length - 1])) {
    stems.push(stems[stems.length - 1].replace(VERSION_SUFFIX, ''));
  }
  return stems;
}

export function familyOf(mnemonic: string): Family | undefined {
  const stem = mnemonicStems(mnemonic).find((name) => BY_MNEMONIC.has(name));
  return stem === undefined ? undefined : BY_MNEMONIC.get(stem);
}

/** Lower is better. A repeat comes just after its original, and a stranger after every listed mnemonic. */
export function priorityIn(family: Family, mnemonic: string): number {
  for (const [suffixes, stem] of mnemonicStems(mnemonic).entries()) {
    if (family.mnemonics.includes(stem)) return family.mnemonics.indexOf(stem) + suffixes / 10;
  }
  return family.mnemonics.length;
}

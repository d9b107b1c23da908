/** A series computed row by row from curves. Logarithmic curves arrive as logarithms. */
interface DerivedSeries {
  inputs: string[];
  compute: (...values: number[]) => number;
}

const LIMESTONE_DENSITY = 2.71;
const WATER_DENSITY = 1;
/** Photoelectric absorption in barns/cm3. */
const WATER_ABSORPTION = 0.4;
/** Slowness in us/ft. */
const LIMESTONE_SLOWNESS = 47.6;
const WATER_SLOWNESS = 189;
const FEET_PER_METRE = 1 / 0.3048;
const POUNDS_PER_TONNE = 2204.62;
const KILONEWTONS_PER_TONNE = 9.80665;

function densityPorosity(density: number): number {
  return (LIMESTONE_DENSITY - density) / (LIMESTONE_DENSITY - WATER_DENSITY);
}

function sonicPorosity(slowness: number): number {
  return (slowness - LIMESTONE_SLOWNESS) / (WATER_SLOWNESS - LIMESTONE_SLOWNESS);
}

/** What a reading would be without the water in the pores that density and neutron show between them. */
function matrixValue(reading: number, ofWater: number, density: number, neutron: number): number {
  const porosity = Math.min(0.8, (densityPorosity(density) + neutron) / 2);
  return (reading - porosity * ofWater) / (1 - porosity);
}

/** M and N divide by this, which coal and washouts bring close to zero. */
function excessDensity(density: number): number {
  return Math.max(0.1, density - WATER_DENSITY);
}

/** The logarithm of a drilling parameter, which is not positive off bottom. */
function logOnBottom(value: number): number {
  return value > 0 ? Math.log10(value) : NaN;
}

/** Teale's mechanical specific energy, as the logarithm of kPa. Units are the families': m/h, t, kN.m, in. */
function specificEnergy(rop: number, wob: number, rpm: number, bitSize: number, torque: number): number {
  const area = (Math.PI / 4) * (0.0254 * bitSize) ** 2;
  const force = KILONEWTONS_PER_TONNE * wob + (120 * Math.PI * rpm * torque) / rop;
  return rop > 0 ? logOnBottom(force / area) : NaN;
}

/** Jorden and Shirley's d-exponent, which is defined in ft/h, lb and inches. */
function dExponent(rop: number, wob: number, rpm: number, bitSize: number): number {
  const perTurn = logOnBottom(FEET_PER_METRE * rop) - logOnBottom(60 * rpm);
  const load = logOnBottom((12 * POUNDS_PER_TONNE * wob) / (1e6 * bitSize));
  return load < 0 ? perTurn / load : NaN;
}

function logRatio(parameter: number, wob: number): number {
  return logOnBottom(parameter) - logOnBottom(wob);
}

/** Names are lower case, so that none can clash with a curve's key. */
export const DERIVED_SERIES = new Map<string, DerivedSeries>([
  ['neutron-density', { inputs: ['NPHI', 'RHOB'], compute: (nphi, rhob) => nphi - densityPorosity(rhob) }],
  ['neutron-sonic', { inputs: ['NPHI', 'DTC'], compute: (nphi, dtc) => nphi - sonicPorosity(dtc) }],
  [
    'density-sonic',
    { inputs: ['RHOB', 'DTC'], compute: (rhob, dtc) => densityPorosity(rhob) - sonicPorosity(dtc) },
  ],
  [
    'matrix-density',
    { inputs: ['RHOB', 'NPHI'], compute: (rhob, nphi) => matrixValue(rhob, WATER_DENSITY, rhob, nphi) },
  ],
  [
    'matrix-absorption',
    {
      inputs: ['PEF', 'RHOB', 'NPHI'],
      compute: (pef, rhob, nphi) => matrixValue(pef * rhob, WATER_ABSORPTION, rhob, nphi),
    },
  ],
  ['impedance', { inputs: ['RHOB', 'DTC'], compute: (rhob, dtc) => (304.8 * rhob) / dtc }],
  [
    'm',
    {
      inputs: ['RHOB', 'DTC'],
      compute: (rhob, dtc) => (0.01 * (WATER_SLOWNESS - dtc)) / excessDensity(rhob),
    },
  ],
  ['n', { inputs: ['RHOB', 'NPHI'], compute: (rhob, nphi) => (1 - nphi) / excessDensity(rhob) }],
  ['vp-vs', { inputs: ['DTS', 'DTC'], compute: (dts, dtc) => dts / dtc }],
  ['washout', { inputs: ['CALI', 'BS'], compute: (caliper, bitSize) => caliper - bitSize }],
  ['invasion', { inputs: ['RDEP', 'RMED'], compute: (deep, medium) => deep - medium }],
  ['log-rop', { inputs: ['ROP'], compute: logOnBottom }],
  ['rop-per-weight', { inputs: ['ROP', 'WOB'], compute: logRatio }],
  ['torque-per-weight', { inputs: ['TORQUE', 'WOB'], compute: logRatio }],
  ['specific-energy', { inputs: ['ROP', 'WOB', 'RPM', 'BS', 'TORQUE'], compute: specificEnergy }],
  ['d-exponent', { inputs: ['ROP', 'WOB', 'RPM', 'BS'], compute: dExponent }],
]);

/** The curves that a series is made from: itself, for a curve. */
export function inputsOf(series: string): string[] {
  return DERIVED_SERIES.get(series)?.inputs ?? [series];
}

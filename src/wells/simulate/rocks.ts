/** What a rock is made of. Responses of the grains are the textbook ones for its main mineral. */
export interface Rock {
  /** A class name of the FORCE scheme. */
  name: string;
  /** Mean share of clay in the solids. */
  clay: number;
  /** Porosity at the sea bed, and the metres of burial that take it down by a factor of e. */
  porosity: number;
  compaction: number;
  /** Of the grains other than clay: gAPI, g/cm3, v/v on limestone, us/ft, b/e, shear over compressional slowness. */
  gamma: number;
  density: number;
  neutron: number;
  slowness: number;
  photoelectric: number;
  shearRatio: number;
  /** Resistance to the bit; a consolidated sandstone is 1. */
  strength: number;
  /** How readily the hole enlarges, from 0 to 1. */
  caving: number;
  /** Median bed thickness in metres. */
  bed: number;
}

type Numbers = [
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
];

// biome-ignore format: a table
const TABLE: Record<string, Numbers> = {
  //                 clay  poro  compact gamma density neutron slow  pef  shear strength caving bed
  Sandstone:         [0.10, 0.42, 3800,  34,   2.65,  -0.03,  55.5, 2.2, 1.65, 0.8,     0.05,  7],
  'Sandstone/Shale': [0.33, 0.38, 2800,  42,   2.66,  -0.02,  56,   2.5, 1.75, 0.9,     0.2,   4],
  Shale:             [0.62, 0.50, 1800,  48,   2.67,  -0.01,  58,   2.8, 1.85, 0.7,     0.6,   11],
  Marl:              [0.32, 0.36, 1900,  22,   2.71,   0,     50,   5.0, 1.9,  1.1,     0.2,   5],
  Dolomite:          [0.10, 0.16, 3500,  22,   2.86,   0.04,  43.5, 3.1, 1.8,  2.1,     0,     2],
  Limestone:         [0.10, 0.24, 2300,  18,   2.71,   0,     47.5, 5.1, 1.9,  1.7,     0,     3],
  Chalk:             [0.02, 0.46, 2400,  9,    2.71,   0,     47.5, 5.1, 1.85, 1.0,     0.05,  14],
  Halite:            [0.003, 0.002, 1e5, 7,    2.05,  -0.02,  67,   4.6, 1.75, 0.6,     0.7,   14],
  Anhydrite:         [0.01, 0.008, 1e5,  12,   2.97,  -0.01,  50,   5.1, 1.85, 2.4,     0,     3.5],
  Tuff:              [0.34, 0.46, 3600,  26,   2.60,   0.08,  62,   3.6, 2.0,  0.8,     0.3,   6],
  Coal:              [0.12, 0.07, 1e4,   35,   1.42,   0.50,  112,  0.4, 2.0,  0.35,    0.5,   1.4],
  Basement:          [0.02, 0.02, 1e5,   70,   2.74,   0.02,  50,   3.2, 1.7,  3.2,     0,     25],
};

export const ROCKS: readonly Rock[] = Object.entries(TABLE).map(
  ([
    name,
    [
      clay,
      porosity,
      compaction,
      gamma,
      density,
      neutron,
      slowness,
      photoelectric,
      shearRatio,
      strength,
      caving,
      bed,
    ],
  ]) => ({
    name,
    clay,
    porosity,
    compaction,
    gamma,
    density,
    neutron,
    slowness,
    photoelectric,
    shearRatio,
    strength,
    caving,
    bed,
  }),
);

export const CLAY = {
  gamma: 125,
  density: 2.68,
  neutron: 0.28,
  slowness: 98,
  photoelectric: 3.9,
  shearRatio: 2.1,
  resistivity: 2.2,
};
export const BRINE = { density: 1.04, neutron: 1, slowness: 195, photoelectric: 0.6 };

export interface Formation {
  group: string;
  name: string;
  /** Its usual share of the logged section. */
  share: number;
  /** How often a bed is of each rock. */
  rocks: Record<string, number>;
  /** Its sands hold oil above the field's contact. */
  reservoir?: boolean;
}

/** An invented column in the manner of the North Sea, top first. */
// biome-ignore format: a formation to a line
export const FORMATIONS: readonly Formation[] = [
  { group: 'Upper', name: 'Alder', share: 0.17, rocks: { Shale: 6, 'Sandstone/Shale': 3, Sandstone: 2, Limestone: 0.5 } },
  { group: 'Upper', name: 'Birch', share: 0.07, rocks: { Tuff: 5, Shale: 2 } },
  { group: 'Upper', name: 'Cedar', share: 0.11, rocks: { Sandstone: 4, Shale: 3, 'Sandstone/Shale': 3 } },
  { group: 'Middle', name: 'Elm', share: 0.13, rocks: { Chalk: 4, Limestone: 4, Marl: 1.5 } },
  { group: 'Middle', name: 'Fir', share: 0.11, rocks: { Marl: 5, Shale: 2, Limestone: 2 } },
  { group: 'Lower', name: 'Hazel', share: 0.08, rocks: { Shale: 7, 'Sandstone/Shale': 1, Dolomite: 0.7 } },
  { group: 'Lower', name: 'Larch', share: 0.17, rocks: { Sandstone: 5, 'Sandstone/Shale': 3, Coal: 3, Shale: 1.5 }, reservoir: true },
  { group: 'Basal', name: 'Maple', share: 0.12, rocks: { Halite: 3, Anhydrite: 4, Dolomite: 4 } },
  { group: 'Basal', name: 'Oak', share: 0.04, rocks: { Basement: 1 } },
];

import { simulateField } from '../src/wells/simulate/simulate-field.ts';
import type { TestFile } from './helpers.ts';

type Column = [family: string, mnemonic: string, unit: string, factor: number];

/** How each vendor names and scales the same logs. The last calls its gamma ray something that no one else does. */
// biome-ignore format: a vendor to a line
const VENDORS: { format: 'las' | 'csv'; depthUnit: string; upward?: boolean; columns: Column[] }[] = [
  { format: 'las', depthUnit: 'M', columns: [['GR', 'GR', 'GAPI', 1], ['RHOB', 'RHOB', 'G/C3', 1], ['NPHI', 'NPHI', 'V/V', 1], ['DTC', 'DT', 'US/F', 1], ['RDEP', 'ILD', 'OHMM', 1]] },
  { format: 'las', depthUnit: 'F', upward: true, columns: [['GR', 'ECGR', 'GAPI', 1], ['RHOB', 'RHOZ', 'K/M3', 1000], ['NPHI', 'TNPH', 'PU', 100], ['DTC', 'DTCO', 'US/M', 1 / 0.3048], ['RDEP', 'AT90', 'OHMM', 1]] },
  { format: 'csv', depthUnit: '', columns: [['GR', 'Gamma', '', 1], ['RHOB', 'Den', '', 1], ['NPHI', 'Neu', '', 100], ['DTC', 'AC', '', 1], ['RDEP', 'Rt', '', 1]] },
  { format: 'las', depthUnit: 'M', columns: [['GR', 'NATG', 'API', 1], ['RHOB', 'ZDEN', 'G/CC', 1000], ['NPHI', 'CNC', '%', 100], ['DTC', 'DT24', 'US/FT', 1], ['RDEP', 'RD', 'OHM-M', 1]] },
];

/** Codes of the simulator, and the ways in which each is spelled in the core descriptions. */
const SPELLINGS: Record<number, string[]> = {
  30000: ['Sandstone', 'Sst', 'fine grey sand'],
  65000: ['Shale', 'CLAYSTONE'],
  70000: ['Limestone', 'Lst'],
  70032: ['Chalk'],
};

export interface MixedWell {
  name: string;
  file: TestFile;
  /** As written: depth, then gamma ray, density, neutron, sonic and resistivity. */
  rows: number[][];
  /** The rock at each row, as the core would be described; undefined for a rock that is not described. */
  rocks: (string | undefined)[];
}

/** Forty simulated wells from four vendors, and core descriptions of the first six. */
export function mixedField(): { wells: MixedWell[]; core: TestFile } {
  const core = ['Well name;Top (m);Base (m);Lithology'];
  const simulated = simulateField({ wells: 40, metres: 150, step: 0.25, missingRuns: false }).wells;
  const wells = simulated.map(({ name, index, curves }, position): MixedWell => {
    const { format, depthUnit, upward, columns } = VENDORS[position % VENDORS.length];
    const valuesOf = (id: string) => curves.find(({ mnemonic }) => mnemonic === id)!.values;
    const codes = valuesOf('LITHOLOGY');
    const rows = Array.from(index.values, (depth, row) =>
      [
        depth / (depthUnit === 'F' ? 0.3048 : 1),
        ...columns.map(([id, , , factor]) => valuesOf(id)[row] * factor),
      ].map((value) => Number(value.toFixed(4))),
    );
    const rocks = Array.from(codes, (code) => SPELLINGS[code]?.[0]);
    if (upward) for (const list of [rows, rocks]) list.reverse();
    for (let top = 0, base = 1; position < 6 && top < codes.length; top = base++) {
      while (codes[base] === codes[top]) base++;
      const spellings = SPELLINGS[codes[top]];
      const depths = [top, base].map((row) => String(index.values[0] + 0.25 * row - 0.1).replace('.', ','));
      if (spellings)
        core.push(
          [`SIMULATED_${position + 1}`, ...depths, spellings[core.length % spellings.length]].join(';'),
        );
    }
    const lines =
      format === 'csv'
        ? [
            ['Well', 'Depth', ...columns.map(([, mnemonic]) => mnemonic)].join(),
            ...rows.map((row) => [name, ...row].join()),
          ]
        : [
            '~Version',
            'VERS. 2.0 :',
            'WRAP. NO :',
            '~Well',
            'NULL. -999.25 :',
            `WELL. ${name} :`,
            '~Curve',
            `DEPT.${depthUnit} :`,
            ...columns.map(([, mnemonic, unit]) => `${mnemonic}.${unit} :`),
            '~A',
            ...rows.map((row) => row.join(' ')),
          ];
    return { name: name!, file: { name: `${name}.${format}`, text: lines.join('\n') }, rows, rocks };
  });
  return { wells, core: { name: 'core.csv', text: core.join('\n') } };
}

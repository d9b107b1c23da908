import { moments } from '../../base/statistics.ts';
import { type CsvCell, csvText } from '../../formats/write/csv.ts';
import { findBeds } from '../../wells/beds.ts';
import type { PreparedWell } from '../../wells/field.ts';
import type { FieldSettings } from '../../wells/field-settings.ts';
import type { Scheme } from '../../wells/scheme.ts';
import { thicknessByZone, type ZoneThickness } from '../../wells/thickness.ts';
import { metresPer } from '../../wells/units.ts';
import type { Download } from './download.ts';

/** A class for each row of a well: its calls, corrected or not, or its labels. */
export interface WellLithology {
  well: PreparedWell;
  classes: Int16Array;
  /** The probability of each row's class; null for labels. */
  confidence: Float32Array | null;
}

export interface LithologyInput {
  wells: WellLithology[];
  scheme: Scheme;
  /** Codes of the classes that count as net. */
  netCodes: number[];
  depthUnit: FieldSettings['depthUnit'];
}

export interface WellThickness {
  id: string;
  name: string;
  zones: ZoneThickness[];
}

export function thicknessOfWells({ wells, scheme, netCodes }: LithologyInput): WellThickness[] {
  return wells.map(({ well, classes }) => ({
    id: well.id,
    name: well.name,
    zones: thicknessByZone(well, classes, scheme, netCodes),
  }));
}

export function exportTable(input: LithologyInput & { table: 'beds' | 'thickness' }): Download {
  const text = input.table === 'beds' ? bedsCsv(input) : thicknessCsv(input);
  return { name: `${input.table}.csv`, blob: new Blob([text], { type: 'text/csv' }), notices: [] };
}

const rounded = (value: number, decimals: number): number =>
  Math.round(value * 10 ** decimals) / 10 ** decimals;

function inUnit(depthUnit: string): (metres: number) => number {
  const scale = metresPer(depthUnit) ?? 1;
  return (metres) => rounded(metres / scale, 4);
}

/** A row for each bed, in the form that is read back as described intervals. */
function bedsCsv({ wells, scheme, depthUnit }: LithologyInput): string {
  const length = inUnit(depthUnit);
  const rows = wells.flatMap(({ well, classes, confidence }) => {
    const { tops, bases, firstRows, endRows } = findBeds(well.depth, classes);
    return tops.map((top, bed): CsvCell[] => {
      const { code, name } = scheme.classes[classes[firstRows[bed]]];
      const { mean } = moments(confidence?.subarray(firstRows[bed], endRows[bed]) ?? []);
      return [
        well.name,
        length(top),
        length(bases[bed]),
        length(bases[bed] - top),
        name,
        code,
        rounded(mean, 3),
      ];
    });
  });
  const lengths = ['TOP', 'BASE', 'THICKNESS'].map((name) => `${name} (${depthUnit})`);
  return csvText(['WELL', ...lengths, 'LITHOLOGY', 'CODE', 'CONFIDENCE'], rows);
}

/** A row for each zone of each well, and a column for each lithology. */
function thicknessCsv(input: LithologyInput): string {
  const { scheme, depthUnit, wells } = input;
  const length = inUnit(depthUnit);
  const hasVertical = wells.some(({ well }) => well.tvd);
  const names = scheme.classes.map(({ name }) => name);
  const rows = thicknessOfWells(input).flatMap(({ name, zones }) =>
    zones.map(({ level, zone, top, base, gross, net, netToGross, byClass, verticalByClass }): CsvCell[] => [
      name,
      level,
      zone,
      ...[top, base, gross, net].map(length),
      rounded(netToGross ?? NaN, 4),
      ...byClass.map(length),
      ...(hasVertical ? names.map((_, position) => length(verticalByClass?.[position] ?? NaN)) : []),
    ]),
  );
  const withUnit = (name: string): string => `${name} (${depthUnit})`;
  const vertical = hasVertical ? names.map((name) => `${name}, vertical`) : [];
  return csvText(
    [
      'WELL',
      'LEVEL',
      'ZONE',
      ...['TOP', 'BASE', 'GROSS', 'NET'].map(withUnit),
      'NET_TO_GROSS',
      ...[...names, ...vertical].map(withUnit),
    ],
    rows,
  );
}

// The columns of the default recipe.
import { DERIVED_SERIES } from './derived-series.ts';
import type { FeatureSpec } from './feature-set.ts';
import { mineralSpecs } from './mineral-features.ts';
import { LEVEL_SEPARATOR } from './offset-features.ts';
import { DEPTH_LEVEL } from './zone-ranges.ts';

/** A model's curves, by how much each says about the rock. */
export interface CurveRanks {
  main: string[];
  minor: string[];
  /** Their level identifies the bit run rather than the rock, so only their changes are used. */
  drilling: string[];
}

export interface ContextPlan {
  location: boolean;
  verticalDepth: boolean;
  /** Levels of tops, coarsest first. */
  levels: string[];
  /** The classes whose share in offset wells is a column, commonest first. */
  offsetClasses: number[];
}

const DRILLING_SERIES = ['log-rop', 'rop-per-weight', 'torque-per-weight', 'specific-energy', 'd-exponent'];

function each(kind: string, curves: string[], sizes: (number | undefined)[] = [undefined]): FeatureSpec[] {
  return curves.flatMap((curve) => sizes.map((size) => ({ kind, curve, size })));
}

/** The series that the curves give, in the groups that the recipes treat alike. */
function seriesOf(
  ranks: CurveRanks,
): CurveRanks & { derived: string[]; among: (...names: string[]) => string[] } {
  const curves = [...ranks.main, ...ranks.minor, ...ranks.drilling];
  const made = [...DERIVED_SERIES]
    .filter(([, { inputs }]) => inputs.every((input) => curves.includes(input)))
    .map(([name]) => name);
  return {
    main: ranks.main,
    // Bit size serves only to measure washout.
    minor: ranks.minor.filter((curve) => curve !== 'BS'),
    drilling: [
      ...ranks.drilling.filter((curve) => curve !== 'ROP'),
      ...made.filter((name) => DRILLING_SERIES.includes(name)),
    ],
    derived: made.filter((name) => !DRILLING_SERIES.includes(name)),
    among: (...names) => names.filter((name) => curves.includes(name) || made.includes(name)),
  };
}

export function logSpecs(ranks: CurveRanks): FeatureSpec[] {
  const { main, minor, drilling, derived, among } = seriesOf(ranks);
  const separation = among('neutron-density');
  const clay = among('GR', 'neutron-density');
  return [
    ...each('value', [...main, ...minor, ...derived]),
    ...each('departure', [...main, ...separation], [1.5, 6, 30]),
    ...each('departure', main.slice(0, 4), [0.7]),
    ...each('departure', among('impedance', 'neutron-sonic', 'density-sonic'), [3, 15]),
    ...each('spread', main, [2, 12]),
    ...each('step', main.slice(0, 4), [-3, 3]),
    ...each('step', among('GR', 'RHOB', 'DTC'), [-25, 25]),
    ...each('slope', main.slice(0, 4), [0.6]),
    ...each('mean', [...main.slice(0, 5), ...separation], [4, 12, 40]),
    ...each('mean', among('GR', 'neutron-density', 'DTC', 'RDEP'), [200]),
    ...each('rank', [...main.slice(0, 5), ...separation]),
    ...each('index', clay, [50, 200]),
    ...each('above-low', among('GR'), [50]),
    ...each('below-high', clay, [50, 200]),
    ...each('departure', [...minor, ...among('washout')], [20]),
    ...each('spread', among('CALI'), [4]),
    ...each('departure', drilling, [8, 60]),
    ...mineralSpecs(main),
    { kind: 'missing-count' },
    { kind: 'outlier-count' },
    { kind: 'depth' },
  ];
}

export function liveLogSpecs(ranks: CurveRanks): FeatureSpec[] {
  const { main, minor, drilling, derived, among } = seriesOf(ranks);
  const separation = among('neutron-density');
  return [
    ...each('value', [...main, ...minor, ...derived]),
    ...each('step', [...main, ...separation], [-1, -4, -15, -60]),
    ...each('trailing-spread', main, [2, 12]),
    ...each('step', [...minor, ...among('washout')], [-15]),
    ...each('step', drilling, [-2, -6, -20, -60]),
    ...each('trailing-spread', drilling, [4]),
    // At the sensors' usual distances behind the bit.
    ...each('earlier', among('GR', 'RDEP'), [5]),
    ...each('earlier', among('GR', 'RHOB', 'NPHI', 'neutron-density'), [15]),
    ...each('earlier', among('DTC'), [25]),
    ...mineralSpecs(main),
    { kind: 'missing-count' },
    { kind: 'outlier-count' },
    { kind: 'depth' },
  ];
}

function placeSpecs({ location, verticalDepth }: ContextPlan): FeatureSpec[] {
  return [
    ...(location ? [0, 1].map((part) => ({ kind: 'location', part })) : []),
    ...(verticalDepth ? [{ kind: 'vertical-depth' }] : []),
  ];
}

/** A zone's base is not known until it is drilled, so nothing here depends on it. */
export function liveContextSpecs(plan: ContextPlan): FeatureSpec[] {
  return [
    ...placeSpecs(plan),
    ...plan.levels.flatMap((level) => ['zone', 'below-top'].map((kind) => ({ kind, level }))),
  ];
}

export function contextSpecs(ranks: CurveRanks, plan: ContextPlan): FeatureSpec[] {
  const { main, among } = seriesOf(ranks);
  const { levels, offsetClasses } = plan;
  const finest = levels.slice(-1);
  const level = levels.length > 0 ? levels.join(LEVEL_SEPARATOR) : plan.location ? DEPTH_LEVEL : null;
  const inZones = (kind: string, curves: string[], at: string[]): FeatureSpec[] =>
    at.flatMap((level) => curves.map((curve) => ({ kind, curve, level })));
  const offsets =
    level === null || offsetClasses.length === 0
      ? []
      : [
          ...['offset-share', 'offset-match'].flatMap((kind) =>
            offsetClasses.map((part) => ({ kind, level, part })),
          ),
          // For the commonest classes, also what the very nearest wells hold, and what the region does.
          ...[0.5, 40].flatMap((size) =>
            ['offset-share', 'offset-match'].flatMap((kind) =>
              offsetClasses.slice(0, 5).map((part) => ({ kind, level, part, size })),
            ),
          ),
          ...among('GR', 'RHOB', 'NPHI', 'DTC').flatMap((curve) =>
            offsetClasses.slice(0, 2).map((part) => ({ kind: 'offset-departure', curve, level, part })),
          ),
        ];
  return [
    ...liveContextSpecs(plan),
    ...levels.flatMap((level) => ['zone-position', 'above-base'].map((kind) => ({ kind, level }))),
    ...inZones('zone-departure', [...main.slice(0, 4), ...among('neutron-density')], finest),
    ...inZones('zone-departure', main.slice(0, 1), levels.slice(0, -1)),
    ...inZones('zone-spread', main.slice(0, 1), finest),
    ...offsets,
  ];
}

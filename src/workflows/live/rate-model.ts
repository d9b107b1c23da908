// Rate of penetration in one lithology, from what the driller sets.
import type { Pool } from '../../base/pool.ts';
import { sharedArray } from '../../base/shared-array.ts';
import { median, quantile, sortedPresent } from '../../base/statistics.ts';
import { binMatrix } from '../../learn/binning.ts';
import type { Ensemble } from '../../learn/ensemble.ts';
import type { Matrix } from '../../learn/matrix.ts';
import { predictTrees } from '../../learn/predict-trees.ts';
import { boostRegression, type RegressionSettings } from '../../learn/regression.ts';

export const CONTROLS = [
  { key: 'WOB', name: 'Weight on bit', unit: 't' },
  { key: 'TORQUE', name: 'Torque', unit: 'kN.m' },
  { key: 'HKLD', name: 'Hook load', unit: 't' },
] as const;

/** A metre of hole per entry, in one lithology. */
export interface DrilledMetres {
  /** Which offset well. */
  wells: number[];
  /** m/h. */
  rates: number[];
  /** [control][entry]. */
  settings: number[][];
}

export interface RateValidation {
  wells: number;
  /** Mean absolute errors in m/h, each well predicted from the others. */
  modelError: number;
  medianError: number;
  /** In how many of the wells the model's error is the smaller. */
  wins: number;
  /** The 10th and 90th percentiles of the true rate over the predicted one. */
  spread: [number, number];
}

/** Shallow and slow, as there are three inputs and a handful of wells. */
const SETTINGS: RegressionSettings = {
  rounds: 80,
  learningRate: 0.06,
  maxDepth: 3,
  maxLeaves: Infinity,
  l2: 20,
  minHessian: 10,
  minGain: 0,
  maxStep: Infinity,
  rowShare: 0.7,
  columnShare: 1,
};

/** More wells than this are held out in groups. */
const MOST_FOLDS = 10;

function matrixOf(settings: number[][]): Matrix {
  const rows = settings[0].length;
  const values = sharedArray(Float32Array, settings.length * rows);
  settings.forEach((column, control) => values.set(column, control * rows));
  return { rows, columns: settings.length, values };
}

export function selectMetres(metres: DrilledMetres, keep: (entry: number) => boolean): DrilledMetres {
  const kept = (values: number[]): number[] => values.filter((_, entry) => keep(entry));
  return { wells: kept(metres.wells), rates: kept(metres.rates), settings: metres.settings.map(kept) };
}

/** Learns the rate's logarithm, so that a few fast metres do not lead the fit. */
export async function fitRate({ settings, rates }: DrilledMetres, pool: Pool): Promise<Ensemble> {
  const binned = await binMatrix(matrixOf(settings), {}, pool);
  return boostRegression(binned, Float32Array.from(rates, Math.log), SETTINGS, 1);
}

/** m/h for each entry of `settings`, [control][entry]. */
export function predictRate(ensemble: Ensemble, settings: number[][]): Float32Array {
  return predictTrees(ensemble, matrixOf(settings)).map(Math.exp);
}

/** Scores the model against the lithology's median rate on wells that neither saw. Null with only one well. */
export async function validateRate(metres: DrilledMetres, pool: Pool): Promise<RateValidation | null> {
  const wells = [...new Set(metres.wells)];
  if (wells.length < 2) return null;
  const folds = metres.wells.map((well) => wells.indexOf(well) % MOST_FOLDS);
  const errors = new Map(wells.map((well) => [well, { model: 0, median: 0 }]));
  const ratios: number[] = [];
  for (const fold of new Set(folds)) {
    const training = selectMetres(metres, (entry) => folds[entry] !== fold);
    const held = selectMetres(metres, (entry) => folds[entry] === fold);
    const predicted = predictRate(await fitRate(training, pool), held.settings);
    const usual = median(training.rates);
    held.rates.forEach((rate, entry) => {
      const error = errors.get(held.wells[entry]) ?? { model: 0, median: 0 };
      error.model += Math.abs(rate - predicted[entry]);
      error.median += Math.abs(rate - usual);
      ratios.push(rate / predicted[entry]);
    });
  }
  const byWell = [...errors.values()];
  const sorted = sortedPresent(ratios);
  return {
    wells: wells.length,
    modelError: byWell.reduce((sum, error) => sum + error.model, 0) / ratios.length,
    medianError: byWell.reduce((sum, error) => sum + error.median, 0) / ratios.length,
    wins: byWell.filter((error) => error.model < error.median).length,
    spread: [quantile(sorted, 0.1), quantile(sorted, 0.9)],
  };
}

/** The model must err at least this share less than the median, or the difference may be chance. */
const LEAST_GAIN = 0.05;

export function beatsMedian(validation: RateValidation): boolean {
  const { modelError, medianError, wins, wells } = validation;
  return modelError < (1 - LEAST_GAIN) * medianError && wins > wells / 2;
}

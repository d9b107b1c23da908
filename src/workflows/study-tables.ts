// A study as tables of text, the same on the page and in the terminal.
import { ALL_MEASURES, formatScore, type Measure, MEASURES } from '../evaluate/measures.ts';
import { pairedTTest } from '../evaluate/t-test.ts';
import type { ScoredRun } from './scored-run.ts';
import {
  COMPARED,
  LEARNER_PAIRS,
  PAPER_COMPLETENESS,
  TABLE_VARIANTS,
  type TableName,
  VARIANTS,
  type VariantId,
} from './study-variants.ts';
import type { Study } from './study.ts';

export interface TextTable {
  title: string;
  note: string;
  columns: string[];
  rows: string[][];
}

const PAPER_MEASURES: Measure[] = ['weightedF1', 'boundaryF1', 'penalty'];

/** The paired t-test of two runs over the same folds. */
function formatP(one: ScoredRun, other: ScoredRun, measure: Measure): string {
  const byFold = ({ folds }: ScoredRun): (number | null)[] => folds.map((scores) => scores[measure]);
  const p = pairedTTest(byFold(one), byFold(other))?.p;
  return p !== undefined && p < 0.001 ? '<0.001' : formatScore(p);
}

function beside(ours: number | null | undefined, paper: number | null | undefined): string {
  return formatScore(ours) + (paper ? ` (${formatScore(paper)})` : '');
}

/** A row for each variant, tested against the one that it is paired with. */
function variantTable(
  { runs }: Study,
  pairs: [VariantId, VariantId][],
  withPaper: boolean,
): Pick<TextTable, 'columns' | 'rows'> {
  const measures = PAPER_MEASURES.filter((measure) => runs.baseline?.scores[measure] !== null);
  return {
    columns: ['Model', ...measures.flatMap((measure) => [MEASURES[measure].title, 'p'])],
    rows: pairs.map(([id, against]) => {
      const [run, reference] = [runs[id], runs[against]];
      const cells = measures.flatMap((measure) => [
        beside(run?.scores[measure], withPaper ? VARIANTS[id].paper[PAPER_MEASURES.indexOf(measure)] : null),
        run && reference && run !== reference ? formatP(run, reference, measure) : '',
      ]);
      return [VARIANTS[id].title, ...cells];
    }),
  };
}

const TABLES: Record<TableName, (study: Study, withPaper: boolean) => TextTable> = {
  ablation: (study, withPaper) => ({
    title: 'Features and weights (Table 2)',
    note: 'p is from a paired t-test over the folds, against the baseline.',
    ...variantTable(
      study,
      TABLE_VARIANTS.ablation.map((id) => [id, 'baseline']),
      withPaper,
    ),
  }),
  completeness: ({ groups }, withPaper) => ({
    title: 'Complete and incomplete wells (Table 3)',
    note: 'Each cell is weighted F1 / boundary F1.',
    columns: ['Readings missing', 'Wells', ...COMPARED.map((id) => VARIANTS[id].title)],
    rows: groups.map(({ kind, limit, wells, scores }, group) => [
      `${kind === 'complete' ? 'Complete: under' : 'Incomplete: over'} ${Math.round(100 * limit)}%`,
      String(wells),
      ...COMPARED.map((id) => {
        const paper = withPaper ? PAPER_COMPLETENESS[id]?.[group] : undefined;
        const ours = scores[id];
        if (!ours) return formatScore(null);
        return `${beside(ours.weightedF1, paper?.[0])} / ${beside(ours.boundaryF1, paper?.[1])}`;
      }),
    ]),
  }),
  learners: (study, withPaper) => ({
    title: 'Tree learners with and without the features (Table 4)',
    note: 'p is from a paired t-test over the folds, against the row above. The baseline is depth-wise boosting.',
    ...variantTable(
      study,
      LEARNER_PAIRS.flatMap(
        ([without, withFeatures]) =>
          [
            [without, without],
            [withFeatures, without],
          ] as [VariantId, VariantId][],
      ),
      withPaper,
    ),
  }),
};

/** `withPaper` puts the paper's figures for FORCE 2020 in brackets. */
export function studyTables(study: Study, withPaper: boolean): TextTable[] {
  return study.tables.map((name) => TABLES[name](study, withPaper));
}

/** Two runs' scores side by side, overall and by class. */
export function comparisonTable(one: ScoredRun, other: ScoredRun): TextTable {
  const foldsOf = ({ kind, folds, wells }: ScoredRun): string =>
    JSON.stringify([kind, folds.length, wells.map(({ id, fold }) => [id, fold])]);
  const isPaired = one.kind !== 'random' && foldsOf(one) === foldsOf(other);
  const row = (name: string, first: number, second: number, p = ''): string[] => [
    name,
    formatScore(first),
    formatScore(second),
    (first > second ? '+' : '') + formatScore(first - second),
    p,
  ];
  return {
    title: 'Scores side by side',
    note: isPaired
      ? 'p is from a paired t-test over the folds.'
      : 'There is no paired t-test, because these runs did not hold out the same wells.',
    columns: ['Score', 'A', 'B', 'A − B', 'p'],
    rows: [
      ...ALL_MEASURES.flatMap((measure) => {
        const [first, second] = [one.scores[measure], other.scores[measure]];
        if (first === null || second === null) return [];
        return [row(MEASURES[measure].title, first, second, isPaired ? formatP(one, other, measure) : '')];
      }),
      ...one.scores.classes.flatMap(({ f1, support }, label) =>
        support > 0
          ? [row(`F1 of ${one.scheme.classes[label].name}`, f1, other.scores.classes[label].f1)]
          : [],
      ),
    ],
  };
}

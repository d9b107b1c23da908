// The default recipe's scores on FORCE by folds.csv, with the scored wells as they are and altered: npm run robustness
import { readFoldChoice } from '../src/cli/folds-option.ts';
import { runJob } from '../src/cli/run-job.ts';
import { scoreText, textTable } from '../src/cli/score-text.ts';
import { type CalibratedPart, reliability } from '../src/evaluate/calibration.ts';
import { assignFolds } from '../src/evaluate/folds.ts';
import { formatScore } from '../src/evaluate/measures.ts';
import { type ScoredPart, scoreCalls } from '../src/evaluate/score-calls.ts';
import { fitModel } from '../src/workflows/fit-model.ts';
import { type LabelledWell, labelledField } from '../src/workflows/labelled-wells.ts';
import { predictWells } from '../src/workflows/predict.ts';
import { DEFAULT_TRAIN_OPTIONS } from '../src/workflows/train-options.ts';
import { cropped, resampled, withoutContext, withoutCurve } from './alter-wells.ts';
import { loadForce } from './force-field.ts';
import { referenceFile } from './reference-data.ts';

type Alteration = (well: LabelledWell) => LabelledWell | LabelledWell[];

const ALTERATIONS: [name: string, alter: Alteration][] = [
  ['As they are', (well) => well],
  ...['GR', 'RHOB', 'NPHI', 'DTC', 'RDEP', 'RMED', 'PEF', 'CALI', 'SP'].map((curve): [string, Alteration] => [
    `Without ${curve}`,
    (well) => withoutCurve(well, curve),
  ]),
  ['Without location and tops', withoutContext],
  ['Resampled to 0.1 m', (well) => resampled(well, 0.1)],
  ['Resampled to 0.5 m', (well) => resampled(well, 0.5)],
  ['Cropped to 100 m pieces', (well) => cropped(well, 100)],
];

await runJob(undefined, async (context) => {
  const { wells, scheme } = labelledField(await loadForce(context));
  const { count, rowFolds } = assignFolds(
    wells,
    await readFoldChoice(referenceFile('force2020/folds.csv')),
    1,
  );
  const results = ALTERATIONS.map((): (ScoredPart & CalibratedPart)[] => []);
  for (let fold = 0; fold < count; fold++) {
    const scored = wells.filter((_, well) => rowFolds[well].includes(fold));
    const training = wells.filter((well) => !scored.includes(well));
    const model = await fitModel({ wells: training, scheme }, DEFAULT_TRAIN_OPTIONS, context);
    for (const [position, [, alter]] of ALTERATIONS.entries()) {
      const altered = scored.flatMap(alter);
      const predictions = await predictWells({ model, wells: altered }, context);
      results[position].push(
        ...predictions.map(({ calls, confidence }, at) => ({
          calls,
          confidence,
          labels: altered[at].labels,
          depth: altered[at].depth,
        })),
      );
    }
  }
  const scores = results.map((parts) => scoreCalls(parts, scheme));
  const rows = scores.map(({ weightedF1, penalty }, at) => [
    ALTERATIONS[at][0],
    ...[weightedF1, scores[0].weightedF1 - weightedF1, penalty, reliability(results[at]).error].map(
      formatScore,
    ),
  ]);
  console.log(
    `${scoreText(scores[0], scheme)}\n\n${textTable([['Scored wells', 'Weighted F1', 'Fall', 'Penalty', 'Calibration error'], ...rows])}`,
  );
});

import { InvalidArgumentError, Option } from 'commander';
import { describeFolds } from '../evaluate/folds.ts';
import { studyTables } from '../workflows/study-tables.ts';
import { TABLE_NAMES, type TableName } from '../workflows/study-variants.ts';
import type { Study } from '../workflows/study.ts';
import { commaList } from './arguments.ts';
import { textTable } from './score-text.ts';

function tableNames(text: string): TableName[] {
  const names = commaList(text.toLowerCase());
  const known = TABLE_NAMES.filter((name) => names.includes(name) || names.includes('all'));
  if (known.length > 0 && names.every((name) => [...known, 'all'].includes(name))) return known;
  throw new InvalidArgumentError(`Give all, or any of ${TABLE_NAMES.join(', ')}.`);
}

/** The study chooses its own recipes and learners, so it takes none of the options that choose them. */
export function studyOption(): Option {
  return new Option(
    '--study <tables>',
    `run the missing-data study: all, or any of ${TABLE_NAMES.join(', ')}`,
  )
    .argParser(tableNames)
    .conflicts([
      'recipe',
      'learner',
      'live',
      'favourRare',
      'skipFlags',
      'cleanOutliers',
      'gridSearch',
      'simulateRare',
    ]);
}

export function studyText(study: Study, withPaper: boolean): string {
  const [{ kind, folds }] = Object.values(study.runs);
  const brackets = withPaper ? " The paper's figures for FORCE 2020 are in brackets." : '';
  const tables = studyTables(study, withPaper).map(
    ({ title, note, columns, rows }) => `${title}\n${textTable([columns, ...rows])}\n${note}`,
  );
  return [describeFolds({ kind, count: folds.length }) + brackets, ...tables].join('\n\n');
}

import { ALL_MEASURES, formatScore, MEASURES } from '../evaluate/measures.ts';
import type { Scores } from '../evaluate/scores.ts';
import type { Scheme } from '../wells/scheme.ts';

/** Rows of cells as aligned text: the first column to the left, the others to the right. */
export function textTable(rows: string[][]): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows
    .map((row) =>
      row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join('  '),
    )
    .join('\n');
}

export function scoreText(scores: Scores, { classes }: Scheme): string {
  const measures = ALL_MEASURES.filter((measure) => scores[measure] !== null).map((measure) => [
    MEASURES[measure].title,
    formatScore(scores[measure]),
  ]);
  const byClass = scores.classes
    .map(({ precision, recall, f1, support }, label) => [
      classes[label].name,
      String(support),
      ...[precision, recall, f1].map(formatScore),
    ])
    .filter((_, label) => scores.classes[label].support > 0);
  return `${textTable(measures)}\n\n${textTable([['Class', 'Rows', 'Precision', 'Recall', 'F1'], ...byClass])}`;
}

import type { ReactNode } from 'react';
import { formatScore } from '../../evaluate/measures.ts';
import type { Scores } from '../../evaluate/scores.ts';
import type { Scheme } from '../../wells/scheme.ts';
import { formatCount } from '../ui/index.ts';
import { ClassName } from './class-name.tsx';
import { ShareBar } from './share-bar.tsx';

export function ClassTable({ scores, scheme }: { scores: Scores; scheme: Scheme }): ReactNode {
  return (
    <table className="table" aria-label="Scores by class">
      <thead>
        <tr>
          <th>Class</th>
          <th className="number">Rows</th>
          <th className="number" title="The share of its calls that are right">
            Precision
          </th>
          <th className="number" title="The share of its rows that are found">
            Recall
          </th>
          <th className="number">F1</th>
        </tr>
      </thead>
      <tbody>
        {scores.classes.map(({ support, precision, recall, f1 }, label) => {
          const isCalled = scores.confusion.some((counts) => counts[label] > 0);
          return (
            support > 0 && (
              <tr key={scheme.classes[label].code}>
                <th scope="row">
                  <ClassName {...scheme.classes[label]} />
                </th>
                <td className="number">{formatCount(support)}</td>
                <td className="number">{formatScore(isCalled ? precision : null)}</td>
                <td className="number">{formatScore(recall)}</td>
                <td>
                  <ShareBar share={f1}>{formatScore(f1)}</ShareBar>
                </td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

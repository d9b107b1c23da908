import type { ReactNode } from 'react';
import type { LogPlot } from '../../../plots/tracks/log-plot.ts';
import { readingsAt } from '../../../plots/tracks/readings.ts';

interface CrosshairProps {
  plot: LogPlot;
  /** -1 shows the line alone. */
  row: number;
  x: number;
  y: number;
  height: number;
}

const CARD_WIDTH = 224;
const CARD_LINE = 17;

export function Crosshair({ plot, row, x, y, height }: CrosshairProps): ReactNode {
  const readings = row < 0 ? [] : readingsAt(plot, row);
  const left = x + CARD_WIDTH + 24 < plot.width ? x + 18 : Math.max(0, x - CARD_WIDTH - 18);
  const cardHeight = readings.length * CARD_LINE + 14;
  const top = Math.max(0, y + cardHeight + 12 < height ? y + 12 : y - cardHeight - 12);
  return (
    <>
      <div className="log-crosshair" style={{ top: y }} />
      {readings.length > 0 && (
        <dl
          className="log-readings"
          aria-label="Values at the crosshair"
          style={{ left, top, width: CARD_WIDTH }}
        >
          {readings.map(({ name, value, colour }, line) => (
            <div key={line}>
              <dt>
                <i style={{ background: colour }} />
                {name}
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

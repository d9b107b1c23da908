import type { ReactNode } from 'react';
import type { Colouring } from '../../plots/scatter/cloud-traces.ts';

interface LegendProps {
  colouring: Colouring;
  /** The groups that are on the plot. */
  present: number[];
  onPick: (group: number) => void;
  /** Further entries. */
  children?: ReactNode;
}

/** Each entry selects its rows, which is also how to select without a pointer. */
export function ColourLegend({
  colouring: { groups, isScale },
  present,
  onPick,
  children,
}: LegendProps): ReactNode {
  if (isScale) {
    return (
      <div className="explore-legend">
        {groups[0].name}
        <span className="explore-scale">
          {groups.map(({ name, colour }, group) => (
            <button
              key={group}
              type="button"
              aria-label={`Select ${name}`}
              title={name}
              style={{ background: colour }}
              onClick={() => onPick(group)}
            />
          ))}
        </span>
        {groups[groups.length - 1].name}
        {children}
      </div>
    );
  }
  return (
    <div className="explore-legend">
      {present.map((group) => (
        <button
          key={group}
          type="button"
          title={`Select ${groups[group].name}`}
          onClick={() => onPick(group)}
        >
          <i style={{ background: groups[group].colour }} />
          <span className="truncate">{groups[group].name}</span>
        </button>
      ))}
      {children}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { LithologyClass } from '../../wells/scheme.ts';
import './scores.css';

export function ClassName({ name, colour }: Pick<LithologyClass, 'name' | 'colour'>): ReactNode {
  return (
    <span className="scores-class" title={name}>
      <i style={{ background: colour }} />
      <span className="truncate">{name}</span>
    </span>
  );
}

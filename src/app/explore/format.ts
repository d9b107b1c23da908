import { formatCount } from '../ui/index.ts';

/** `12%`, or `<1%`. */
export function formatShare(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * (share || 0))}%`;
}

/** `1,204 m`, or `3.5 m`. */
export function formatMetres(metres: number): string {
  return `${metres < 10 ? metres.toFixed(1) : formatCount(Math.round(metres))} m`;
}

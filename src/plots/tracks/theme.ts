import { hcl } from 'd3';

export interface PlotTheme {
  dark: boolean;
  background: string;
  header: string;
  text: string;
  faintText: string;
  border: string;
  grid: string;
  minorGrid: string;
  missing: string;
  alert: string;
  caution: string;
  accent: string;
  /** Between density and neutron: where the first curve lies left of the second, and where it lies right. */
  crossover: [string, string];
  /** The low, middle and high colours of a curve that is shaded by value. */
  valueRamp: [string, string, string];
}

export const LIGHT_THEME: PlotTheme = {
  dark: false,
  background: '#ffffff',
  header: '#f7f8fa',
  text: '#1c2128',
  faintText: '#59626e',
  border: '#aab2bd',
  grid: '#dde1e6',
  minorGrid: '#eff1f4',
  missing: '#8a919b',
  alert: '#d92d20',
  caution: '#d97706',
  accent: '#0b6580',
  crossover: ['#fde355', '#dcdfe4'],
  valueRamp: ['#fff08a', '#c5dba0', '#7f9c86'],
};

export const DARK_THEME: PlotTheme = {
  dark: true,
  background: '#141920',
  header: '#1c222c',
  text: '#e4e7eb',
  faintText: '#9ba4b0',
  border: '#4a525e',
  grid: '#2b313a',
  minorGrid: '#1e2229',
  missing: '#9ba4b0',
  alert: '#f97066',
  caution: '#f5a524',
  accent: '#5cc0dc',
  crossover: ['#a8911f', '#363c46'],
  valueRamp: ['#a39329', '#4d6a3c', '#26392f'],
};

/** Layouts hold colours for white paper. On a dark screen each keeps its hue and is lightened enough to read. */
export function curveColour(colour: string, theme: PlotTheme): string {
  if (!theme.dark) return colour;
  const shade = hcl(colour);
  shade.l = Math.max(shade.l, shade.c > 15 ? 70 : 85);
  return shade.formatHex();
}

import { DARK_THEME, LIGHT_THEME, type PlotTheme } from '../../../plots/tracks/theme.ts';
import { useTheme } from '../../ui/index.ts';

export function usePlotTheme(): PlotTheme {
  return useTheme() === 'dark' ? DARK_THEME : LIGHT_THEME;
}

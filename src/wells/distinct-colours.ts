/** Colours for clusters, wells and zones, which show on light and dark backgrounds. Neighbours differ most. */
// biome-ignore format: eight to a line
export const DISTINCT_COLOURS = [
  '#e6b422', '#3b7dd8', '#3a9e5f', '#d6453d', '#8e62c9', '#22b3c2', '#ee8434', '#d965ad',
  '#8fb82e', '#8a5a3c', '#7fa8f0', '#1f7a72', '#f29c93', '#5a55b5', '#b8a06a', '#a8326b',
  '#6fd0a0', '#b5641a', '#c39be8', '#5f7519', '#4f7f9c', '#c23bd1', '#d4cf52', '#7d6b85',
];

export function distinctColour(position: number): string {
  return DISTINCT_COLOURS[position % DISTINCT_COLOURS.length];
}

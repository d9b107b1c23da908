import type { PickedTop } from './field-settings.ts';
import type { Zone } from './field.ts';

/** One well's zones with the user's picks applied in order. `bottom` lies below the well's last sample. */
export function applyPickedTops(
  zones: Record<string, Zone[]>,
  picks: readonly PickedTop[],
  bottom: number,
): Record<string, Zone[]> {
  const levels = new Map(Object.entries(zones));
  for (const { level, name, from, depth } of picks) {
    const held = levels.get(level) ?? [];
    const gone = from === null ? undefined : nearestNamed(held, name, from);
    const others = gone ? withoutZone(held, gone) : held;
    levels.set(
      level,
      depth === null ? others : withTop(others, name, depth, gone && gone.base > depth ? gone.base : bottom),
    );
  }
  return Object.fromEntries([...levels].filter(([, held]) => held.length > 0));
}

/** A fault can repeat a zone. */
function nearestNamed(zones: Zone[], name: string, depth: number): Zone | undefined {
  return zones
    .filter((zone) => zone.name === name)
    .sort((a, b) => Math.abs(a.top - depth) - Math.abs(b.top - depth))[0];
}

/** The zone above takes its place, if they touch. */
function withoutZone(zones: Zone[], gone: Zone): Zone[] {
  return zones
    .filter((zone) => zone !== gone)
    .map((zone) => (zone.base === gone.top ? { ...zone, base: gone.base } : zone));
}

function withTop(zones: Zone[], name: string, top: number, deepest: number): Zone[] {
  const cut = zones.find((zone) => zone.top <= top && top < zone.base);
  const base = cut?.base ?? Math.min(deepest, zones.find((zone) => zone.top > top)?.top ?? deepest);
  return [...zones.map((zone) => (zone === cut ? { ...zone, base: top } : zone)), { name, top, base }]
    .filter((zone) => zone.base > zone.top)
    .sort((a, b) => a.top - b.top);
}

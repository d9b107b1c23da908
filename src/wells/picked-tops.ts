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
    const others = from === null ? held : withoutZone(held, name, from);
    levels.set(level, depth === null ? others : withTop(others, name, depth, bottom));
  }
  return Object.fromEntries([...levels].filter(([, held]) => held.length > 0));
}

/** The zone above takes its place, if they touch. Of a zone that a fault repeats, the one nearest `near` goes. */
function withoutZone(zones: Zone[], name: string, near: number): Zone[] {
  const distance = ({ top }: Zone): number => Math.abs(top - near);
  const gone = zones.filter((zone) => zone.name === name).sort((a, b) => distance(a) - distance(b))[0];
  if (!gone) return zones;
  return zones
    .filter((zone) => zone !== gone)
    .map((zone) => (zone.base === gone.top ? { ...zone, base: gone.base } : zone));
}

function withTop(zones: Zone[], name: string, top: number, bottom: number): Zone[] {
  const cut = zones.find((zone) => zone.top <= top && top < zone.base);
  const base = cut?.base ?? zones.find((zone) => zone.top > top)?.top ?? bottom;
  return [...zones.map((zone) => (zone === cut ? { ...zone, base: top } : zone)), { name, top, base }]
    .filter((zone) => zone.base > zone.top)
    .sort((a, b) => a.top - b.top);
}

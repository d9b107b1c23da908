/** Uniform on [0, 1). */
export type Random = () => number;

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

const WEYL_STEP = 0x9e3779b9 | 0;

/**
 * A stream that depends only on its keys. Keying it by the piece of work, such as (seed, round, class),
 * gives one result however the pieces are spread over workers.
 */
export function seededRandom(...keys: number[]): Random {
  let state = keys.reduce((mixed, key) => scramble((mixed + key + WEYL_STEP) | 0), 0);
  return () => {
    state = (state + WEYL_STEP) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** A standard normal draw. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Shuffles in place. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(items: T, random: Random): T {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const held = items[last];
    items[last] = items[other];
    items[other] = held;
  }
  return items;
}

import { bytesOf, flatten, type TypedArray } from './flatten.ts';

/** A 53-bit hash. It tells changed data from unchanged, and is no defence against forgery. */
function hashOf(array: TypedArray): number {
  const { buffer, byteOffset, byteLength } = array;
  const isWordAligned = byteOffset % 4 === 0 && byteLength % 4 === 0;
  const words = isWordAligned ? new Int32Array(buffer, byteOffset, byteLength / 4) : bytesOf(array);
  let low = byteLength;
  let high = 0x2545f491;
  for (let at = 0; at < words.length; at++) {
    low = Math.imul(low ^ words[at], 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + words[at], 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** A short text that is equal for values of equal content, typed arrays included. */
export function contentStamp(value: unknown): string {
  return hashOf(new TextEncoder().encode(flatten(value, hashOf))).toString(36);
}

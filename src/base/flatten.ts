import { sharedArray } from './shared-array.ts';

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

export type ArrayTypeName = keyof typeof ARRAY_TYPES;
export type TypedArray = (typeof ARRAY_TYPES)[ArrayTypeName]['prototype'];

export const ARRAY_TYPE_NAMES = Object.keys(ARRAY_TYPES) as ArrayTypeName[];

export function typeNameOf(array: TypedArray): ArrayTypeName {
  return array[Symbol.toStringTag];
}

export function bytesPerValue(type: ArrayTypeName): number {
  return ARRAY_TYPES[type].BYTES_PER_ELEMENT;
}

export function sharedArrayOf(type: ArrayTypeName, length: number): TypedArray {
  return sharedArray<TypedArray>(ARRAY_TYPES[type], length);
}

/** A view of the array's own bytes. */
export function bytesOf(array: TypedArray): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** How `flatten` writes what JSON cannot hold. An object with a `$` of its own is written as its entries. */
type Tagged =
  | { $: 'array'; id: number }
  | { $: 'number'; text: string }
  | { $: 'date'; time: number }
  | { $: 'set'; items: unknown[] }
  | { $: 'map' | 'object'; entries: [string, unknown][] };

function mapValues(object: object, change: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** `root` as JSON, with each typed array replaced by the number that `idOf` gives it. */
export function flatten(root: unknown, idOf: (array: TypedArray) => number): string {
  const encode = (value: unknown): unknown => {
    if (typeof value === 'number')
      return Number.isFinite(value) ? value : { $: 'number', text: String(value) };
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(encode);
    if (ArrayBuffer.isView(value)) return { $: 'array', id: idOf(value as TypedArray) };
    if (value instanceof Date) return { $: 'date', time: value.getTime() };
    if (value instanceof Set) return { $: 'set', items: encode([...value]) };
    if (value instanceof Map) return { $: 'map', entries: encode([...value]) };
    return '$' in value ? { $: 'object', entries: encode(Object.entries(value)) } : mapValues(value, encode);
  };
  return JSON.stringify(encode(root ?? null));
}

/** Undoes `flatten`. */
export function unflatten(json: string, arrayOf: (id: number) => TypedArray): unknown {
  const decode = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(decode);
    if (!('$' in value)) return mapValues(value, decode);
    const tagged = value as Tagged;
    if (tagged.$ === 'array') return arrayOf(tagged.id);
    if (tagged.$ === 'number') return Number(tagged.text);
    if (tagged.$ === 'date') return new Date(tagged.time);
    if (tagged.$ === 'set') return new Set(tagged.items.map(decode));
    const entries = decode(tagged.entries) as [string, unknown][];
    return tagged.$ === 'map' ? new Map(entries) : Object.fromEntries(entries);
  };
  return decode(JSON.parse(json));
}

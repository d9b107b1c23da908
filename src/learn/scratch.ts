/**
 * A per-thread buffer that grows to the longest length asked of it. Kernels that run thousands of times a
 * second use one to spare the allocator. Its contents are whatever the last user left.
 */
export function scratch<T extends { length: number }>(
  type: new (length: number) => T,
): (length: number) => T {
  let buffer = new type(0);
  return (length) => {
    if (buffer.length < length) buffer = new type(Math.ceil(length * 1.25));
    return buffer;
  };
}

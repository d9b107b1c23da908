interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

/** A thread keeps no more than this between wells. */
const MOST_KEPT_BYTES = 64e6;

/**
 * Memory for one well's intermediate arrays, used again for the next well. Fresh arrays would each be zeroed,
 * paged in and collected, which takes longer than filling them.
 */
export class Arena {
  private buffer = new ArrayBuffer(0);
  private used = 0;

  /** Ends the life of every array taken so far. */
  reset(): void {
    if (this.used > this.buffer.byteLength && this.used < MOST_KEPT_BYTES)
      this.buffer = new ArrayBuffer(this.used);
    this.used = 0;
  }

  /** An array with arbitrary contents. */
  take<T>(type: ArrayType<T>, length: number): T {
    const start = this.used;
    this.used += 8 * Math.ceil((length * type.BYTES_PER_ELEMENT) / 8);
    return this.used <= this.buffer.byteLength
      ? new type(this.buffer, start, length)
      : new type(new ArrayBuffer(this.used - start), 0, length);
  }
}

// Small typed arrays are cut from a shared block. A buffer each would cost more than the solving of a small puzzle.

export type Numbers = Int8Array | Uint8Array | Int32Array | Float64Array;

export interface NumbersClass<Kind extends Numbers> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): Kind;
  new (buffer: ArrayBuffer, offset: number, length: number): Kind;
}

const SLAB_BYTES = 2 ** 16;
const LARGEST_CUT = SLAB_BYTES / 4;

let slab = new ArrayBuffer(0);
let used = 0;

/** An array of zeros. It keeps its whole block alive, so it suits what is soon let go. No part is handed out twice. */
export function zeros<Kind extends Numbers>(kind: NumbersClass<Kind>, length: number): Kind {
  const bytes = 8 * Math.ceil((length * kind.BYTES_PER_ELEMENT) / 8);
  if (bytes > LARGEST_CUT) return new kind(length);
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new kind(slab, used - bytes, length);
}

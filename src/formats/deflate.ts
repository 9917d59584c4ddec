// Text as base64 of raw deflate, which is how links carry a whole puzzle.
import { deflateSync, Inflate } from 'fflate';
import { InputError, type Position } from '../base/errors.ts';
import { LARGEST_FILE } from '../base/text/decode.ts';

/** Deflate shrinks at most about a thousandfold, so a step of this size overshoots the limit by little. */
const BYTES_PER_STEP = 4096;

export const linkTooLarge = (at?: Position): InputError =>
  new InputError('this link unpacks to more than the limit of 64 MiB, so it is not read', at);

export function deflateToBase64(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9 });
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Undefined if the data is damaged. A text that is too large is refused, at the position given. */
export function inflateBase64(base64: string, at?: Position): string | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    size += piece.length;
    if (size > LARGEST_FILE) throw linkTooLarge(at);
    pieces.push(piece);
  });
  try {
    const bytes = atob(base64.replace(/={1,2}$/, ''));
    for (let start = 0; start < bytes.length; start += BYTES_PER_STEP) {
      const step = Uint8Array.from(bytes.slice(start, start + BYTES_PER_STEP), (byte) => byte.charCodeAt(0));
      inflater.push(step, start + BYTES_PER_STEP >= bytes.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
  const decoder = new TextDecoder();
  return pieces.map((piece) => decoder.decode(piece, { stream: true })).join('');
}

import { InputError, messageOf } from '../base/errors.ts';
import type { Pixels } from '../core/making.ts';

const SIGNATURE = '89504e470d0a1a0a';
const MOST_PIXELS = 50_000_000;

/** Undefined for a file that is no PNG. */
export async function pixelsOfPng(content: Uint8Array): Promise<Pixels | undefined> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  if (bytes.length < 24 || bytes.toString('hex', 0, 8) !== SIGNATURE) return undefined;
  // A small file may claim a huge picture, so its header is read first.
  if (bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MOST_PIXELS)
    throw new InputError(`a PNG has at most ${MOST_PIXELS / 1e6} million pixels`);
  const { PNG } = await import('pngjs');
  try {
    const { width, height, data } = PNG.sync.read(bytes);
    return { width, height, data };
  } catch (error) {
    throw new InputError(`this PNG is damaged (${messageOf(error)}); save it again`);
  }
}

import { inflateSync } from 'node:zlib';
import { InputError, messageOf } from '../base/errors.ts';
import type { Pixels } from '../core/making.ts';

const SIGNATURE = '89504e470d0a1a0a';
const MOST_PIXELS = 50_000_000;
const MOST_BYTES_PER_PIXEL = 8;
/** A chunk's length, name and checksum. */
const CHUNK_FRAME = 12;

/** The data of each chunk with this name. */
function chunksNamed(name: string, bytes: Buffer): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE.length / 2; at + CHUNK_FRAME <= bytes.length; at += CHUNK_FRAME + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) === name)
      chunks.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  return chunks;
}

/** A small file may claim a huge picture or unpack to one, and pngjs would take whatever memory that needs. */
function requireModest(bytes: Buffer): void {
  const [header, second] = chunksNamed('IHDR', bytes);
  if (header?.length !== 13 || second) throw new Error('it needs just one header');
  const [width, height, isInterlaced] = [header.readUInt32BE(0), header.readUInt32BE(4), header[12] > 0];
  if (width * height === 0) throw new Error('it has no pixels');
  if (width * height > MOST_PIXELS) throw new InputError(`a PNG has at most ${MOST_PIXELS / 1e6} million pixels`);
  if (!isInterlaced) return;
  // Each row of each pass has one byte more, and there are no more such rows than pixels.
  const maxOutputLength = (MOST_BYTES_PER_PIXEL + 1) * width * height;
  inflateSync(Buffer.concat(chunksNamed('IDAT', bytes)), { maxOutputLength });
}

/** Undefined for a file that is no PNG. */
export async function pixelsOfPng(content: Uint8Array): Promise<Pixels | undefined> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  if (bytes.length < 24 || bytes.toString('hex', 0, 8) !== SIGNATURE) return undefined;
  const { PNG } = await import('pngjs');
  try {
    requireModest(bytes);
    const { width, height, data } = PNG.sync.read(bytes);
    return { width, height, data };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`this PNG is damaged (${messageOf(error)}); save it again`);
  }
}

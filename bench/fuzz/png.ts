// A PNG as a text, with a line for each chunk. Damage to its bytes would seldom get past the checksums.
import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunkOf(line: string): Buffer {
  const [name, ...fields] = line.split(' ');
  const numbers = fields.map(Number);
  let data: Buffer = Buffer.from(numbers);
  if (name === 'IHDR') data = Buffer.concat([...numbers.slice(0, 2).map(word), data.subarray(2)]);
  if (name === 'IDAT') data = deflateSync(data);
  const body = Buffer.concat([Buffer.from(name, 'latin1'), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

export const pngOf = (text: string): Buffer =>
  Buffer.concat([SIGNATURE, ...text.split('\n').filter(Boolean).map(chunkOf)]);

/** In grey, with a palette, with alpha, and interlaced. */
export const PNG_TEXTS = [
  'IHDR 3 3 8 0 0 0 0\nIDAT 0 0 0 0 0 0 255 0 0 0 0 0\nIEND\n',
  'IHDR 3 2 8 3 0 0 0\nPLTE 0 0 0 255 255 255\ntRNS 255 0\nIDAT 0 0 0 0 0 0 1 0\nIEND\n',
  'IHDR 2 2 8 4 0 0 0\ngAMA 0 0 177 143\nIDAT 0 0 255 0 255 0 0 255 0 0\nIEND\n',
  'IHDR 2 2 8 0 0 0 1\nIDAT 0 0 0 0 0 0 0\nIEND\n',
];

import type { Blocks, Body, FilePart } from './genre.ts';

const numberOf = (token: string): string => (/^[A-Z]$/.test(token) ? String(Number.parseInt(token, 36) - 9) : token);

const numbered = (blocks: Blocks): Blocks =>
  Object.fromEntries(Object.entries(blocks).map(([name, rows]) => [name, rows.map((row) => row.map(numberOf))]));

/** puzz.link has a letter as its number, from 1 for A. The type's tokens read those too, so only writing differs. */
export function lettersAsNumbers<Codec extends Body | FilePart>(codec: Codec): Codec {
  const write = codec.write as (blocks: Blocks, ...rest: unknown[]) => unknown;
  return { ...codec, write: (blocks: Blocks, ...rest: unknown[]) => write(numbered(blocks), ...rest) };
}

// Reading a file with the types of a registry that is passed in.

import { InputError } from '../base/errors.ts';
import { decodeText } from '../base/text/decode.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { type ReadOptions, readSource } from '../formats/read.ts';
import { type Source, splitSources } from '../formats/sources.ts';

/** @internal The puzzles of a file, not yet read. A file without any is an error. */
export function* eachSource(input: string | Uint8Array, registry: Registry): Generator<Source, void> {
  let isEmpty = true;
  for (const source of splitSources(decodeText(input), registry)) {
    isEmpty = false;
    yield source;
  }
  if (!isEmpty) return;
  throw new InputError(
    'there is no puzzle here; a puzzle is a line such as "type: masyu" with a grid, a link or a pzprv3 file',
  );
}

/** @internal */
export const sourcesOf = (input: string | Uint8Array, registry: Registry): Source[] => [...eachSource(input, registry)];

/** @internal */
export function soleSource(input: string | Uint8Array, settings: ReadOptions): Source {
  const [source, second] = sourcesOf(input, settings.registry);
  if (second)
    throw new InputError('a second puzzle begins here, where only one is expected', { line: second.line, column: 1 });
  return source;
}

/** @internal The puzzle of a page or a play link, whatever its notes say. */
export function readPublished(text: string, registry: Registry): Puzzle {
  const settings = { registry, trustsNotes: true };
  return readSource(soleSource(text, settings), settings);
}

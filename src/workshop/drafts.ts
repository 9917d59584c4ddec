// A puzzle file that is being edited. Its text is all that there is of it, and each change is written into that.
import { InputError } from '../base/errors.ts';
import { linesOf } from '../base/text/lines.ts';
import type { Revision } from '../core/play/editor.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { asLink } from '../formats/links.ts';
import { patched } from '../formats/patch.ts';
import { type ReadOptions, readSource } from '../formats/read.ts';
import { cleanText } from '../formats/rewrite.ts';
import type { Source } from '../formats/sources.ts';
import { soleSource } from './reading.ts';

/** @internal */
export interface Draft {
  readonly puzzle: Puzzle;
  readonly warnings: readonly string[];
  /** Why it is no valid puzzle, though it has a board. */
  readonly problem?: InputError;
}

/** @internal Whether a puzzle is in another tool's form, which is no text to edit. */
export const isForeign = (source: Source): boolean => {
  for (const line of linesOf(source.text)) if (/^\s*pzprv3/.test(line.text) || asLink(line)) return true;
  return false;
};

/** A board is shown and edited even while the file has open places, or a mistyped key among its notes. */
const BOARD_ONLY = { isTemplate: true, trustsNotes: true };

const read = (text: string, options: ReadOptions): Puzzle => readSource(soleSource(text, options), options);

/** @internal Throws an `InputError` if there is not even a board. */
export function readDraft(text: string, registry: Registry): Draft {
  const warnings: string[] = [];
  try {
    return { puzzle: read(text, { registry, warn: (message) => warnings.push(message) }), warnings };
  } catch (problem) {
    if (!(problem instanceof InputError)) throw problem;
    return { puzzle: read(text, { registry, ...BOARD_ONLY }), warnings: [], problem };
  }
}

const merged = <Value>(
  old: Readonly<Record<string, Value>>,
  fresh: Readonly<Record<string, Value | undefined>> = {},
): Record<string, Value> =>
  Object.fromEntries(
    Object.entries({ ...old, ...fresh }).filter((entry): entry is [string, Value] => entry[1] !== undefined),
  );

/** @internal The text with a revision in it. Throws an `InputError` if that would leave no board. `type` is for a revision of its rules. */
export function revised(
  text: string,
  { puzzle: old }: Draft,
  revision: Revision,
  registry: Registry,
  type = old.type,
): string {
  const keys = merged(old.keys, revision.keys);
  const blocks = merged(old.blocks, revision.blocks);
  if (JSON.stringify([keys, blocks]) === JSON.stringify([old.keys, old.blocks])) return text;
  const clean = cleanText({ ...old, type: { ...type, writeRaw: undefined, variant: undefined }, keys, blocks });
  const options = { registry, ...BOARD_ONLY };
  const fresh = read(clean, options);
  try {
    return patched(text, soleSource(text, options), read(text, options), fresh, options);
  } catch (error) {
    if (error instanceof InputError) return clean;
    throw error;
  }
}

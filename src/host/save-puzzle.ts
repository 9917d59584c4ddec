// Puts the new text of one puzzle into the file that it came from.
import { InputError } from '../base/errors.ts';
import { decodeText, isPlainUtf8 } from '../base/text/decode.ts';
import type { Registry } from '../core/registry.ts';
import { splitSources } from '../formats/sources.ts';
import { readBytes } from './files.ts';
import { writeSafely } from './safe-write.ts';

const BYTE_ORDER_MARK = '\ufeff';
const CHANGED = 'has changed on disk';

export interface Replacement {
  readonly file: string;
  /** Among the file's puzzles, from 0. */
  readonly index: number;
  readonly before: string;
  readonly text: string;
}

/** The file is left as it is, since the puzzle in it is no longer the one that was edited. */
export class ChangedOnDisk extends InputError {}

function withEndingsOf(model: string, text: string): string {
  const ending = /\r\n?|\n/.exec(model)?.[0] ?? '\n';
  return text.replace(/(?<![\r\n])$/, '\n').replace(/\r\n?|\n/g, ending);
}

/** Gives the puzzle's text as the file now has it. All else in the file stays, though it becomes UTF-8. */
export async function savePuzzle({ file, index, before, text }: Replacement, registry: Registry): Promise<string> {
  const puzzlesIn = (whole: string): string[] => [...splitSources(whole, registry)].map((source) => source.text);
  const bytes = Buffer.from(await readBytes(file));
  const whole = decodeText(bytes);
  const puzzles = puzzlesIn(whole);
  if (puzzles[index] !== before) throw new ChangedOnDisk(`the file ${CHANGED}, and is not written over`);

  let end = 0;
  for (const puzzle of puzzles.slice(0, index + 1)) end = whole.indexOf(puzzle, end) + puzzle.length;
  const after = withEndingsOf(whole, text);
  const revised = whole.slice(0, end - before.length) + after + whole.slice(end);
  if (JSON.stringify(puzzlesIn(revised)) !== JSON.stringify(puzzles.with(index, after)))
    throw new InputError('the draft has to be just one puzzle, to take the place of the one in the file');

  // A program that saved another encoding, such as a spreadsheet, knows UTF-8 only by its mark.
  const isMarked = !isPlainUtf8(bytes) || bytes.toString('utf8', 0, 3) === BYTE_ORDER_MARK;
  const isEarlier = async (): Promise<boolean> => bytes.equals(await readBytes(file));
  await writeSafely(file, [isMarked ? BYTE_ORDER_MARK + revised : revised], [], { isEarlier, objection: CHANGED });
  return after;
}

import { InputError } from '../base/errors.ts';
import type { Puzzle, Solution } from '../families/puzzle-type.ts';
import { drawInTerminal } from '../picture/terminal.ts';

export interface RenderOptions {
  /** A solution to draw on the board, as `check` gives it. */
  readonly solution?: Solution;
}

/** @internal The text of `render`, in pieces that can be written as they come. */
export function renderInPieces(puzzle: Puzzle, { solution }: RenderOptions = {}): Iterable<string> {
  const { text, picture, name } = puzzle.type;
  if (text) return text.draw(puzzle, solution);
  if (!picture) throw new InputError(`${name} mazes cannot be drawn yet`);
  const lines = drawInTerminal(picture(puzzle, solution));
  if (lines.length === 0) throw new InputError('this board is too far spread out to be drawn as text');
  return lines.map((line) => `${line.trimEnd()}\n`);
}

/** Draws a puzzle as text, ending in a newline. Throws an `InputError` if it cannot be drawn. */
export const render = (puzzle: Puzzle, options?: RenderOptions): string =>
  [...renderInPieces(puzzle, options)].join('');

import { InputError, type Position } from '../../../base/errors.ts';
import type { Size } from '../../../base/grid.ts';
import { type Span, slice } from '../../../base/text/lines.ts';
import { plural, quote } from '../../../base/words.ts';
import type { PzprMarks } from './marks.ts';

type Spell = (token: string, position: Position) => string;

/** Steps through the blocks of a pzprv3 file, which have nothing between them and are known only by their sizes. */
export class FileReader {
  index = 0;
  /** A block held marks of a solver. */
  hasAnswer = false;
  /** Those of the marks that are part of an answer, unlike dots, crosses and candidates. */
  readonly marks: PzprMarks = {};
  /** The clean form of a clue in the puzzle's type. Throws if the type has no such clue. */
  readonly spell: Spell;
  private readonly lines: readonly Span[];
  private readonly end: Position;

  constructor(lines: readonly Span[], end: Position, spell: Spell) {
    this.lines = lines;
    this.end = end;
    this.spell = spell;
  }

  /** The words of a block in reading order, or none if it is absent or blank. One that is cut short is an error. */
  block({ rows, columns }: Size): Span[] {
    const lines = this.lines.slice(this.index, this.index + rows);
    this.index += rows;
    if (lines.every(({ text }) => text === '')) return [];
    const words = lines.flatMap((line) => {
      const found: Span[] = [];
      for (const { 0: word, index } of line.text.matchAll(/\S+/g))
        if (found.push(slice(line, index, index + word.length)) > columns) break;
      if (found.length === columns) return found;
      const count = found.length > columns ? 'more' : found.length;
      throw new InputError(`this row should have ${plural(columns, 'value')}, but has ${count}`, line);
    });
    if (lines.length === rows) return words;
    throw new InputError(
      `the file ends after ${lines.length} of this block's ${plural(rows, 'row')}; copy the whole file`,
      this.end,
    );
  }

  /** The words of a block of the solver's marks, as `block` gives them. A wrong size shows in their form too. */
  answer(size: Size, form: RegExp): string[] {
    return this.block(size).map((word) => {
      if (!form.test(word.text)) throw misplaced(word, "one of a solver's marks");
      if (word.text !== '.' && word.text !== '0') this.hasAnswer = true;
      return word.text;
    });
  }
}

export const misplaced = (word: Span, expected: string): InputError =>
  new InputError(`${quote(word.text)} does not belong here; ${expected} does`, word);

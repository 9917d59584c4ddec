import { InputError, type Position } from '../../../base/errors.ts';
import type { Span } from '../../../base/text/lines.ts';
import { quote } from '../../../base/words.ts';

/** Raised when a puzzle has something that a link has no way to say. */
export class CannotCarry extends Error {}

/** Raised when a body stops before the last character of a clue. */
export class EndsInClue extends Error {}

/** Steps through the body of a link, and knows where it is for errors. */
export class LinkReader {
  index = 0;
  /** Blanks for all that the body lacks from `index` on. It is empty if the body is whole. */
  padding = '';
  /** Where a section began that a body may go without. */
  optionalFrom: number | undefined;
  /** Why a body that could be whole probably is not. */
  doubt: string | undefined;
  private readonly body: Span;
  private readonly spell: (token: string, position: Position) => string;

  /** `spell` gives the clean form of a clue in the puzzle's type, or throws if the type has no such clue. */
  constructor(body: Span, spell: (token: string, position: Position) => string) {
    this.body = body;
    this.spell = spell;
  }

  get isDone(): boolean {
    return this.padding !== '' || this.index >= this.body.text.length;
  }

  /** The next character, or nothing at the end. */
  peek(): string {
    return this.body.text.charAt(this.index);
  }

  /** The next character as a digit, where a to z are 10 to 35. It is negative for any other. */
  peekDigit(): number {
    const code = this.body.text.charCodeAt(this.index);
    if (code >= 0x61 && code <= 0x7a) return code - 0x61 + 10;
    return code >= 0x30 && code <= 0x39 ? code - 0x30 : -1;
  }

  /** Moves past the next character if it is this one. */
  takes(character: string): boolean {
    if (this.peek() !== character) return false;
    this.index++;
    return true;
  }

  /** Reads a number of so many digits. */
  number(digits: number, base: number): number {
    let value = 0;
    for (let read = 0; read < digits; read++, this.index++) {
      if (this.isDone) throw new EndsInClue();
      const digit = this.peekDigit();
      if (digit < 0 || digit >= base) {
        throw this.error(
          `${quote(this.peek())} does not belong here; a digit from 0 to ${(base - 1).toString(base)} does`,
        );
      }
      value = value * base + digit;
    }
    return value;
  }

  /** The clean form of the clue that began at this index. */
  clue(token: string, start: number): string {
    return this.spell(token, this.position(start));
  }

  error(message: string, index = this.index): InputError {
    return new InputError(message, this.position(index));
  }

  private position(index: number): Position {
    return { line: this.body.line, column: this.body.column + index };
  }
}

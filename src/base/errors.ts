/** A place in a text, from line 1 and column 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export const START: Position = { line: 1, column: 1 };

/** Bad input: the message gives the offending text and what would be right. */
export class InputError extends Error implements Position {
  override readonly name = 'InputError';
  readonly line: number;
  readonly column: number;

  constructor(message: string, { line, column }: Position = START) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** Bad input that shows only once a whole board is read. The reader turns its key, row and column into a position. */
export class BoardError extends InputError {
  readonly key: string;
  readonly at: readonly [row: number, column: number] | undefined;

  constructor(message: string, key: string, at?: readonly [row: number, column: number]) {
    super(message);
    this.key = key;
    this.at = at;
  }
}

/** A fault in the definition of a type or rule, as opposed to one in a puzzle. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
}

/** A rule's constraints and its check differ on an answer. The message goes on with a drawing of it. */
export class Disagreement extends RuleError {
  readonly sentence: string;
  readonly drawing: readonly string[];

  constructor(sentence: string, drawing: readonly string[]) {
    super([`${sentence}. This is the answer in dispute:`, ...drawing].join('\n'));
    this.sentence = sentence;
    this.drawing = drawing;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

import { ARROWS, type Direction } from '../base/grid.ts';
import type { Turn } from '../base/turn.ts';
import { plain } from '../base/words.ts';
import type { Figure, LineStyle } from '../picture/picture.ts';

/**
 * Where a clue stands. A `dot` may be in the middle of a cell, on a side or on a corner. One on a `region` is written in any
 * of its cells, and `cells` is a group of them, such as a cage.
 */
export type ClueSite = 'cell' | 'side' | 'corner' | 'dot' | 'margin' | 'region' | 'cells';

/**
 * How the cells of a group lie. Cages are connected and do not overlap. A pair shares a side. On a line each cell touches
 * the next, and its row in the file has only those cells.
 */
export type GroupShape = 'cage' | 'line' | 'pair';

/** What the groups of a clue on `cells` are like. */
export interface GroupForm {
  readonly shape: GroupShape;
  /** What hints and mistakes call one, if not by its shape: `thermometer`. */
  readonly called?: string;
  /** The fewest and the most cells of a cage or a line in a new puzzle. */
  readonly sizes?: readonly [least: number, most: number];
  /** How a line is drawn. It is grey by default. */
  readonly style?: LineStyle;
}

/** Something that may stand in a block. `Clue` is what it means to a rule. */
export interface Token<Clue = unknown> {
  /** How it is written, for the manual and for error messages: `0-4`. */
  readonly looks: string;
  readonly means: string;
  /** In a pencil puzzle: a cell by default. */
  readonly site?: ClueSite;
  /** The block that lists the groups of a clue on `cells`, or those of `top`, `bottom`, `left` and `right` that it keeps to. */
  readonly blocks?: readonly string[];
  /** For a clue on `cells`. Without it, any cells make a group, and a new puzzle has only those of its template. */
  readonly group?: GroupForm;
  /** The clue that a text stands for, or undefined if it is not this token. */
  read(text: string): Clue | undefined;
  /** The clean spelling of a clue. Without it, the text is kept as it was read. */
  write?(clue: Clue): string;
  /** The texts that a puzzle may have, with numbers up to `largest`. Without it, they are worked out from `looks`. */
  values?(largest: number, present: readonly string[]): readonly string[];
  /** What a hint calls a clue: `white pearl`. Without it, that is worked out from its drawing. */
  say?(clue: Clue): string;
  /** Without it, the text is drawn. */
  draw?(clue: Clue): readonly Figure[];
  /** The cell is a wall: nothing is drawn in it, and it stops light. */
  readonly solid?: boolean;
  /** The number that the clue writes into a `numbers` answer. */
  given?(clue: Clue): number | undefined;
  /** @internal The text is a name of the setter's choosing, so typographic twins are left as they are. */
  readonly verbatim?: boolean;
  /** @internal In a margin: it is several words, parted by `LIST_SIGN` or spaces, whose figures are drawn one outside the other. */
  readonly isList?: boolean;
  /** @internal For a clue with a direction: its text on a turned board, or undefined if none says the same there. */
  turned?(text: string, turn: Turn): string | undefined;
  /** What solvers call its cells, if they are solid: `black cells`. */
  readonly called?: string;
  /** @internal A sentence that the rules need only on a board with this clue. */
  legend?(clue: Clue): string | false;
}

export const EMPTY = '.';
/** @internal */
export const LIST_SIGN = '+';
/** @internal In a template, a place that is still to be filled. */
export const OPEN_PLACE = '_';

export const defineToken = <Clue>(token: Token<Clue>): Token<Clue> => token;

/** A setter's `read` may well say no with `false` or `null`, as a comparison or a pattern does. */
export function readClue(token: Token, text: string): unknown {
  // A clean spelling may have a typographic twin in it too, as 6× does.
  const clue = token.read(token.verbatim ? text : plain(text));
  return clue === false || clue === null ? undefined : clue;
}

/** The clean spelling of a text, by the first token that reads it. */
export function spell(tokens: readonly Token[], text: string): string | undefined {
  for (const token of tokens) {
    const seen = token.verbatim ? text : plain(text);
    const clue = readClue(token, seen);
    if (clue !== undefined) return token.write?.(clue) ?? seen;
  }
  return undefined;
}

/** A number on a clue, which is undefined for `?`. */
export interface Counted {
  readonly count: number | undefined;
}

/** Reads a number within bounds, or `?`. */
export function readCount(text: string, least = 0, most = Number.POSITIVE_INFINITY): Counted | undefined {
  if (text === '?') return { count: undefined };
  const count = /^\d{1,9}$/.test(text) ? Number(text) : Number.NaN;
  return count >= least && count <= most ? { count } : undefined;
}

export const writeCount = ({ count }: Counted): string => String(count ?? '?');

export const unknownCount = ({ count }: Counted): string | false =>
  count === undefined && 'A question mark stands for a number that is not given.';

export const numbersFrom = (least: number, most: number): string[] =>
  Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

/** A token that is a number or `?`. */
export function numberToken(means: string, least = 0, most = Number.POSITIVE_INFINITY): Token<Counted> {
  return {
    looks: `${Number.isFinite(most) ? `${least}-${most}` : `a number from ${least}`}, ?`,
    means,
    read: (text) => readCount(text, least, most),
    write: writeCount,
    legend: unknownCount,
    values: (largest) => numbersFrom(least, Math.max(least, Math.min(most, largest))),
  };
}

/** A token that is always the same text, in either letter case. */
export function symbolToken(symbol: string, means: string, ...figures: Figure[]): Token<true> {
  return {
    looks: symbol,
    means,
    read: (text) => text.toLowerCase() === symbol.toLowerCase() || undefined,
    write: () => symbol,
    values: () => [symbol],
    draw: figures.length > 0 ? () => figures : undefined,
  };
}

/** A token for the lines that a block lists. Its text, which no file shows, is what one is called. */
export function lineToken(block: string, means: string, form: Omit<GroupForm, 'shape'> = {}): Token<true> {
  return {
    ...symbolToken(form.called ?? 'line', means),
    site: 'cells',
    blocks: [block],
    group: { ...form, shape: 'line' },
  };
}

/** A token that is any name of the setter's choosing. */
export function nameToken(looks: string, means: string): Token<string> {
  return {
    looks,
    means,
    verbatim: true,
    read: (text) => text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).normalize('NFC'),
    write: (name) => name,
  };
}

export function readArrow(text: string): Direction | undefined {
  const direction = text.length === 1 ? ARROWS.indexOf(text.toLowerCase()) : -1;
  return direction < 0 ? undefined : (direction as Direction);
}

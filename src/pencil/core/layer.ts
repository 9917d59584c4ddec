// A layer is one kind of unknown: some places, each with a value from a short list. All else is written against this.
import type { Direction } from '../../base/grid.ts';
import type { Span } from '../../base/text/lines.ts';
import type { Turn } from '../../base/turn.ts';
import type { Mark, Place } from '../../picture/picture.ts';
import type { Answer } from './answer.ts';
import type { Board } from './board.ts';
import type { Builder, Literal } from './builder.ts';
import type { Places } from './places.ts';
import type { Plot } from './plot.ts';
import type { Predicate, Value } from './value.ts';

/** A layer in a model. Each statement, that a place holds a value, is one literal. */
export interface Unknowns<Kind extends Value = Value> {
  /** What rules get as `model[name]`. */
  readonly forRules: unknown;
  /** For each value, a literal for each place. */
  readonly choices: readonly { readonly value: Kind; readonly literals: ArrayLike<Literal> }[];
  /** In a layer of two values, the one that holds where the only choice does not. */
  readonly otherwise?: Kind;
  /** Literals that stand for "some value that is not listed". No solution may rest on one. */
  readonly vague?: ArrayLike<Literal>;
  /** If an assignment rests on a vague literal: the `detail` to build the model again with. */
  refinement?(holds: (literal: Literal) => boolean): number | undefined;
  /** Whether nobody would write a literal down when it follows from the causes between two indices, as a cross beside two lines. */
  goesWithoutSaying?(literal: Literal, causes: ArrayLike<Literal>, from: number, to: number): boolean;
  /** Facts that a solver would note, each at a place of its own, and that lengthen a what-if. */
  asides?(): Iterable<Literal>;
}

/** What is wrong with the way that an answer was written down, such as a loop that jumps. */
export interface Slip {
  readonly cells: readonly number[];
  readonly problem: string;
}

/** A layer's values as somebody wrote them. */
export interface Written<Kind extends Value = Value> {
  readonly values: readonly (Kind | undefined)[];
  readonly slips?: readonly Slip[];
}

/** A layer in the JSON of a solution. */
export interface JsonForm<Kind extends Value = Value> {
  readonly fields: readonly string[];
  /** It can be written only if the rule that owns the layer holds, as a loop has to be one. */
  readonly needsOwner?: boolean;
  write(values: readonly Kind[], board: Board): Record<string, unknown>;
  /** Throws an `InputError`, since the fields may hold anything. */
  read(fields: Readonly<Record<string, unknown>>, board: Board): Written<Kind>;
}

/** A layer in an answer that is typed, or copied from the terminal. */
export interface TextForm<Kind extends Value = Value> {
  /** What may be typed, for messages. */
  readonly looks: readonly string[];
  /** The value of one typed token, if it is this layer's. */
  read(text: string): Kind | undefined;
  /** The value of what the terminal shows at a place, among other marks. */
  readDrawn(text: string): Kind | undefined;
  /** A form of the layer's own, such as a loop as a list of cells. Undefined if the lines are not in it. */
  readWhole?(lines: readonly Span[], board: Board): Written<Kind> | undefined;
}

/** What a solver's pencil leaves at a place. Stored drafts hold these. */
export type PencilMark = string | number;

/** A layer in the player. */
export interface Pencilling<Kind extends Value = Value> {
  /** Clicks that fill cells, drags that draw on sides, or numbers that are typed. */
  readonly gesture: 'fill' | 'line' | 'number';
  /** The name of its tool. */
  readonly tool: string;
  /** The letters that stand for the numbers from 1 up, where solvers write those. */
  readonly alphabet?: string;
  markOf(value: Kind): PencilMark;
  valueOf(mark: PencilMark, board: Board): Kind | undefined;
  /** A drag marks only its first place, since two such marks never stand side by side. */
  readonly isSparse?: boolean;
  /** How its tool is used, where clicks and drags mean something of their own. */
  readonly help?: string;
  /** The value that a click means, if it is so far down and across from the middle of its cell, in half cells. */
  valueOfClick?(down: number, across: number): Kind | undefined;
  /** The value that a drag through a cell means, if it goes so far down and across. */
  valueOfDrag?(down: number, across: number): Kind | undefined;
  /** A mark that says no more than "not blank" until the puzzle is handed in, as a single bridge may yet be doubled. */
  readonly provisional?: {
    readonly mark: PencilMark;
    /** What `fill` gets for it. */
    readonly value: Kind;
  };
  /** Fills in what borders that the solver has drawn leave to be understood. A layer with this gets a tool for them. */
  fillFromBorders?(
    values: readonly (Kind | undefined)[],
    board: Board,
    hasBorder: (side: Place) => boolean,
  ): (Kind | undefined)[];
}

/** What a solver enters for each row, in a puzzle that has no answer key of its own. */
export interface KeyDigit {
  /** It completes "the number of", and suits a column too. */
  readonly what: string;
  /** The rows are those of the corners, and not of the cells. */
  readonly isOnCorners?: boolean;
  /** `onward` is the direction in which the line runs. */
  count(answer: Answer, line: readonly number[], onward: Direction): number;
}

/** A layer that a solver reasons with. One that only follows from another needs no more than this. */
export interface Facts<Kind extends Value = Value> {
  /** What `uses` calls it, and its member of the model and the answer. */
  readonly name: string;
  /** What the marks of a solving path call it. */
  readonly kind: string;
  readonly places: Places;
  /** `detail` matters only where there are too many values to list them all. */
  encode(builder: Builder, board: Board, detail: number): Unknowns<Kind>;
  valueIn(answer: Answer, index: number): Kind | undefined;
  /** The places that always hold the same as this one, in order, such as the whole of a bridge. */
  span?(index: number, board: Board): readonly number[];
  /** What a value becomes when the board is turned, if it has a direction. */
  turned?(value: Kind, turn: Turn): Kind;
  /** `is shaded`, or if it does not hold, `is unshaded`. */
  say(value: Kind, holds: boolean): Predicate;
}

export interface Layer<Kind extends Value = Value> extends Facts<Kind> {
  /** All that a place may hold. */
  values(board: Board): readonly Kind[];
  /** What the puzzle itself puts at a place: a given, or nothing on a wall. */
  settled(board: Board, index: number): Kind | undefined;
  /** What a place holds that the solver leaves unmarked. Without it, every place has to be marked. */
  readonly blank?: Kind;
  /** The same, where it depends on the keys of the board. */
  blankOn?(board: Board): Kind | undefined;
  /** What rules get as `answer[name]`. */
  fill(board: Board, values: readonly (Kind | undefined)[]): unknown;
  /** The same for an answer that moves to a board with other clues, if it has to be made anew. */
  rebound?(answer: Answer, board: Board): unknown;
  /** Facts that follow from it, such as which cells a loop visits. They are told only where a clue is about them. */
  readonly follows?: Facts;
  /** The `detail` with which a model can state this answer. */
  detailOf?(answer: Answer, board: Board): number;
  /** Its rules leave no room for a wall. */
  readonly refusesSolidCells?: boolean;
  /** What the puzzle settles is drawn by its clue, and so not again with an answer. */
  readonly printsGivens?: boolean;
  /** What solvers are asked to do, where no rule has to bring the layer and say so. */
  readonly aim?: string;
  /** What is said of solid cells: `are not shaded`. */
  readonly ban?: string;
  readonly keyDigit: KeyDigit;
  /** 0 is one of its numbers. The rules of the catalogue take a 0 for an empty cell. */
  readonly hasZero?: boolean;
  /** A solver has to keep each cell's candidates in mind, which makes even a short what-if hard to see. */
  readonly hasCandidates?: boolean;
  /** A value tends to go on into the next cell, so a solver tries it there. */
  readonly spreads?: boolean;
  draw(value: Kind, place: Place): readonly Mark[];
  /** Marks that follow from several places together, such as the borders between groups. */
  outline?(answer: Answer, board: Board): readonly Mark[];
  /** The board is drawn with faint lines between its cells, with only dots at their corners, or with no frame. */
  readonly paper?: 'faint' | 'dots' | 'open';
  readonly json: JsonForm<Kind>;
  readonly text: TextForm<Kind>;
  readonly pencil: Pencilling<Kind>;
  /** What a new puzzle's solution should be like, as far as the rules allow. */
  sketch(plot: Plot, board: Board): readonly (Kind | undefined)[];
}

export const blankOf = <Kind extends Value>(layer: Layer<Kind>, board: Board): Kind | undefined =>
  layer.blank ?? layer.blankOn?.(board);

export function valuesIn<Kind extends Value>(layer: Facts<Kind>, answer: Answer, board: Board): (Kind | undefined)[] {
  const values: (Kind | undefined)[] = [];
  const count = layer.places.count(board);
  for (let index = 0; index < count; index++) values.push(layer.valueIn(answer, index));
  return values;
}

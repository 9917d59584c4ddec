// What a token or a rule may add to help with explaining, generating and repair. No verdict rests on any of it.
import type { Size } from '../../base/grid.ts';
import type { Difficulty, Symmetry } from '../../core/making.ts';
import type { Mark } from '../../picture/picture.ts';
import type { Answer, Fact } from './answer.ts';
import type { Board, Placed } from './board.ts';
import type { Model } from './model.ts';
import type { Plot } from './plot.ts';
import type { Technique } from './technique.ts';

/** @internal Cells that shape a solution, such as walls. They are laid before there is one. */
export interface Scatter {
  readonly texts: readonly string[];
  /** Of all cells. */
  readonly share: number;
  /** The same where another rule has clues that can be thinned, if fewer of these are then wanted. */
  readonly shareInHybrid?: number;
  /** No two are adjacent. */
  readonly isApart?: boolean;
}

declare module '../../core/token.ts' {
  interface Token<Clue> {
    /** The texts that are true of this slot in a finished answer. A cell's slot is its number. `texts` has each slot's clue so far. */
    offers?(slot: number, answer: Answer, board: Board, texts: readonly string[]): readonly string[];
    /** The texts that say less than this clue and allow all that it allows, the weakest first. */
    weaker?(clue: Clue): readonly string[];
    /** @internal The clue is a given and no more, or its rule constrains for one clue at a time and for nothing else. */
    readonly isSwitchable?: boolean;
    /** @internal A clue, for its rule's constraints alone, that says that this one is false. It saves trying every other. */
    denial?(clue: Clue): Clue;
    /** @internal Setters put one in every slot, so a repair may change it but not take it out. */
    readonly fillsBoard?: boolean;
    /** @internal A new puzzle has these only where its other clues are not enough. */
    readonly isLastResort?: boolean;
    /** @internal A new puzzle has every one of these in full, as is the custom, even where it could do without. */
    readonly isAlwaysGiven?: boolean;
    /** @internal The same, where another rule has clues that can be thinned. These would otherwise leave bare walls. */
    readonly isGivenInHybrid?: boolean;
    /** @internal The share of these clues that may be a 0 in a new puzzle, where published ones have fewer than is usual. */
    readonly mostZeros?: number;
    /** @internal */
    readonly scatter?: Scatter;
    /** @internal What must have been laid in a slot for the token to be offered there. The board of `offers` shows it. */
    readonly ground?: string | ((text: string) => boolean);
    /** @internal What a twist on numbers has to know of it, if they are not each a number that stands by itself. */
    readonly numerals?: 'names' | 'relative' | 'digits';
    /** @internal The clue with nothing left to say, or undefined for no clue, where the weakest form is not that. */
    silent?(clue: Clue, slot: number, board: Board): Clue | undefined;
  }
}

/** The regions that a new puzzle is cut into. Their sizes are in cells. */
export interface RegionSizes {
  readonly smallest?: number;
  readonly usual?: number;
  readonly largest?: number;
  /** There are exactly so many. */
  readonly count?: number;
}

export interface RuleHints {
  /** The patterns and arguments that solvers know for this rule. Hints and grades use them. */
  readonly techniques?: readonly Technique[];
  /** Constraints that follow from the rule and that a solver would see at once. Only the solving path uses them. */
  implied?(model: Model, board: Board): void;
  /** Whether a new puzzle makes enough use of the rule. Without it, the puzzle must be ambiguous without the rule. */
  matters?(answer: Answer, board: Board): boolean;
  /** How far a solution is from one that a setter would print: 0, or about the number of cells that are amiss. */
  penalty?(answer: Answer, board: Board): number;
  /** @internal How many more clues the rule needs to be of any interest. Thinning never raises this. */
  cluesLacking?(board: Board): number;
  /** @internal Throws an `InputError` if the board can have no solution. */
  plant?(plot: Plot): void;
  /** @internal Plants anew round one cell, on a plot with an answer's ground. Returns false if nothing came of it. */
  replant?(plot: Plot, answer: Answer, focus: number): boolean;
  /** @internal How many possibilities the clues leave at first sight. The search for a harder puzzle looks for more. */
  leeway?(board: Board): number;
  /** @internal Takes the place of `constrain` while a solution is planted. */
  constrainForPlanting?(model: Model, board: Board): void;
  /** @internal What holds whichever of its clues are added to the board, where an added one may allow new solutions. */
  constrainUnfinished?(model: Model, board: Board): void;
  /** @internal How far one region is from obeying the rule. With it, regions are cut to fit a solution. */
  regionPenalty?(cells: readonly number[], isMember: (cell: number) => boolean, answer: Answer, board: Board): number;
  /** How many regions a new puzzle is cut into, and of what size. */
  regionSizes?(board: Board): RegionSizes | undefined;
  /** Regions are customarily rectangles. New puzzles have no others, repair makes none, and any other gets a warning. */
  readonly wantsRectangles?: boolean;
  /** @internal The keys that a new puzzle of this size has, unless others are asked for. */
  usualKeys?(size: Size): Readonly<Record<string, string>>;
  /** @internal The size of a new variant with this rule, if that is smaller than its genre's. */
  readonly usualSize?: Size;
  /** @internal The symmetry of a new puzzle, unless another is asked for or there is a template. */
  readonly usualSymmetry?: Symmetry;
  /** @internal The difficulty of a new puzzle, unless another is asked for, if that is not medium. */
  readonly usualDifficulty?: Difficulty;
  /** @internal The cells that the player fills together with this one, since the rule makes them alike. */
  filledTogether?(cell: number, board: Board): readonly number[];
  /** @internal What is printed on every board with this rule, such as its diagonals. */
  marks?(size: Size): readonly Mark[];
  /** @internal Says which clues the player dims, where the check cannot tell. It is left to judge those that get no answer. */
  satisfies?(answer: Answer, board: Board): (placed: Placed<unknown>) => Fact;
  /** @internal Marks that the player shows beside the solver's own, such as the light of bulbs. */
  showInPlay?(answer: Answer, board: Board): readonly Mark[];
}

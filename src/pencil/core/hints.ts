// What a token or a rule may add to help with explaining, generating and repair. No verdict rests on any of it.
import type { Allowance } from '../../base/budget.ts';
import type { Grid } from '../../base/grid.ts';
import type { Random } from '../../base/random.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Solver } from '../../sat/solver.ts';
import type { Answer, Fact } from './answer.ts';
import type { Board } from './board.ts';
import type { Model } from './model.ts';

/** @internal Cells that shape a solution, such as walls. They are laid before there is one. */
export interface Scatter {
  readonly texts: readonly string[];
  /** Of all cells. */
  readonly share: number;
  /** No two are adjacent. */
  readonly isApart?: boolean;
}

export interface TokenHints<Clue> {
  /** The texts that are true of this cell in a finished answer. `texts` has the clue of each cell so far. */
  offers?(cell: number, answer: Answer, board: Board, texts: readonly string[]): readonly string[];
  /** The texts that say less than this clue and allow all that it allows, the weakest first. */
  weaker?(clue: Clue): readonly string[];
  /** @internal The clue is a given and no more, or its rule constrains for one clue at a time and for nothing else. */
  readonly isSwitchable?: boolean;
  /** @internal */
  readonly scatter?: Scatter;
  /** @internal What must have been laid in a cell for the token to be offered there. The board of `offers` shows it. */
  readonly ground?: string | ((text: string) => boolean);
  /** @internal The clue with nothing left to say, or undefined for no clue, where the weakest form is not that. */
  silent?(clue: Clue, cell: number, board: Board): Clue | undefined;
}

/** @internal A board on which a solution is about to be planted. */
export interface Plot {
  readonly grid: Grid;
  readonly random: Random;
  readonly allow: Allowance;
  /** By cell: what is laid there, or what a template has. */
  readonly ground: string[];
  /** The cells that a template leaves to be filled, in random order. */
  readonly open: readonly number[];
  /** The cell that symmetry ties to this one, which may be itself. */
  twin(cell: number): number;
  /** By cell: what the solution should be like, as far as the rules allow. */
  readonly shaded: Fact[];
  /** Cells that start without a clue, since one there might make the puzzle harder. */
  readonly spared: Set<number>;
}

export interface RuleHints {
  /** Constraints that follow from the rule and that a solver would see at once. Only the solving path uses them. */
  implied?(model: Model, board: Board): void;
  /** Whether a new puzzle makes enough use of the rule. Without it, the puzzle must be ambiguous without the rule. */
  matters?(answer: Answer, board: Board): boolean;
  /** How far a solution is from one that a setter would print: 0, or about the number of cells that are amiss. */
  blemish?(answer: Answer, board: Board): number;
  /** @internal Throws an `InputError` if the board can have no solution. */
  plant?(plot: Plot): void;
  /** @internal Takes the place of `constrain` while a solution is planted. */
  standIn?(model: Model, board: Board): void;
  /** @internal The share of its points that a planted loop should pass. */
  readonly cover?: number;
  /** @internal How far one region is from obeying the rule. With it, regions are cut to fit a solution. */
  strain?(cells: readonly number[], isMember: (cell: number) => boolean, answer: Answer, board: Board): number;
}

/** @internal Takes down what a model's literals and constraints mean to a person. */
export interface Notebook {
  watch(solver: Solver): void;
  /** The constraints that follow come from the clues in these cells, or from a shape such as `the region at`. */
  about(cells: readonly number[], shape?: string): void;
  /** A fact about a cell that is no part of the answer, but that a solver would note. A quiet one is seldom worth telling. */
  remark(literal: Literal, cell: number, yes: string, no: string, isQuiet?: boolean): void;
  /** The literal says that a cell belongs to a clue's area. */
  claim(literal: Literal, cell: number, clue: number): void;
}

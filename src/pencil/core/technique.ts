// A technique is a pattern or an argument that a solver recognises. No verdict rests on one.
import type { Difficulty } from '../../core/making.ts';
import type { Fact } from './answer.ts';
import type { Board } from './board.ts';
import type { Literal } from './builder.ts';
import type { Model } from './model.ts';
import type { NamedTechnique } from './named-technique.ts';
import type { Origin } from './provenance.ts';

/** One use of an argument, on the marks so far. */
export interface Finding {
  /** What follows, and the literals that it follows from. */
  readonly marks: readonly Literal[];
  readonly causes: readonly Literal[];
  /** The clues, lines and regions that it is about. */
  readonly origins: readonly Origin[];
}

/** Is given what is known of each literal. */
export type Finder = (factOf: (literal: Literal) => Fact) => Finding[];

export interface Technique extends NamedTechnique {
  /** The names of the other rules that it rests on. It is used only in a type that has them all. */
  readonly needs?: readonly string[];
  /** States a pattern as constraints, which must follow from the rules. */
  constrain?(model: Model, board: Board): void;
  /** @internal For an argument that has too many forms to state, and is looked for when easier ones fail. */
  finder?(model: Model, board: Board): Finder;
}

/** The highest cost of each grade. */
export const DEAREST: Readonly<Record<Difficulty, number>> = {
  easy: 3,
  medium: 6,
  hard: 9,
  extreme: Number.POSITIVE_INFINITY,
};

export const gradeOfCost = (cost: number): Difficulty =>
  (Object.keys(DEAREST) as Difficulty[]).find((grade) => cost <= DEAREST[grade]) ?? 'extreme';

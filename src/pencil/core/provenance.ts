// Where a model's constraints come from, and what its literals mean to a person.
import type { Literal } from '../../sat/literal.ts';
import type { Solver } from '../../sat/solver.ts';
import type { Predicate } from './value.ts';

/** What a constraint is about, besides its rule. */
export interface Origin {
  /** Their slots. */
  readonly clues?: readonly number[];
  readonly region?: readonly number[];
  readonly line?: readonly number[];
  /** A way of reasoning that has a name, such as `the reach of the islands`. */
  readonly idea?: string;
}

/** A fact about a cell that is no part of the answer, but that a solver would note. */
export interface Remark {
  readonly literal: Literal;
  readonly cell: number;
  readonly yes: Predicate;
  readonly no: Predicate;
  /** It is seldom told, or seldom where it is false. */
  readonly quiet?: 'always' | 'if-false';
  /** Marks of the answer that are told as this one fact, such as the borders round an area. */
  readonly standsFor?: readonly Literal[];
}

/** The literal says that a cell belongs to the area of the clue in a slot. */
export interface Claim {
  readonly literal: Literal;
  readonly cell: number;
  readonly clue: number;
}

/** A model that is built with one of these is for reasoning as a person would. This much is needed even without words. */
export class Provenance {
  readonly remarks: Remark[] = [];
  readonly claims: Claim[] = [];

  /** Is given the solver before anything is added to it. */
  watch(_solver: Solver): void {}

  /** The constraints that follow are those of the rule with this index. */
  begin(_rule: number): void {}

  /** The constraints that follow are about this. */
  about(_origin: Origin): void {}
}

// Where a model's constraints come from, and what its literals mean to a person.
import type { Literal } from '../../sat/literal.ts';
import type { Solver } from '../../sat/solver.ts';
import type { NamedTechnique } from './named-technique.ts';
import type { Predicate } from './value.ts';

/** What a constraint is about, besides its rule. */
export interface Origin {
  /** Their slots. */
  readonly clues?: readonly number[] | undefined;
  readonly region?: readonly number[] | undefined;
  readonly line?: readonly number[] | undefined;
  /** Anything else that has a name, such as `the diagonal from the top left`. */
  readonly idea?: string | undefined;
  /** Those that a pattern is made of, such as a pair's. Only a finding has them. */
  readonly candidates?: readonly Literal[];
  /** It is highlighted, but left out of the sentence. */
  readonly isBackground?: boolean | undefined;
  /** It holds only because no other clue has a say here. */
  readonly needsAllClues?: boolean | undefined;
  /** The place of its rule in the list, if that is not the rule that is speaking. */
  readonly rule?: number;
}

/** All that is known of where a constraint comes from. */
export interface Source extends Origin {
  readonly rule: number;
  /** The places of the other rules that it follows from. */
  readonly leansOn: readonly number[];
  /** Without one, the form of the constraint gives its name. */
  readonly technique?: NamedTechnique | undefined;
}

/** At most so many of the literals hold, if the guard does. */
export interface Limit {
  readonly most: number;
  readonly literals: readonly Literal[];
  readonly guard: Literal;
  readonly source: Source;
}

export interface Connection {
  readonly literals: readonly Literal[];
  readonly source: Source;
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

/** A model has thousands of these. With every field named they have one shape, which is many times quicker than a spread. */
function sourceOf(
  origin: Origin,
  rule: number,
  leansOn: readonly number[],
  technique: NamedTechnique | undefined,
): Source {
  const { clues, region, line, idea, isBackground, needsAllClues } = origin;
  return { clues, region, line, idea, isBackground, needsAllClues, rule, leansOn, technique };
}

/** A model that is built with one of these is for reasoning as a person would. This much is needed even without words. */
export class Provenance {
  readonly remarks: Remark[] = [];
  readonly claims: Claim[] = [];
  /** The counts that rules have stated, which techniques set against each other. */
  readonly limits: Limit[] = [];
  /** The clauses that rules have stated about a few cells near each other, such as that they are no pool. */
  readonly localLimits: Limit[] = [];
  /** The lists by cell whose true cells are connected. */
  readonly connections: Connection[] = [];
  origin: Origin = {};
  source: Source = { rule: 0, leansOn: [] };

  /** Is given the solver before anything is added to it. */
  watch(_solver: Solver): void {}

  /** The constraints that follow are those of the rule with this index. */
  begin(rule: number, leansOn: readonly number[] = []): void {
    this.origin = {};
    this.moveTo(sourceOf(this.origin, rule, leansOn, undefined));
  }

  /** The constraints that follow are about this. */
  about(origin: Origin): void {
    const { rule, leansOn, technique } = this.source;
    this.origin = origin;
    this.moveTo(sourceOf(origin, rule, leansOn, technique));
  }

  /** The constraints that follow are uses of this technique. */
  by(technique: NamedTechnique | undefined): void {
    const { rule, leansOn } = this.source;
    this.moveTo(sourceOf(this.origin, rule, leansOn, technique));
  }

  /** The further constraints of this rule make use of what another has stated. */
  leanOn(rule: number): void {
    const { source } = this;
    if (rule !== source.rule && !source.leansOn.includes(rule))
      this.moveTo(sourceOf(this.origin, source.rule, [...source.leansOn, rule], source.technique));
  }

  protected moveTo(source: Source): void {
    this.source = source;
  }
}

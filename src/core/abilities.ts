// What can be done with a puzzle. Each family has a module for each ability, so that a bundle holds only those that it
// imports. The modules in workshop/abilities/ find the one for a puzzle's family.

import type { Allowance } from '../base/budget.ts';
import type { Point, Stop } from '../base/grid.ts';
import type { Mark, Picture, Place } from '../picture/picture.ts';
import type { Entry, KeyShape } from './key-shape.ts';
import type { Change, Edit, Generator, RepairContext } from './making.ts';
import type { Editor } from './play/editor.ts';
import type { Game, Hint } from './play/game.ts';
import type { Analysis, Family, Findings, Judgement, Puzzle, PuzzleType, Solve, Work } from './puzzle-type.ts';
import type { NamedRule, RuleKind } from './rule-kind.ts';
import type { Solution } from './solution.ts';

export interface Solving {
  readonly solve: Solve;
  /** Throws a `Disagreement` if it finds that a setter's constraints hide solutions. These are all that they allow. */
  audit?(puzzle: Puzzle, solutions: readonly Solution[], allow: Allowance): void;
  /** Throws an `InputError` if the text is no answer at all. */
  verify(puzzle: Puzzle, answer: string, allow: Allowance): Judgement;
}

/** A line of a solution in words. A subordinate one explains the line above, so its name is never qualified. */
export type SpeltLine = [name: string, text: string, isSubordinate?: boolean];

export interface Drawing {
  picture(puzzle: Puzzle, solution?: Solution, marked?: readonly Stop[]): Picture;
  /** What a picture does not show of a solution, as lines such as `Route: r1c1 r1c2`. */
  spellOut?(puzzle: Puzzle, solution: Solution): SpeltLine[];
  /** Its solutions fill in a square grid place by place, rather than trace a route with numbered moves. */
  readonly fillsGrid?: boolean;
  /** False if its picture takes longer than a verdict should wait. */
  readonly isDrawnByCheck?: boolean;
  /** A drawing in characters of the family's own, in pieces, and about how many characters it has. */
  readonly text?: { draw(puzzle: Puzzle, solution?: Solution): Iterable<string>; size(puzzle: Puzzle): number };
}

/** What of an analysis is worth showing at once, beside the board. */
export interface Highlights {
  /** The cells in which the solutions differ. */
  readonly open?: readonly Point[];
  /** The cells of clues that cannot all hold. */
  readonly clash?: readonly Place[];
  readonly difficulty?: string;
  readonly score?: number;
  readonly weakKey?: boolean;
  readonly hardest?: { readonly text: string; readonly cells: readonly Point[] };
  /** The clues of which any one could go, or else say less. */
  readonly spare?: readonly { readonly at: Place; readonly canGo: boolean }[];
}

/** What a solver could deduce in a draft that has several solutions. */
export interface Forced extends Pick<Highlights, 'difficulty' | 'hardest'> {
  /** The board with those marks. */
  readonly picture: Picture;
  readonly steps: number;
  /** False if the budget ran out first. */
  readonly isComplete: boolean;
}

/** A solving path, with the board as it is after each step. */
export interface DrawnPath {
  readonly steps: readonly { readonly caption: string; readonly text: string; readonly picture: Picture }[];
  /** The rules that it cites by number, and then its techniques. */
  readonly legend: readonly string[];
}

export interface Explaining {
  /** Fills in `analysis` as it goes. */
  explain(puzzle: Puzzle, analysis: Analysis, allow: Allowance): Work;
  /** An analysis as paragraphs. Spaces at the start of one indent it. A path that has been drawn is left out. */
  narrate(analysis: Analysis, puzzle: Puzzle, isPathDrawn?: boolean): string[];
  /** For a puzzle that has just this solution. */
  drawPath?(puzzle: Puzzle, solution: Solution, allow: Allowance): DrawnPath;
  highlights?(analysis: Analysis): Highlights;
  forced?(puzzle: Puzzle, allow: Allowance): Forced;
  traps?(puzzle: Puzzle, allow: Allowance): Mark[];
  /** The next deduction from a position of the puzzle's game that has no wrong mark. */
  hint?(puzzle: Puzzle, position: unknown, solution: Solution, allow: Allowance): Hint<unknown> | undefined;
}

/** What a search has found out that an answer key can be made of. */
export interface Solved extends Pick<Findings, 'length' | 'maxNumber' | 'ties'> {
  readonly solution: Solution;
}

export interface Keying {
  /** The form of the answer key that the puzzle's type declares. */
  shape?(puzzle: Puzzle): KeyShape | undefined;
  /** A key for a puzzle that has none of its type's, from a part of the solution that is the same however it was found. */
  entry(puzzle: Puzzle, solved: Solved): Entry | undefined;
}

export interface Repairing {
  /** The places that repair may change, the likeliest first. Those that `locked:` names are left out. */
  edits?(puzzle: Puzzle): Iterable<Edit>;
  /** For each place that a token with a count may go to, the two changes that take it there. */
  moves?(puzzle: Puzzle): Iterable<Change[]>;
  /** Those single changes that are worth solving to the end before all are tried in turn. */
  shortlist?(puzzle: Puzzle, changes: readonly Change[], allow: Allowance): Iterable<Change>;
  /** Looks for changes that repair a flawed puzzle, where the family knows better than to try its edits in turn. */
  repair?(puzzle: Puzzle, context: RepairContext): void;
}

export type Generating = (type: PuzzleType) => Generator;

export interface Playing {
  play(puzzle: Puzzle): Game;
  /** What `intended:` should say to record a solution that was played, if more than its length. */
  intended?(solution: Solution): string;
}

export interface Editing {
  /** For a draft, which may have `_` in it and need not be valid. */
  editor(draft: Puzzle): Editor;
  /** What a setter is asked for before the rest of a draft is filled in. */
  readonly fillsTo: 'difficulty' | 'length';
  /** Those that may be asked for beside a length. */
  readonly difficulties?: readonly string[];
  /** Whether the states from which the finish is out of reach can be shown on a draft. */
  showsTraps?(type: PuzzleType): boolean;
  /** Whether its family can say what the clues of a draft force, and which are spare. */
  readonly showsForced?: boolean;
}

/** What the catalogue says of a rule, beside its name, its arguments and its sentence. */
export interface RuleFacts {
  readonly clues: readonly { readonly looks: string; readonly means: string; readonly blocks: readonly string[] }[];
  /** The keys and blocks that it brings, without those of its clues. */
  readonly keys: readonly string[];
  /** What a type must have for it, in words. */
  readonly needs: readonly string[];
  /** The names of the techniques that it brings, the easiest first. */
  readonly techniques: readonly string[];
}

/** Only a family whose types are lists of rules has this. */
export interface Composing<Rule extends NamedRule = NamedRule> {
  readonly family: Family;
  /** The built-in kinds of rule, by name. */
  readonly kinds: ReadonlyMap<string, RuleKind<Rule>>;
  /** Whether something that a setter's module gives is a rule of this family. */
  isRule(value: NamedRule): boolean;
  rulesOf(type: PuzzleType): readonly Rule[];
  factsOf(rule: Rule): RuleFacts;
  /** False for a rule that would give the type's solvers a further kind of thing to draw. */
  isAkin?(rule: Rule, type: PuzzleType): boolean;
  /** A rule that is asked for by name holds without a key to switch it on. */
  switchedOn(rule: Rule): Rule;
  /** A type like these, but with these rules. Throws a `RuleError` that says what to write if they cannot go together. */
  compose(parts: readonly PuzzleType[], rules: readonly Rule[]): PuzzleType;
}

/** Finds an ability of a type's family. */
export type AbilityOf<Ability> = (type: PuzzleType) => Ability;

export const byFamily =
  <Ability>(abilities: Readonly<Record<Family, Ability>>): AbilityOf<Ability> =>
  ({ family }) =>
    abilities[family];

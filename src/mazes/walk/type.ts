import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Picture } from '../../picture/picture.ts';
import type { Condition } from '../shared/board/conditions.ts';
import type { Maze, Overlay } from '../shared/board/maze.ts';
import type { MazeType } from '../shared/define.ts';
import type { Display } from './display.ts';
import type { Recipe } from './drafting/recipe.ts';
import type { State, WalkRule } from './rule.ts';

/** A walk maze that is defined by the moves of its walker. */
export interface MovesType extends MazeType {
  readonly kind: 'moves';
  readonly rule: WalkRule;
  readonly recipe: Recipe;
  readonly display: Display<State, Maze> | undefined;
  /** What lies beside the board of a puzzle. */
  beside?(maze: Maze): Picture[];
  /** By name, the catalogue's conditions that make no sense for it, and why. */
  readonly refuses: Readonly<Record<string, string>>;
  /** This type with other rules. */
  varied(rule: WalkRule, parts: VariantParts): MovesType;
  /** In a variant: its rules with one of its changes undone, for each of them. */
  readonly undone?: readonly { readonly change: string; readonly rule: WalkRule }[];
}

export interface VariantParts {
  readonly overlays: readonly Overlay[];
  /** The type's conditions that have been taken away or replaced. */
  readonly gone: readonly Condition<State>[];
}

/** Its length counts equations, and its solutions differ only by them, so it has a space of states of its own. */
export interface EquationType extends MazeType {
  readonly kind: 'equations';
  readonly recipe: Recipe;
}

export type WalkType = MovesType | EquationType;

export const walkTypeOf = ({ type }: Pick<Puzzle, 'type'>): WalkType => type as WalkType;

/** The largest term of an equation maze. */
export const largestTerm = ({ keys }: Maze): number => (keys as Record<string, number>)['max-number'];

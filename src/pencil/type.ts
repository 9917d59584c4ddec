import type { Size } from '../base/grid.ts';
import type { Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import type { Rule } from './core/rule.ts';
import type { RuleSet } from './core/rule-set.ts';
import type { AnswerKey } from './keys/answer-keys.ts';

/** A pencil type's definition, from which all the family's abilities work. */
export interface PencilType extends PuzzleType {
  readonly family: 'pencil';
  /** The rules as they were listed, before any twist has changed them. */
  readonly listedRules: readonly Rule[];
  readonly ruleSet: RuleSet;
  readonly key: AnswerKey | undefined;
  /** The size of a new puzzle, unless another is asked for. */
  readonly usualSize: Size;
}

export const pencilTypeOf = ({ type }: Pick<Puzzle, 'type'>): PencilType => type as PencilType;

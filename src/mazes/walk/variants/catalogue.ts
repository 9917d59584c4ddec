import type { RuleKind } from '../../../core/rule-kind.ts';
import { alternateColours } from './colours.ts';
import type { WalkCondition } from './condition.ts';
import { mustTurn, noLeftTurn, noReversing, noRightTurn, noStraightRun } from './turns.ts';
import { collectAll, inOrder, keysAndDoors } from './visits.ts';

const KINDS: readonly RuleKind<WalkCondition>[] = [
  noReversing,
  noLeftTurn,
  noRightTurn,
  mustTurn,
  noStraightRun,
  alternateColours,
  collectAll,
  inOrder,
  keysAndDoors,
];

/** The conditions that `with:` can add to a walk maze, by name. */
export const CONDITIONS: ReadonlyMap<string, RuleKind<WalkCondition>> = new Map(KINDS.map((kind) => [kind.id, kind]));

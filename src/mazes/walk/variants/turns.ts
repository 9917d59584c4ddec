// Conditions on the turns of a route. The first move has no turn before it, and may go any way.
import type { Turn } from '../../../base/heading.ts';
import { kindOfRule, numberParameter, type RuleKind } from '../../../core/rule-kind.ts';
import { AS_NO_REVERSING } from '../../shared/board/conditions.ts';
import { upTo } from '../../shared/board/fields.ts';
import type { Memory } from '../rule.ts';
import { facing, turnsOf } from './bearings.ts';
import type { WalkCondition } from './condition.ts';

const never = (banned: Turn): Pick<WalkCondition, 'memories' | 'allows'> => ({
  memories: [facing],
  allows: (from, to, maze) => !turnsOf(from, to, maze).includes(banned),
});

export const noReversing = kindOfRule(
  'no-reversing',
  {},
  (): WalkCondition => ({
    ...AS_NO_REVERSING,
    says: 'Never make a U-turn: do not go back in the direction that you have just come from.',
    ...never('back'),
  }),
);

const noTurn = (side: 'left' | 'right'): RuleKind<WalkCondition, []> =>
  kindOfRule(`no-${side}-turn`, {}, () => ({
    says: `Never turn ${side}, by any angle. A U-turn counts as neither left nor right.`,
    phrase: `no ${side} turns`,
    ...never(side),
  }));

export const noLeftTurn = noTurn('left');
export const noRightTurn = noTurn('right');

export const mustTurn = kindOfRule(
  'must-turn',
  {},
  (): WalkCondition => ({
    says: 'Change direction after every move: never go straight on.',
    phrase: 'never straight on',
    memories: [facing],
    allows: (from, to, maze) => turnsOf(from, to, maze)[0] !== 'ahead',
  }),
);

export const noStraightRun = kindOfRule(
  'no-straight-run',
  { takes: [numberParameter('length', 'the number of moves in one direction that is too many', 2, 3)] },
  (length: number): WalkCondition => {
    const name = `run below ${length}`;
    const run: Memory<number> = {
      name,
      field: upTo(length - 1),
      start: () => 0,
      after(from, move, maze) {
        const turns = turnsOf(from, move, maze);
        // A move that bends, or stays where it is, has no one direction.
        if (turns.length === 0 || turns.some((turn, index) => index > 0 && turn !== 'ahead')) return 0;
        return turns[0] === 'ahead' ? (from[name] as number) + 1 : 1;
      },
      show: (count) => (count > 1 ? `the last ${count} moves went that way` : ''),
    };
    return {
      says: `Never make ${length} moves in a row in the same direction.`,
      phrase: `no ${length} moves in one direction`,
      memories: [facing, run],
      allows: (_from, to) => (to[name] as number) < length,
    };
  },
);

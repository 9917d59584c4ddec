// Masyu's patterns.
import { DIRECTIONS, type Direction, sideways } from '../../../base/grid.ts';
import type { Token } from '../../../core/token.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Technique } from '../../core/technique.ts';
import { Colouring, squareAt } from './colouring.ts';
import { standing } from './standing-clues.ts';

export const WHITE_CIRCLE: Technique = {
  name: 'white circle',
  cost: 1,
  says: 'The loop goes straight through a white circle, and turns next to it on at least one side.',
};
export const BLACK_CIRCLE: Technique = {
  name: 'black circle',
  cost: 1,
  says: 'The loop turns on a black circle, so it has one arm across and one up or down, and each is two steps long.',
};

/** One way to leave a pearl. */
interface Arm {
  readonly way: Direction;
  /** The cells that lie that way, the nearest first. */
  readonly ahead: readonly number[];
}

/** The other pearls that rule an arm out, each with its cell, and what else has to hold for that. */
interface Obstacle {
  readonly cells: readonly (number | undefined)[];
  readonly token: Token<true>;
  readonly when?: Literal;
}

/** The steps by which the loop would turn in a cell, if it came this way. */
const turnsIn = ({ loop }: Model, cell: number | undefined, way: Direction): Literal[] =>
  cell === undefined ? [] : sideways(way).map((aside) => loop.step(cell, aside));

export function pearlTechniques(white: Token<true>, black: Token<true>): Technique[] {
  const ruleOut =
    (token: Token<true>, obstacleOf: (arm: Arm, model: Model, board: Board) => Obstacle): Technique['constrain'] =>
    (model, board) => {
      for (const placed of board.clues(token)) {
        for (const way of DIRECTIONS) {
          const ahead = board.ray(placed.cell, way);
          if (ahead.length === 0) continue;
          const { cells, token: other, when = model.always } = obstacleOf({ way, ahead }, model, board);
          if (when === model.never || !cells.every((cell) => cell !== undefined && board.clueAt(other, cell))) continue;
          const pearls = [placed, ...board.clues(other).filter(({ cell }) => cells.includes(cell))];
          if (other === token) pearls.sort((one, next) => one.slot - next.slot);
          model.about(pearls, () => model.clause([not(when), not(model.loop.step(placed.cell, way))]));
        }
      }
    };

  function blockedArms(model: Model, board: Board): void {
    for (const placed of board.clues(black)) {
      model.about([placed], () => {
        for (const way of DIRECTIONS)
          for (const turn of turnsIn(model, board.step(placed.cell, way), way))
            model.clause([not(turn), not(model.loop.step(placed.cell, way))]);
      });
    }
  }

  const acrossWhites =
    (model: Model, board: Board): Finder =>
    (factOf) => {
      const colouring = new Colouring(model, factOf);
      for (const { cell, slot } of standing(model, board.clues(white), factOf)) {
        const [row, column] = board.point(cell);
        const reason = { causes: [], origins: [{ clues: [slot] }] };
        for (const left of [0, 1]) {
          const squares = [squareAt(board, row - 1, column - left), squareAt(board, row, column - 1 + left)] as const;
          if (colouring.differ(...squares) === undefined) colouring.link(...squares, true, reason);
        }
      }
      return colouring.findings();
    };

  const techniques: Technique[] = [
    {
      name: 'blocked arm',
      cost: 1,
      says: 'The arm of a black circle goes straight through the next cell, so it cannot enter one that has a line across its way.',
      constrain: blockedArms,
    },
    {
      name: 'neighbouring blacks',
      cost: 2,
      says: 'An arm cannot go straight through a black circle, so two that are side by side point away from each other.',
      constrain: ruleOut(black, ({ ahead }) => ({ cells: [ahead[0]], token: black })),
    },
    {
      name: 'three whites in a row',
      cost: 2,
      says: 'A line along three white circles would not turn next to the middle one, so the loop crosses each of them.',
      constrain: ruleOut(white, ({ ahead }) => ({ cells: [ahead[0], ahead[1]], token: white })),
    },
    {
      name: 'line towards two whites',
      cost: 2,
      says: 'A line along two white circles turns at both ends. If a line already points at them from one cell away, the loop crosses them.',
      constrain: ruleOut(white, ({ ahead, way }, { loop, never }) => ({
        cells: [ahead[0]],
        token: white,
        when: ahead.length > 2 ? loop.step(ahead[1], way) : never,
      })),
    },
    {
      name: 'black facing two whites',
      cost: 3,
      says: 'An arm that ran on into two white circles would not turn next to the first, so it goes the other way.',
      constrain: ruleOut(black, ({ ahead }) => ({ cells: [ahead[1], ahead[2]], token: white })),
    },
    {
      name: 'black with two diagonal whites',
      cost: 3,
      says: 'An arm between two white circles would make both run beside it, and one of them into the other arm. So it goes the other way.',
      constrain: ruleOut(black, ({ ahead, way }, _model, board) => ({
        cells: sideways(way).map((aside) => board.step(ahead[0], aside)),
        token: white,
      })),
    },
    {
      name: 'sides at white circles',
      cost: 7,
      says: 'Whichever way the loop passes a white circle, opposite corners of its cell are on opposite sides of the loop. That carries inside and outside across it.',
      finder: acrossWhites,
    },
  ];
  return techniques.map((technique) => ({ ...technique, needs: ['single-loop'] }));
}

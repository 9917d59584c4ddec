// Slitherlink's patterns. Each looks at a corner of a numbered cell, where two of its sides meet two others.
import { DIRECTIONS, type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import type { Counted, Token } from '../../../core/token.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Technique } from '../../core/technique.ts';

type Pair = readonly [Literal, Literal];

interface Corner {
  /** The cell's two sides at this corner, its two others, and the two sides that lead away from it here. */
  readonly near: Pair;
  readonly far: Pair;
  readonly outer: Pair;
  /** The cell across the corner. */
  readonly across: number | undefined;
  /** Names the corner with the diagonal that it is on, and likewise the far one. */
  readonly name: number;
  readonly farName: number;
}

const CORNERS = [
  [UP, LEFT],
  [UP, RIGHT],
  [DOWN, RIGHT],
  [DOWN, LEFT],
] as const;

const pointOf = (board: Board, cell: number, [upright, level]: readonly Direction[]): number =>
  cell + board.row(cell) + (upright === DOWN ? board.columns + 1 : 0) + Number(level === RIGHT);

function cornersOf({ loop }: Model, board: Board, cell: number): Corner[] {
  const stepsAt = (point: number, [one, other]: readonly Direction[]): Pair => [
    loop.step(point, one),
    loop.step(point, other),
  ];
  return CORNERS.map((ways, index) => {
    const back = ways.map(opposite);
    const [point, farPoint] = [pointOf(board, cell, ways), pointOf(board, cell, back)];
    const above = board.step(cell, ways[0]);
    return {
      near: stepsAt(point, back),
      far: stepsAt(farPoint, ways),
      outer: stepsAt(point, ways),
      across: above === undefined ? undefined : board.step(above, ways[1]),
      name: 2 * point + (index & 1),
      farName: 2 * farPoint + (index & 1),
    };
  });
}

function sideOf({ loop }: Model, board: Board, cell: number, direction: Direction): Literal {
  const isFirst = direction === UP || direction === LEFT;
  const point = pointOf(board, cell, isFirst ? [UP, LEFT] : [DOWN, RIGHT]);
  return loop.step(point, [RIGHT, UP, LEFT, DOWN][direction] as Direction);
}

export function sideCountTechniques(token: Token<Counted>): Technique[] {
  const numbered = (board: Board, count: number): Placed<Counted>[] =>
    board.clues(token).filter(({ clue }) => clue.count === count);

  /** States that some sides are settled at each corner of each such number, if all the conditions hold. */
  const atCorners =
    (count: number, cases: (corner: Corner) => [conditions: Literal[], results: Literal[]][]): Technique['constrain'] =>
    (model, board) => {
      for (const placed of numbered(board, count)) {
        model.about([placed], () => {
          for (const [conditions, results] of cornersOf(model, board, placed.cell).flatMap(cases))
            for (const result of results) model.clause([...conditions.map(not), result]);
        });
      }
    };
  const bothWays = ([one, other]: Pair): Pair[] => [
    [one, other],
    [other, one],
  ];

  function neighbouringThrees(model: Model, board: Board): void {
    const threes = numbered(board, 3);
    for (const one of threes) {
      for (const direction of [RIGHT, DOWN] as const) {
        const other = threes.find(({ cell }) => cell === board.step(one.cell, direction));
        if (!other) continue;
        model.about([one, other], () => {
          model.clause([sideOf(model, board, one.cell, opposite(direction))]);
          model.clause([sideOf(model, board, other.cell, direction)]);
          for (const aside of DIRECTIONS.filter((way) => way % 2 !== direction % 2)) {
            const next = board.step(one.cell, aside);
            if (next !== undefined) model.clause([not(sideOf(model, board, next, direction))]);
          }
        });
        // Without the line between them the loop would go round just these two, which a number elsewhere forbids.
        const isFar = ({ cell, clue }: Placed<Counted>): boolean =>
          Boolean(clue.count) &&
          [one, other].every((own) => own.cell !== cell && !board.around(own.cell).includes(cell));
        const far = board.clues(token).find(isFar);
        if (far) model.about([one, other, far], () => model.clause([sideOf(model, board, one.cell, direction)]));
      }
    }
  }

  function diagonalThrees(model: Model, board: Board): void {
    const clueAt = new Map(board.clues(token).map((placed) => [placed.cell, placed]));
    for (const first of numbered(board, 3)) {
      cornersOf(model, board, first.cell).forEach(({ far, across }, index) => {
        const chain = [first];
        for (let next = clueAt.get(across ?? -1); next && (chain.length === 1 || chain.at(-1)?.clue.count === 2); ) {
          chain.push(next);
          next = clueAt.get(cornersOf(model, board, next.cell)[index].across ?? -1);
        }
        if (chain.length > 1 && chain.at(-1)?.clue.count === 3)
          model.about(chain, () => far.map((side) => model.clause([side])));
      });
    }
  }

  /** For each corner there is a literal that just one line passes through it diagonally, from the cell's sides to the outer ones. */
  function countCorners(model: Model, board: Board): void {
    const passes = new Map<number, Literal>();
    const tie = (odd: Literal, [one, other]: Pair): void => {
      model.clause([not(odd), one, other]);
      model.clause([not(odd), not(one), not(other)]);
      model.clause([odd, not(one), other]);
      model.clause([odd, one, not(other)]);
    };
    const clues = board.clues(token).filter(({ clue }) => clue.count && clue.count < 4);
    for (const { name, near, outer } of clues.flatMap(({ cell }) => cornersOf(model, board, cell))) {
      if (passes.has(name)) continue;
      const odd = model.fresh();
      passes.set(name, odd);
      tie(odd, near);
      tie(odd, outer);
    }
    for (const placed of clues) {
      model.about([placed], () => {
        const corners = cornersOf(model, board, placed.cell);
        corners.forEach(({ name, farName, near }, index) => {
          const [odd, farOdd] = [name, farName].map((own) => passes.get(own) as Literal);
          const same = placed.clue.count === 2 ? farOdd : not(farOdd);
          model.clause([not(odd), same]);
          model.clause([odd, not(same)]);
          if (placed.clue.count === 2) model.clause([odd, passes.get(corners[(index + 1) % 4].name) as Literal]);
          else for (const side of near) model.clause([odd, placed.clue.count === 3 ? side : not(side)]);
        });
      });
    }
  }

  const needs = ['single-loop'];
  return [
    {
      name: '3 in a corner',
      cost: 2,
      says: 'Where no line can leave a corner of a 3, its two sides there are both drawn or both not, and a 3 cannot lack two.',
      needs,
      constrain: atCorners(3, ({ near, outer }) => [[outer.map(not), [...near]]]),
    },
    {
      name: '1 in a corner',
      cost: 2,
      says: 'Where no line can leave a corner of a 1, its two sides there are both drawn or both not, and a 1 cannot have two.',
      needs,
      constrain: atCorners(1, ({ near, outer }) => [[outer.map(not), near.map(not)]]),
    },
    {
      name: 'line into a 3',
      cost: 2,
      says: 'A line that reaches a corner of a 3 takes just one of its sides there, so the two far sides are drawn.',
      needs,
      constrain: atCorners(3, ({ far, outer }) =>
        bothWays(outer).map(([line, other]) => [[line], [...far, not(other)]]),
      ),
    },
    {
      name: 'line into a 1',
      cost: 2,
      says: 'A line that has to enter a corner of a 1 takes its one side there. If that side has to be there, a line leaves the corner.',
      needs,
      constrain: atCorners(1, ({ far, outer }) =>
        bothWays(outer).flatMap(([line, other]): [Literal[], Literal[]][] => [
          [[line, not(other)], far.map(not)],
          [[...far.map(not), not(other)], [line]],
          [[...far.map(not), other], [not(line)]],
        ]),
      ),
    },
    {
      name: 'neighbouring 3s',
      cost: 2,
      says: 'The loop winds through two 3s side by side like an S, so it has the side between them and the two beyond.',
      needs,
      constrain: neighbouringThrees,
    },
    {
      name: 'diagonal 3s',
      cost: 2,
      says: 'Of two 3s that touch at a corner, or with only 2s between them on a diagonal, each has its two far sides.',
      needs,
      constrain: diagonalThrees,
    },
    {
      name: 'corner counting',
      cost: 4,
      says: 'At each corner of a number, one line passes in or none does. A 2 hands that on to its far corner, and a 1 or a 3 the opposite.',
      needs,
      constrain: countCorners,
    },
  ];
}

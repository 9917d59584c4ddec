// Yajilin's patterns. All rest on one fact: a cell next to a shaded one is on the loop, and so needs two other ways out.
import { DIRECTIONS, type Direction, DOWN, opposite, RIGHT, sideways } from '../../../base/grid.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Technique } from '../../core/technique.ts';

/** The cells that an arrow looks at, as far as the next that points the same way, and what is left to count in them. */
export interface Stretch {
  readonly cells: readonly number[];
  readonly direction: Direction;
  readonly count: number;
  readonly clues: readonly Placed<unknown>[];
}

export const TWO_EXITS: Technique = {
  name: 'two exits',
  cost: 2,
  says: 'A cell with only two ways out, such as a corner, has no shaded cell at either. It would be on the loop, and a dead end. Next to a shaded cell, it takes both ways.',
  needs: ['single-loop', 'shaded-apart'],
  constrain(model, board) {
    const keepExitsOpen = (cell: number): void => {
      for (const way of DIRECTIONS) {
        const next = board.step(cell, way);
        if (next === undefined || board.isSolid(next)) continue;
        const [ahead, left, right] = [opposite(way), ...sideways(way)].map((exit) => model.loop.step(cell, exit));
        const isUnshaded = not(model.shaded[next]);
        model.clause([isUnshaded, left, right]);
        model.clause([isUnshaded, ahead, left]);
        model.clause([isUnshaded, ahead, right]);
      }
    };
    for (const cell of board.cells((place) => !board.isSolid(place)))
      model.called(
        () => `the exits of ${board.shownName([cell])}`,
        () => keepExitsOpen(cell),
      );
  },
};

/** The last so many places up to some place hold at most so many shaded cells, unless one of the steps is taken. */
interface Capacity {
  readonly places: number;
  readonly most: number;
  readonly unless?: readonly Literal[];
}

/** At least `count` of the places in a row are shaded, and no run of them has more than it can hold. */
function fitIn(
  model: Model,
  shaded: readonly Literal[],
  count: number,
  capacitiesAt: (last: number) => Capacity[],
): void {
  const known = new Map<number, Literal>();
  /** The first `length` places have at least `least`. */
  const have = (length: number, least: number): Literal => {
    if (least <= 0) return model.always;
    if (least > length) return model.never;
    const key = length * (count + 1) + least;
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const literal = model.fresh();
    known.set(key, literal);
    model.clause([not(literal), shaded[length - 1], have(length - 1, least)]);
    for (const { places, most, unless = [] } of capacitiesAt(length - 1))
      if (least > most) model.clause([not(literal), have(length - places, least - most), ...unless]);
    return literal;
  };
  model.clause([have(shaded.length, count)]);
}

const APART: Capacity = { places: 2, most: 1 };

export function arrowTechniques(stretchesOf: (board: Board) => Stretch[]): Technique[] {
  const alongEach =
    (
      capacitiesAt: (last: number, stretch: Stretch, model: Model, board: Board) => Capacity[],
    ): Technique['constrain'] =>
    (model, board) => {
      for (const stretch of stretchesOf(board).filter(({ count }) => count > 1)) {
        const shaded = stretch.cells.map((cell) => model.shaded[cell]);
        model.about(stretch.clues, () =>
          fitIn(model, shaded, stretch.count, (last) => capacitiesAt(last, stretch, model, board)),
        );
      }
    };

  function sideBySide(model: Model, board: Board, one: Stretch, other: Stretch): void {
    const along = (cell: number): number => (one.direction & 1 ? board.column(cell) : board.row(cell));
    const across = (cell: number): number => (one.direction & 1 ? board.row(cell) : board.column(cell));
    const [first, second] = [one, other].map(({ cells }) => across(cells[0]));
    if (second !== first + 1 || !one.cells.some((cell) => other.cells.map(along).includes(along(cell)))) return;
    const counted = new Set([...one.cells, ...other.cells]);
    const inward = one.direction & 1 ? DOWN : RIGHT;
    const pairs = board
      .cells((cell) => across(cell) === first)
      .map((cell) => [cell, board.step(cell, inward) as number]);
    const isWhite = (last: number, places: number): boolean =>
      last + 1 >= places &&
      pairs.slice(last + 1 - places, last + 1).every((pair) => !pair.some((cell) => board.isSolid(cell)));
    const capacitiesAt = (last: number): Capacity[] => [
      { places: 1, most: 1 },
      // Three would leave a cell between them with one way out.
      ...(isWhite(last, 3) ? [{ places: 3, most: 2 }] : []),
      // Two on a diagonal turn the loop outwards on both sides.
      ...(isWhite(last, 2) ? ([opposite(inward), inward] as const) : []).map((way, line) => ({
        ...APART,
        unless: [last - 1, last].map((place) => model.loop.step(pairs[place][line], way)),
      })),
    ];
    model.about([...one.clues, ...other.clues], () => {
      const shaded = pairs.map((pair) => {
        const own = pair.filter((cell) => counted.has(cell));
        return model.any(own.map((cell) => model.shaded[cell]));
      });
      fitIn(model, shaded, one.count + other.count, capacitiesAt);
    });
  }

  const needs = ['single-loop', 'loop-or-else', 'shaded-apart'];
  return [
    {
      name: 'every other cell',
      cost: 2,
      says: 'Shaded cells do not touch, so a number that needs every other cell of its line leaves no choice.',
      needs: ['shaded-apart'],
      constrain: alongEach(() => [APART]),
    },
    {
      name: 'every third cell',
      cost: 3,
      says: 'The loop has to cross between two shaded cells that are one apart. Where it cannot, as along an edge, three cells hold only one.',
      needs,
      constrain: alongEach((last, { cells, direction }, { loop }, board) => {
        const middle = cells[last - 1];
        const ways = last < 2 || board.isSolid(middle) ? [] : sideways(direction);
        return [APART, ...ways.map((way) => ({ places: 3, most: 1, unless: [loop.step(middle, way)] }))];
      }),
    },
    {
      name: 'two lines together',
      cost: 6,
      says: 'A block of 2 × 3 cells holds at most two shaded ones, and a block of 2 × 2 on an edge only one. Two numbers side by side may need all that room.',
      needs,
      constrain(model, board) {
        const stretches = stretchesOf(board).filter(({ count, cells }) => count > 0 && cells.length > 0);
        for (const one of stretches)
          for (const other of stretches)
            if (one.direction % 2 === other.direction % 2) sideBySide(model, board, one, other);
      },
    },
  ];
}

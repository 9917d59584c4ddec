// Fillomino's techniques.
import { flattened } from '../../../base/lists.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Technique } from '../../core/technique.ts';
import { sizesIn } from '../../layers/numbers/group-sizes.ts';
import type { Sketch } from '../ways/sketch.ts';
import { eachGroup, type Subject, type Ways, waysOfOne, waysOfTwo } from '../ways/ways.ts';

type Size = Model['numbers']['choices'][number];

const marks: Ways['marks'] = ({ numbers }) => numbers.choices.flatMap(({ literals }) => [...literals]);

/** Whether the group through a cell can still reach its size. */
function hasRoom(sketch: Sketch, board: Board, { value, literals }: Size, start: number): boolean {
  const room = [start];
  for (const cell of room) {
    if (room.length >= value) return true;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const next = board.sides[side];
      if (next >= 0 && sketch.at(literals[next]) !== false && !room.includes(next)) room.push(next);
    }
  }
  sketch.relyOn(literals[start]);
  for (const cell of room) for (const next of board.around(cell)) sketch.relyOn(not(literals[next]));
  return false;
}

/** Each shape of the group through a cell that leaves the numbers round it their room. */
function eachShape(
  sketch: Sketch,
  { numbers }: Model,
  board: Board,
  size: Size,
  root: number,
  visit: () => void,
): void {
  eachGroup(sketch, board, root, size.value, { joins: (cell) => size.literals[cell] }, (group) => {
    const others = numbers.choices.filter((other) => other !== size);
    const taken: Literal[] = [];
    for (const cell of group)
      for (const { literals } of others) if (sketch.at(literals[cell]) !== false) taken.push(not(literals[cell]));
    const beside = flattened(group.map((cell) => board.around(cell)));
    sketch.trying(taken, () => {
      const isCramped = (other: Size): boolean =>
        beside.some((cell) => sketch.at(other.literals[cell]) && !hasRoom(sketch, board, other, cell));
      if (!others.some(isCramped)) visit();
    });
  });
}

const UNFINISHED: Ways = {
  marks,
  subjects: (sketch, model, board) =>
    model.numbers.choices.flatMap((size) =>
      board
        .areas((cell) => sketch.at(size.literals[cell]) === true)
        .filter(({ length }) => length < size.value)
        .map(
          (group): Subject => ({
            origin: { idea: `the ${size.value} at ${board.shownName([group[0]])}` },
            eachWay(visit) {
              sketch.relyOn(size.literals[group[0]]);
              eachShape(sketch, model, board, size, group[0], visit);
            },
          }),
        ),
    ),
};

/** The empty cells whose sizes all have literals. */
const EMPTY_CELLS: Ways = {
  marks,
  subjects(sketch, model, board) {
    const { choices, larger } = sizesIn(model);
    const isEmpty = (cell: number): boolean => !choices.some(({ literals }) => sketch.at(literals[cell]));
    return board
      .cells((cell) => !board.isSolid(cell) && isEmpty(cell) && sketch.factOf(larger[cell]) === false)
      .map((cell) => ({
        origin: { idea: `the empty cell ${board.shownName([cell])}` },
        eachWay(visit) {
          sketch.relyOn(not(larger[cell]));
          for (const size of choices)
            sketch.trying([size.literals[cell]], () => eachShape(sketch, model, board, size, cell, visit));
        },
      }));
  },
};

export const GROUP_TECHNIQUES: readonly Technique[] = [
  waysOfOne(
    {
      name: 'ways of a group',
      cost: 4,
      says: 'A group has only a few shapes left that give it its size and leave its neighbours their room. They all agree on these cells.',
    },
    UNFINISHED,
  ),
  waysOfOne(
    {
      name: 'ways to fill a gap',
      cost: 7,
      says: 'An empty cell has to be in some group, old or new. Only a few fit there, and they all agree on these cells.',
    },
    EMPTY_CELLS,
  ),
  waysOfTwo(
    {
      name: 'two groups',
      cost: 7,
      says: 'Two neighbouring groups fit beside each other in only a few ways, which all agree on these cells.',
    },
    UNFINISHED,
  ),
];

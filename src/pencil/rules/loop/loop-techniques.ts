// What solvers know of any loop, whatever its clues.
import { DOWN, Grid, RIGHT } from '../../../base/grid.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding, Technique } from '../../core/technique.ts';

/** A side between two squares. Square 0 is all that lies beyond the rim. */
interface Side {
  readonly step: Literal;
  readonly squares: readonly [number, number];
}

function sidesOf({ loop, never }: Model): Side[] {
  const { points } = loop;
  const squareAt = (row: number, column: number): number =>
    row < 0 || column < 0 || row >= points.rows - 1 || column >= points.columns - 1
      ? 0
      : 1 + row * points.columns + column;
  return points.cells().flatMap((point): Side[] => {
    const [row, column] = points.point(point);
    const sides: Side[] = [
      { step: loop.step(point, RIGHT), squares: [squareAt(row, column), squareAt(row - 1, column)] },
      { step: loop.step(point, DOWN), squares: [squareAt(row, column), squareAt(row, column - 1)] },
    ];
    return sides.filter(({ step }) => step !== never);
  });
}

/** An open side that closes a ring of known ones is settled, since a closed line crosses any ring an even number of times. */
function crossings(model: Model): Finder {
  let sides: Side[] | undefined;
  return (factOf) => {
    sides ??= sidesOf(model);
    const known = new Map<number, Side[]>();
    for (const side of sides.filter(({ step }) => factOf(step) !== undefined))
      for (const square of side.squares) known.set(square, [...(known.get(square) ?? []), side]);
    return sides.flatMap(({ step, squares: [start, end] }): Finding[] => {
      if (factOf(step) !== undefined || !known.has(start) || !known.has(end)) return [];
      const reachedBy = new Map<number, Side | undefined>([[start, undefined]]);
      for (const square of reachedBy.keys()) {
        if (reachedBy.has(end)) break;
        for (const side of known.get(square) ?? [])
          for (const next of side.squares) if (!reachedBy.has(next)) reachedBy.set(next, side);
      }
      const causes: Literal[] = [];
      let isOdd = false;
      for (let square = end, side = reachedBy.get(end); side; side = reachedBy.get(square)) {
        causes.push(factOf(side.step) ? side.step : not(side.step));
        isOdd = isOdd !== factOf(side.step);
        square = side.squares[0] + side.squares[1] - square;
      }
      return causes.length > 0 ? [{ marks: [isOdd ? step : not(step)], causes, origins: [] }] : [];
    });
  };
}

export const EVEN_CROSSINGS: Technique = {
  name: 'inside and outside',
  cost: 5,
  says: 'A loop leaves any area as often as it enters. Where only one side round an area is open, that decides it.',
  finder: crossings,
};

export const CONNECTED_SIDES: Technique = {
  name: 'connected sides',
  cost: 7,
  says: 'The inside of a single loop is one piece, and so is the outside. Neither can be cut off.',
  constrain(model) {
    const { loop } = model;
    const squares = new Grid(loop.points.rows + 1, loop.points.columns + 1);
    const inside = squares.map((square) => loop.literals.face(squares.row(square) - 1, squares.column(square) - 1));
    loop.mindSides();
    model.connected(inside, squares);
    model.connected(inside.map(not), squares);
  },
};

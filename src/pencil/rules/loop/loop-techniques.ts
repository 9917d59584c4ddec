// What solvers know of any loop, whatever its clues.
import { Grid } from '../../../base/grid.ts';
import { not } from '../../core/builder.ts';
import type { Technique } from '../../core/technique.ts';
import { deadPockets, twoWaysIn } from './bottlenecks.ts';
import { chessboard } from './chessboard.ts';
import { Colouring } from './colouring.ts';

export const NONE_LEFT_OUT: Technique = {
  name: 'none left out',
  cost: 1,
  says: 'The loop passes everywhere, so wherever there are only two ways out it takes both.',
};

const DEAD_POCKET: Technique = {
  name: 'dead pocket',
  cost: 4,
  says: 'The loop could not come back out of an area that has only one way in, so it stays out.',
  finder: deadPockets,
};

const TWO_WAYS_IN: Technique = {
  name: 'two ways in',
  cost: 6,
  says: 'The loop passes both inside and outside an area that has just two ways in, so it takes both.',
  finder: twoWaysIn,
};

const CHESSBOARD: Technique = {
  name: 'chessboard',
  cost: 8,
  says: 'The loop meets the colours of a chessboard in turn. Where one colour needs all the lines that the other can take, the other has none to spare.',
  finder: chessboard,
};

const EVEN_CROSSINGS: Technique = {
  name: 'inside and outside',
  cost: 5,
  says: 'A loop leaves any area as often as it enters. Where only one side round an area is open, that decides it.',
  finder: (model) => (factOf) => new Colouring(model, factOf).findings(),
};

const CONNECTED_SIDES: Technique = {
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

export const LOOP_TECHNIQUES = [DEAD_POCKET, EVEN_CROSSINGS, TWO_WAYS_IN, CONNECTED_SIDES, CHESSBOARD];

import { BoardError } from '../../base/errors.ts';
import { defineWalkMaze } from '../../families/walk/define.ts';
import { choice } from '../../rules/keys.ts';
import { laidGrid } from '../../rules/maze/boards.ts';
import { Hexagons } from '../../rules/maze/squares.ts';
import { COMPASS, DIAGONAL, grid, listOf, upTo } from '../../rules/maze/vocabulary.ts';
import { defineToken, nameToken } from '../../rules/token.ts';

const symbol = defineToken({
  ...nameToken('any other token', 'a symbol'),
  draw: (name) => [{ shape: 'symbols', names: [name] }],
});

const squares = grid({ '.': { means: 'a blank', solid: true } }, { tokens: [symbol], ends: 'F' });

export const cumulative = defineWalkMaze({
  name: 'cumulative',
  board: {
    ...squares,
    lay(blocks, keys, warn) {
      const laid = squares.lay(blocks, keys, warn);
      return keys.tiling === 'hex' ? laidGrid(new Hexagons(laid.layout), laid.texts) : laid;
    },
  },
  keys: {
    moves: choice('the lines that a move may follow', 'orthogonal', 'diagonal', 'any'),
    tiling: choice('the shape of the cells; every second row of hexagons is shifted right', 'square', 'hex'),
  },
  startIsSymbol: true,
  drawnKeys: ['tiling'],
  validate(maze) {
    if (maze.clue(maze.start) === undefined) throw new BoardError('the start should be a cell with a symbol', 'start');
    if (maze.keys.tiling === 'hex' && maze.keys.moves === 'diagonal')
      throw new BoardError('hexagons have no diagonals', 'moves');
  },
  // How often the walker has left each symbol.
  state: {
    visits: listOf(
      upTo(({ rows, columns }) => Math.max(rows, columns)),
      ({ kinds }) => kinds.length,
    ),
  },
  says: 'Move in a straight line, as many cells as the times that you have stood on the symbol you are on, now included.',
  moves({ cell, visits }, maze) {
    const symbol = maze.kindOf[cell];
    const after = visits.with(symbol, visits[symbol] + 1);
    const { moves } = maze.keys;
    const headings = moves === 'orthogonal' ? maze.headings(cell) : moves === 'diagonal' ? DIAGONAL : COMPASS;
    return headings.map((heading) => ({ cell: maze.step(cell, heading, after[symbol]), visits: after }));
  },
  conditions: [
    { says: 'A blank may be jumped, but not landed on.', allows: (_from, to, maze) => !maze.isSolid(to.cell) },
  ],
  show: ({ cell, visits }, maze) => `this is visit ${visits[maze.kindOf[cell]] + 1} to the symbol ${maze.at(cell)}`,
  display: {
    facts: ({ cell, visits }, maze) => [`the next move has length ${visits[maze.kindOf[cell]] + 1}`],
    counters: ({ cell, visits }, maze) =>
      maze.kinds.flatMap(({ clue, figures }, kind) =>
        clue ? { name: `Visits to ${clue}`, figures, count: visits[kind] + Number(kind === maze.kindOf[cell]) } : [],
      ),
  },
  alphabet: (_size, present) =>
    [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !present.includes(letter)).slice(0, 1),
  starters: { texts: [...'abcd'] },
  // Each move uses up a visit to one of the four symbols.
  recipe: {
    size: { rows: 5, columns: 5 },
    cells: () => [...'abcd..'],
    longest: (_cells, { rows, columns }) => 4 * (Math.max(rows, columns) - 1),
  },
});

import { BoardError } from '../../../base/errors.ts';
import type { Heading } from '../../../base/heading.ts';
import { choice, variantKey } from '../../../core/keys.ts';
import { defineToken, nameToken } from '../../../core/token.ts';
import { laidGrid } from '../../shared/board/boards.ts';
import { Hexagons } from '../../shared/board/squares.ts';
import { COMPASS, DIAGONAL, grid, listOf, upTo } from '../../shared/board/vocabulary.ts';
import { LINES, MOVE_NAMES } from '../../shared/words.ts';
import { defineWalkMaze } from '../define.ts';

const symbol = defineToken({
  ...nameToken('any other token', 'a symbol'),
  draw: (name) => [{ shape: 'symbols', names: [name] }],
});

const squares = grid({ '.': { means: 'a blank', solid: true } }, { tokens: [symbol], ends: 'F' });

const linesOf = ({ moves, tiling }: { moves: keyof typeof LINES; tiling: string }): string =>
  tiling === 'hex' ? 'through any of the six sides of your cell' : LINES[moves];

export const cumulative = defineWalkMaze({
  name: 'cumulative',
  credit: 'From the blog Monday Mazes.',
  board: {
    ...squares,
    lay(blocks, keys, warn) {
      const laid = squares.lay(blocks, keys, warn);
      return keys.tiling === 'hex' ? laidGrid(new Hexagons(laid.layout), laid.texts) : laid;
    },
  },
  keys: {
    moves: variantKey(
      choice('the lines that a move may follow', 'orthogonal', 'diagonal', 'any'),
      (moves) => MOVE_NAMES[moves],
    ),
    tiling: variantKey(
      choice('the shape of the cells; every second row of hexagons is shifted right', 'square', 'hex'),
      (tiling) => (tiling === 'hex' ? 'hexagons' : 'squares'),
    ),
  },
  startIsSymbol: true,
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
  revisits: 'cell',
  says: (maze) =>
    `Move in a straight line ${maze ? linesOf(maze.keys) : 'along a row or column, or as the variant allows'}. Go exactly as many cells as the number of times that you have stood on the symbol under you, anywhere on the board, this time and the start included.`,
  moves({ cell, visits }, maze) {
    // F has no symbol, and a condition may keep the route from ending there.
    if (maze.isFinish(cell) && maze.clue(cell) === undefined) return [];
    const symbol = maze.kindOf[cell];
    const after = visits.with(symbol, visits[symbol] + 1);
    const { moves } = maze.keys;
    let headings: readonly Heading[] = COMPASS;
    if (moves === 'orthogonal') headings = maze.headings(cell);
    else if (moves === 'diagonal') headings = DIAGONAL;
    return headings.map((heading) => ({ cell: maze.step(cell, heading, after[symbol]), visits: after }));
  },
  conditions: [
    {
      says: 'You may pass over any cell, but land only on a symbol or on F.',
      allows: (_from, to, maze) => !maze.isSolid(to.cell),
    },
  ],
  show: ({ cell, visits }, maze) => `this is visit ${visits[maze.kindOf[cell]] + 1} to the symbol ${maze.at(cell)}`,
  display: {
    show: ({ cell, visits }, maze, looks) =>
      `this is visit ${visits[maze.kindOf[cell]] + 1} to ${looks.symbol(maze.at(cell) ?? '')}`,
    facts: ({ cell, visits }, maze) => [`the next move has length ${visits[maze.kindOf[cell]] + 1}`],
    counters: ({ cell, visits }, maze, looks) =>
      maze.kinds.flatMap(({ clue, figures }, kind) =>
        clue
          ? {
              name: `Visits to ${looks.symbol(clue)}`,
              figures,
              count: visits[kind] + Number(kind === maze.kindOf[cell]),
            }
          : [],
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

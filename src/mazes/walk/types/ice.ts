import { grid, ORTHOGONAL } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';

export const ice = defineWalkMaze({
  name: 'ice',
  title: 'Ice Maze',
  aliases: ['ice-maze', 'sliding'],
  board: grid({
    '.': 'ice',
    '#': { means: 'a rock', solid: true },
    O: { means: 'a rough patch, on which a slide stops', draw: [{ shape: 'ring' }] },
  }),
  revisits: 'cell',
  says: (maze) =>
    `Slide up, down, left or right until a black cell, a wall or the edge of the board stops you. You cannot stop or turn on the way, and you slide over S and F too.${!maze || maze.cells('O').length > 0 ? ' A slide also stops on a ring.' : ''}`,
  moves: ({ cell }, maze) =>
    ORTHOGONAL.map((heading) => {
      const slide: number[] = [];
      let next = maze.step(cell, heading);
      while (next !== undefined && !maze.isSolid(next)) {
        slide.push(next);
        next = maze.at(next) === 'O' ? undefined : maze.step(next, heading);
      }
      return { cell: slide.pop(), via: slide };
    }),
  recipe: {
    size: { rows: 8, columns: 8 },
    hardSize: { rows: 10, columns: 10 },
    cells: () => [...'.....#'],
    mostBlack: 0.2,
    longest: (cells) => cells,
  },
});

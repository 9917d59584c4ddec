import type { Maze } from '../../shared/board/maze.ts';
import { avoidWalls, floor, grid, ORTHOGONAL, piece, wall } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';

const [NORTH, EAST, SOUTH, WEST] = ORTHOGONAL;

/** Where one step takes the Minotaur. */
function chase(minotaur: number, theseus: number, maze: Maze): number {
  const across = maze.column(theseus) - maze.column(minotaur);
  const down = maze.row(theseus) - maze.row(minotaur);
  const sideways = across === 0 ? undefined : maze.step(minotaur, across > 0 ? EAST : WEST);
  if (sideways !== undefined && !maze.isSolid(sideways)) return sideways;
  const upOrDown = down === 0 ? undefined : maze.step(minotaur, down > 0 ? SOUTH : NORTH);
  return upOrDown !== undefined && !maze.isSolid(upOrDown) ? upOrDown : minotaur;
}

export const theseus = defineWalkMaze({
  name: 'theseus',
  title: 'Theseus and the Minotaur',
  aliases: ['theseus-and-the-minotaur', 'minotaur'],
  credit: 'Invented by Robert Abbott.',
  board: grid({ '.': floor, '#': wall, M: { means: 'the Minotaur', count: 1 } }, { walls: true }),
  state: { minotaur: piece('M') },
  revisits: 'cell',
  isStepwise: true,
  says: 'You are Theseus. Move one cell up, down, left or right, or wait where you are. Waiting counts as a move.',
  moves: ({ cell, minotaur }, maze) =>
    [...ORTHOGONAL.map((heading) => maze.step(cell, heading)), cell].map(
      (to) =>
        to !== undefined && {
          cell: to,
          minotaur: maze.isFinish(to) ? minotaur : chase(chase(minotaur, to, maze), to, maze),
        },
    ),
  conditions: [
    avoidWalls,
    {
      says: 'Never step onto the Minotaur (M), or let him reach you. He takes two steps after each of your moves, unless it ends on F. For each step he goes left or right if that brings him nearer to you and no wall is in the way. Failing that, he goes up or down on the same terms. Failing that too, he stands still.',
      allows: (_from, to) => to.cell !== to.minotaur,
    },
  ],
  show: ({ minotaur }, maze) => `the Minotaur is on ${maze.name(minotaur)}`,
  recipe: { size: { rows: 6, columns: 6 }, cells: () => ['.'], movesEnds: true },
});

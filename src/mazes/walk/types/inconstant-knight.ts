import { avoidWalls, floor, grid, upTo, wall } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';

const side = upTo(({ rows, columns }) => Math.max(rows, columns));

const signed = (length: number): number[] => (length === 0 ? [0] : [length, -length]);

function nextLeaps(long: number, short: number): number[][] {
  if (long === 0) return [[2, 1]];
  // Two equal sides have the same changes, so one of them is enough.
  const changed = [
    [long + 1, short],
    [long, short - 1],
    ...(long > short
      ? [
          [long - 1, short],
          [long, short + 1],
        ]
      : []),
  ];
  return changed.filter(([one, other]) => one > 0 && other >= 0);
}

export const inconstantKnight = defineWalkMaze({
  name: 'inconstant-knight',
  credit: 'From the blog Monday Mazes.',
  board: grid({ '.': floor, '#': wall }, { walls: false }),
  reversible: true,
  // The sides of the last leap, both 0 before the first.
  state: { long: side, short: side },
  revisits: 'cell',
  says: 'Leap like a knight, over anything: so many cells along a row or column, and so many at right angles to that. The first leap is 2 by 1. Each later leap changes exactly one of the two numbers, up or down by one. One of them may be 0, but not both.',
  moves(from, maze) {
    const moves = [];
    for (const [long, short] of nextLeaps(from.long, from.short)) {
      for (const along of signed(long)) {
        for (const across of signed(short)) {
          moves.push({ cell: maze.offset(from.cell, along, across), long, short });
          if (long > short) moves.push({ cell: maze.offset(from.cell, across, along), long, short });
        }
      }
    }
    return moves;
  },
  conditions: [avoidWalls],
  show: ({ long, short }) => (long ? `the last leap was ${long} by ${short}` : ''),
  recipe: { cells: () => [...'##.'] },
});

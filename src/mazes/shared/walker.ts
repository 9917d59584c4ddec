import type { Objection } from '../../core/play/game.ts';
import { capitalised } from '../../core/says.ts';
import type { Maze } from './board/maze.ts';
import { Triangles } from './board/triangles.ts';
import { cellsAlong } from './strokes.ts';
import type { Walker } from './walker-game.ts';
import { wayInWords } from './words.ts';

/** The parts of a walker that follow from its board. */
export const onBoard = (maze: Maze): Omit<Walker, 'ahead' | 'refusal'> => ({
  cellsAlong: (places) => cellsAlong(places, maze.layout),
  place: (cell) => maze.layout.place(cell),
  name: (cell) => maze.name(cell),
  nameOfMove(from, to) {
    const heading = maze.layout instanceof Triangles ? maze.headingTo(from, to) : undefined;
    return heading && capitalised(wayInWords(heading));
  },
  degrees: (from, to) => maze.headingTo(from, to)?.degrees,
});

/** A walker whose rules are a direct check of whole routes. `refuse` says what is wrong with the last move of one. */
export function checkedWalker(
  maze: Maze,
  candidates: (cell: number) => number[],
  refuse: (cells: number[]) => Objection | undefined,
): Walker {
  const refusal: Walker['refusal'] = (route, cell) => refuse([...route.map((step) => step.cell), cell]);
  const ahead: Walker['ahead'] = (route) =>
    candidates(route[route.length - 1].cell).flatMap((cell) => (refusal(route, cell) ? [] : { cell }));
  return { ...onBoard(maze), ahead, refusal };
}

export const neighboursIn =
  (maze: Maze) =>
  (cell: number): number[] =>
    maze.headings(cell).flatMap((heading) => maze.step(cell, heading) ?? []);

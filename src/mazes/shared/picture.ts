import type { Stop } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import type { Solution } from '../../core/puzzle-type.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';
import type { Maze } from './board/maze.ts';

export const placesOf = ({ layout }: Maze, stops: readonly Stop[]): Place[] =>
  stops.map((stop) => {
    pace();
    return layout.place(layout.find(stop) ?? 0);
  });

/** The board with its tokens and its ends, and then these marks. */
export function drawMaze(maze: Maze, extras: readonly Mark[] = []): Picture {
  const { layout, kinds, kindOf, start, finish } = maze;
  const outline = layout.outline();
  const marks = [...outline.marks];
  marks.push({ shape: 'end', text: 'S', at: layout.place(start) });
  if (finish !== undefined) marks.push({ shape: 'end', text: 'F', at: layout.place(finish) });
  kindOf.forEach((kind, cell) => {
    pace();
    // With the place first, a mark takes half the memory.
    for (const figure of kinds[kind].figures) marks.push({ at: layout.place(cell), ...figure });
  });
  return { ...outline, marks: marks.concat(extras) };
}

/** A numbered mark for the start and for each move. */
export function routeMarks(maze: Maze, { route = [], via }: Solution): Mark[] {
  const places = placesOf(maze, route);
  return places.map((at, number) => {
    pace();
    const from = number === 0 ? [] : [places[number - 1], ...placesOf(maze, via?.[number - 1] ?? [])];
    return { shape: 'move', number, from, at };
  });
}

import { formatStop, type Stop } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import type { Drawing, SpeltLine } from '../../core/abilities.ts';
import type { Judgement, Puzzle } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import { settingsOf } from '../../core/wording.ts';
import { numberingOfCells } from '../../picture/numbering.ts';
import { highlighted, type Mark, type Picture, type Place } from '../../picture/picture.ts';
import type { Maze } from './board/maze.ts';
import { mazeOf, mazeTypeOf } from './define.ts';

export const placesOf = ({ layout }: Maze, stops: readonly Stop[]): Place[] =>
  stops.map((stop) => {
    pace();
    return layout.place(layout.find(stop) ?? 0);
  });

/** The board with its tokens and its ends, and then these marks. Pieces that have `moved` are not drawn on their tokens. */
export function drawMaze(maze: Maze, extras: readonly Mark[] = [], moved: readonly string[] = []): Picture {
  const { layout, kinds, kindOf, start, finishes } = maze;
  const outline = layout.outline();
  const marks = [...outline.marks];
  marks.push({ shape: 'end', text: 'S', at: layout.place(start) });
  for (const finish of finishes) marks.push({ shape: 'end', text: 'F', at: layout.place(finish) });
  kindOf.forEach((kind, cell) => {
    pace();
    if (moved.includes(kinds[kind].text)) return;
    // With the place first, a mark takes half the memory.
    for (const figure of kinds[kind].figures) marks.push({ at: layout.place(cell), ...figure });
  });
  return {
    ...outline,
    marks: marks.concat(...maze.overlays.map((overlay) => overlay.marks(maze)), extras),
    numbering: () => numberingOfCells(layout),
  };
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

/** A maze's picture with some stops marked, and with notes on what the board does not show. */
export function annotated(
  puzzle: Puzzle,
  drawn: Picture,
  marked: readonly Stop[],
  further: readonly string[] = [],
): Picture {
  const { givens, plan } = mazeTypeOf(puzzle);
  const maze = mazeOf(puzzle);
  const notes = [...givens(maze), ...settingsOf(puzzle, plan.keys), ...further];
  return { ...highlighted(drawn, placesOf(maze, marked)), notes };
}

/** The judgement, with a way to draw it. */
export function withPicture(judged: Judgement, puzzle: Puzzle, { picture }: Drawing): Judgement {
  const marked = judged.mistakes.flatMap(({ cells }) => cells);
  return { ...judged, picture: () => picture(puzzle, judged.solution, marked) };
}

export const spellRoute = ({ route }: Solution): SpeltLine[] =>
  route ? [['Route', route.map(formatStop).join(' ')]] : [];

import { formatStop } from '../../base/grid.ts';
import type { Game } from '../../core/play/game.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { countOf, type Route, viewOfWalk, WALK, type Walker, walk } from '../shared/walker-game.ts';
import { firstMistake } from './judge.ts';
import { layoutOf, pictureOfWalls } from './picture.ts';
import { wallsOf } from './puzzle.ts';

export function playWalls(puzzle: Puzzle): Game<Route> {
  const walls = wallsOf(puzzle);
  const layout = layoutOf(walls);
  const walker: Walker = {
    retracts: true,
    ahead(route) {
      const { cell } = route[route.length - 1];
      return walls.finishes.has(cell)
        ? []
        : walls.waysOf(walls.open, cell).map((way) => ({ cell: walls.step(cell, way) }));
    },
    refusal: (route, cell) => firstMistake(walls, [...route.map((step) => step.cell), cell]),
    cellsAlong: (places) => layout.cellsAlong(places),
    place: (cell) => layout.place(cell),
    name: (cell) => formatStop(walls.coordinates(cell)),
  };
  return {
    start: [{ cell: walls.start }],
    tools: [WALK],
    apply(route, gesture) {
      const outcome = walk(walker, route, gesture);
      const { position } = outcome;
      const first = position.findIndex(({ cell }) => cell === position[position.length - 1].cell);
      return { ...outcome, position: position.slice(0, first + 1) };
    },
    view(route) {
      const cells = route.map(({ cell }) => cell);
      const solution = { route: cells.map((cell) => walls.coordinates(cell)) };
      return {
        ...viewOfWalk(walker, route, pictureOfWalls(puzzle, cells, [])),
        facts: [countOf(cells.length - 1), `You are at ${walker.name(cells[cells.length - 1])}`],
        finished: firstMistake(walls, cells) ? undefined : { solution, length: cells.length - 1 },
      };
    },
  };
}

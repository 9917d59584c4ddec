import { formatStop } from '../../base/grid.ts';
import type { Game } from '../../core/play/game.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { countOf, type Route, viewOfWalk, WALK, type Walker, walk } from '../shared/walker-game.ts';
import { firstMistake } from './judge.ts';
import { layoutOf, pictureOfWalls } from './picture.ts';
import { wallsOf } from './puzzle.ts';

const HELP =
  'Click a ringed cell, drag along the route, or use the arrow keys. Click any cell of your route to go back to it.';

export function playWalls(puzzle: Puzzle): Game<Route> {
  const walls = wallsOf(puzzle);
  const layout = layoutOf(walls);
  const walker: Walker = {
    ahead(route) {
      const { cell } = route[route.length - 1];
      return walls.finishes.has(cell)
        ? []
        : walls.waysOf(walls.open, cell).map((way) => ({ cell: walls.step(cell, way) }));
    },
    refusal: (route, cell) => firstMistake(walls, [...route.map((step) => step.cell), cell]),
    cellsAlong: (places) => layout.cellsAlong(places),
    place: (cell) => layout.place(cell),
    name(cell) {
      const coordinates = walls.coordinates(cell);
      const floor = coordinates.slice(0, -2).map((coordinate) => coordinate + 1);
      const name = formatStop(coordinates.length > 1 ? coordinates.slice(-2) : [0, ...coordinates]);
      return floor.length > 0 ? `${name} on floor ${floor.join(', ')}` : name;
    },
  };
  return {
    start: [{ cell: walls.start }],
    tools: [{ ...WALK, help: HELP }],
    apply(route, gesture) {
      // No shortest route visits a cell twice, so going to any earlier cell cuts the route there.
      const pressed = gesture.kind === 'stroke' && gesture.isEnded ? layout.cellsAlong(gesture.places) : [];
      const earlier = pressed.length === 1 ? route.slice(0, -1).findIndex(({ cell }) => cell === pressed[0]) : -1;
      if (earlier >= 0) return { position: route.slice(0, earlier + 1) };
      const outcome = walk(walker, route, gesture);
      const { position } = outcome;
      const first = position.findIndex(({ cell }) => cell === position[position.length - 1].cell);
      return { ...outcome, position: position.slice(0, first + 1) };
    },
    view(route) {
      const cells = route.map(({ cell }) => cell);
      const solution = { route: cells.map((cell) => walls.coordinates(cell)) };
      const isOver = !firstMistake(walls, cells);
      return {
        ...viewOfWalk(walker, route, pictureOfWalls(puzzle, cells, []), { isOver }),
        facts: [countOf(cells.length - 1), `You are at ${walker.name(cells[cells.length - 1])}`],
        finished: isOver ? { solution, length: cells.length - 1 } : undefined,
      };
    },
  };
}

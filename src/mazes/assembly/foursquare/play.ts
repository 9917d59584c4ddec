import { UNLIMITED } from '../../../base/budget.ts';
import { Grid } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import type { Game, Objection } from '../../../core/play/game.ts';
import { isWithin, midway, nearestSide, pathOf, readPlace, sidesOf, toggled } from '../../../core/play/strokes.ts';
import { cellPlace, type Mark, type Place } from '../../../picture/picture.ts';
import { drawMaze } from '../../shared/picture.ts';
import { withoutBacktracking } from '../../shared/strokes.ts';
import { neighboursIn } from '../../shared/walker.ts';
import type { AssemblyMaze } from '../mechanics.ts';
import { objectionTo, type Sentences } from '../play.ts';
import { cornersOf } from './board.ts';
import { type FoursquareRule, inspectFoursquare } from './check.ts';

/** By the place of each line. */
type Position = Readonly<Record<string, 'line' | 'cross'>>;

/** A way from the start that takes each of these lines once, if there is one, by Hierholzer's method. */
function routeOver(maze: AssemblyMaze, lines: readonly string[]): number[] {
  const left = new Set(lines);
  const lineOf = (from: number, to: number): string => String(midway(maze.layout.place(from), maze.layout.place(to)));
  const route: number[] = [];
  for (const open = [maze.start]; open.length > 0; ) {
    const corner = open[open.length - 1];
    const next = neighboursIn(maze)(corner).find((neighbour) => left.delete(lineOf(corner, neighbour)));
    if (next === undefined) route.push(open.pop() as number);
    else open.push(next);
  }
  return route.reverse();
}

export function playFoursquare(maze: AssemblyMaze, rules: Sentences<FoursquareRule>): Game<Position> {
  const squares = new Grid(maze.rows - 1, maze.columns - 1);
  const isDotted = (side: Place): boolean => isWithin(side, squares) && !cornersOf(maze).isSolid(...side);
  const placeOf = (square: number): Place => cellPlace(squares.point(square));
  const keys = 'The arrow keys move a cursor, and Shift with an arrow drags.';
  return {
    start: {},
    tools: [
      {
        name: 'Line',
        cursor: 'corners',
        help: `Drag along the dotted lines, in any order. The right button makes crosses. ${keys}`,
      },
      { name: 'Note', cursor: 'corners', help: `Click or drag to cross out lines. ${keys}` },
    ],
    apply(position, gesture) {
      if (gesture.kind !== 'stroke') return { position };
      const path = pathOf(gesture.places, 'corners', squares);
      let sides: Place[] = [];
      if (path.length > 1) sides = sidesOf(withoutBacktracking(path));
      else if (gesture.isEnded) sides = [nearestSide(gesture.places[0])];
      return {
        position: toggled(
          position,
          sides.filter(isDotted),
          gesture.isSecondary || gesture.tool === 'Note' ? 'cross' : 'line',
        ),
      };
    },
    view(position) {
      const areJoined = (one: number, other: number): boolean => {
        const side = midway(placeOf(one), placeOf(other));
        return isDotted(side) && position[String(side)] !== 'line';
      };
      const areas = squares.areas(() => true, areJoined);
      const marks: Mark[] = [
        ...areas
          .flatMap((area) => (area.length === 4 ? area : []))
          .map((square): Mark => ({ shape: 'light', at: placeOf(square) })),
        ...Object.entries(position).map(
          ([place, mark]): Mark => ({ shape: mark === 'line' ? 'edge' : mark, at: readPlace(place) }),
        ),
      ];
      const mistakes = areas
        .filter(({ length }) => length < 4)
        .map(
          (area): Objection => ({
            rule: rules.areas,
            problem: `this area has ${plural(area.length, 'square')}`,
            places: area.map(placeOf),
          }),
        );
      const lines = Object.keys(position).filter((place) => position[place] === 'line');
      const route = routeOver(maze, lines);
      const { fault, solution } = inspectFoursquare(maze, route, UNLIMITED);
      const isOnePath = route.length === lines.length + 1 && fault?.move === undefined;
      const lacks = isOnePath
        ? objectionTo(fault, rules, maze)
        : { rule: rules.route, problem: 'the lines are not one path from the start' };
      return {
        picture: drawMaze(maze, marks),
        mistakes,
        lacks,
        finished: lacks ? undefined : { solution, length: lines.length },
      };
    },
  };
}

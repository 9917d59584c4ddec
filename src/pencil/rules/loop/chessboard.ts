// Every step of a loop joins the two colours of a chessboard, so the points of one colour compete for those of the other.
import type { Grid } from '../../../base/grid.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding } from '../../core/technique.ts';
import { OpenSteps } from './open-steps.ts';

/** Nobody counts the colours of a larger area. */
const MOST_POINTS = 30;

export const colourOf = (points: Grid, point: number): number => (points.row(point) + points.column(point)) % 2;

/** The areas in which the visited points of this colour need all the steps that the others can take. */
function tightAreas(model: Model, open: OpenSteps, colour: number): Finding[] {
  const { points, steps, literals, visits } = open;
  const isOwn = (point: number): boolean => colourOf(points, point) === colour;
  const openSides = points.map((point) => open.sidesOf([point]).filter((side) => steps[side] === undefined));
  const spare = points.map((point) => 2 - open.sidesOf([point]).filter((side) => steps[side]).length);
  /** Some steps that give each visited point of the colour its two. */
  const taken = new Set<number>();

  /** The points that would have to give way for this one, each with the side that leads to it. It ends at one that can. */
  function rivalsOf(start: number, most: number): { reachedBy: Map<number, number>; free?: number } {
    const reachedBy = new Map([[start, -1]]);
    for (const point of reachedBy.keys()) {
      if ((!isOwn(point) && spare[point] > 0) || reachedBy.size > most) return { reachedBy, free: point };
      for (const side of openSides[point]) {
        const next = points.sides[side];
        if (taken.has(literals[side]) !== isOwn(point) && !reachedBy.has(next)) reachedBy.set(next, side);
      }
    }
    return { reachedBy };
  }

  for (const point of points.cells((own) => isOwn(own) && visits[own] === true)) {
    for (; spare[point] > 0; spare[point]--) {
      const { reachedBy, free } = rivalsOf(point, points.size);
      if (free === undefined) return [];
      spare[free]--;
      for (let side = reachedBy.get(free) ?? -1; side >= 0; side = reachedBy.get(side >> 2) ?? -1)
        if (!taken.delete(literals[side])) taken.add(literals[side]);
    }
  }

  const areas = points
    .cells((point) => !isOwn(point) && openSides[point].length > 0)
    .map((point) => rivalsOf(point, MOST_POINTS))
    .flatMap(({ reachedBy, free }) => (free === undefined ? [[...reachedBy.keys()]] : []))
    .sort((one, other) => one.length - other.length);
  const marked = new Set<number>();
  return areas.flatMap((area): Finding[] => {
    const [own, others] = [area.filter(isOwn), area.filter((point) => !isOwn(point))];
    const exits = area.flatMap((point) => openSides[point]).filter((side) => !area.includes(points.sides[side]));
    const marks = [
      ...exits.map((side) => (isOwn(side >> 2) ? literals[side] : not(literals[side]))),
      ...others.filter((point) => visits[point] === undefined).map((point) => model.loop.visits(point)),
    ].filter((mark) => !marked.has(mark) && marked.add(mark));
    const known = open.marksOn([...open.sidesOf(own), ...open.sidesOf(others).filter((side) => steps[side])]);
    const causes = [...known, ...own.map((point) => model.loop.visits(point))];
    return marks.length > 0 ? [{ marks, causes, origins: [] }] : [];
  });
}

export const chessboard =
  (model: Model): Finder =>
  (factOf) => {
    const open = new OpenSteps(model, factOf);
    return [0, 1].flatMap((colour) => tightAreas(model, open, colour));
  };

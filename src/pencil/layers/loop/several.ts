// Several closed loops that share no point.
import { DOWN, type Grid, RIGHT } from '../../../base/grid.ts';
import type { Layer } from '../../core/layer.ts';
import { EDGES, indexOfStep, type Places, STEPS } from '../../core/places.ts';
import type { Plot } from '../../core/plot.ts';
import { DrawnLoop, pointsOf } from './drawn-loop.ts';
import { loopLayer } from './loop.ts';
import { readListedLoops, readTypedRoute } from './route.ts';
import { sketchLoop } from './sketch.ts';

const POINTS_PER_LOOP = 30;

/** One loop, cut in two wherever it runs beside itself, until there are enough. */
function sketchLoops(plot: Plot, board: Grid, points: Grid, wanted: number): boolean[] {
  let steps = sketchLoop(points, plot);
  let count = 1;
  const squares = points.cells((point) => [RIGHT, DOWN].every((way) => points.sides[4 * point + way] >= 0));
  for (const point of plot.random.shuffled(squares)) {
    if (count >= wanted) break;
    const sides = [
      indexOfStep(points, point, RIGHT),
      indexOfStep(points, point + 1, DOWN),
      indexOfStep(points, point + points.columns, RIGHT),
      indexOfStep(points, point, DOWN),
    ] as number[];
    if (sides.some((side, index) => steps[side] === steps[sides[(index + 1) % 4]])) continue;
    plot.allow(0);
    const cut = steps.map((isTaken, side) => isTaken !== sides.includes(side));
    if (new DrawnLoop(board, points, cut).pieces().length <= count) continue;
    steps = cut;
    count++;
  }
  return steps;
}

/** `count` only tells a new puzzle how many to wish for. */
export function severalLoopsOn(on: Places['points'], count: number | undefined): Layer<boolean> {
  const layer = loopLayer(on === 'cells' ? STEPS : EDGES, false);
  return {
    ...layer,
    ban: layer.ban && 'are on no loop',
    keyDigit: { ...layer.keyDigit, what: 'turns of the loops' },
    json: {
      fields: ['loops'],
      needsOwner: true,
      write(values, board) {
        const points = pointsOf(board, on);
        const loops = new DrawnLoop(board, points, values).traceAll();
        return { loops: loops.map((loop) => loop.map((point) => points.point(point))) };
      },
      read: ({ loops }, board) => readListedLoops(loops, board, pointsOf(board, on)),
    },
    text: { ...layer.text, readWhole: (lines, board) => readTypedRoute(lines, board, pointsOf(board, on), false) },
    sketch(plot, board) {
      const points = pointsOf(board, on);
      return sketchLoops(plot, board, points, count ?? Math.max(2, Math.round(points.size / POINTS_PER_LOOP)));
    },
  };
}

import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { plural } from '../../base/words.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import type { Task } from '../shared/search/task.ts';
import type { Found } from '../shared/search.ts';
import { CELLS_PER_CLOCK, Flood } from './engine/flood.ts';
import type { Walls } from './engine/walls.ts';
import { firstMistake } from './judge.ts';

/** On the heap, and written out as JSON. */
const bytesPerStop = ({ shape }: Walls): number => 80 + 24 * shape.length;

/** For each number of passages, how many cells of the maze have it. */
function* countCells(walls: Walls, counts: number[]): Task {
  for (let passages = 0; passages <= walls.directions; passages++) counts.push(0);
  for (let cell = 0; cell < walls.size; cell++) {
    if (walls.isInside(cell)) counts[walls.passagesOf(cell)]++;
    if (cell % (CELLS_PER_CLOCK >> 4) === 0) yield;
  }
}

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

export function* searchWalls(walls: Walls, wanted: number, allow: Allowance, found: Found): Task {
  const flood = new Flood(walls, walls.finishes, allow);
  const counts: number[] = [];
  yield countCells(walls, counts);
  const passages = total(counts.map((count, degree) => count * degree)) / 2;
  // A flood from several finishes fills parts that are not joined to each other.
  const joined = (): number =>
    (walls.finishes.size === 1 ? flood : new Flood(walls, [walls.start], allow)).order.length;
  found.findings.perfect = passages === total(counts) - 1 && joined() === total(counts);
  if (flood.levels[walls.start] === 0) return;
  found.findings.length = flood.levels[walls.start] - 1;
  // Counting comes first, so that a route too long to hold does not cost the verdict.
  let count = 0;
  for (const _ of flood.routesFrom(walls.start, allow)) {
    if (++count === wanted) break;
    allow(0);
  }
  found.counted = count;
  for (const route of flood.routesFrom(walls.start, allow)) {
    allow(bytesPerStop(walls) * route.length);
    if (firstMistake(walls, route)) throw new RuleError('the search and the rules of wall disagree on a route');
    if (found.solutions.push({ route: Array.from(route, (cell) => walls.coordinates(cell)) }) === count) return;
    yield;
  }
}

export function* explainWalls(walls: Walls, analysis: Analysis, allow: Allowance): Task {
  const counts: number[] = [];
  yield countCells(walls, counts);
  const cells = total(counts);
  const ends = [...new Set([walls.start, ...walls.finishes])].filter((cell) => walls.passagesOf(cell) === 1);
  Object.assign(analysis, { cells, deadEnds: (counts[1] ?? 0) - ends.length, junctions: total(counts.slice(3)) });
  const flood = new Flood(walls, [walls.start], allow);
  const [finish] = flood.nearestOf(walls.finishes);
  const onRoute = finish === undefined ? 0 : flood.levels[finish];
  Object.assign(analysis, { cutOff: cells - flood.order.length, onRoute, routeShare: onRoute / cells });
}

export function narrateWalls(analysis: Analysis): string[] {
  const { cells, deadEnds, junctions, cutOff, onRoute } = analysis as Record<string, number>;
  if (cells === undefined) return [];
  const sentences = [
    `The maze has ${plural(cells, 'cell')}, with ${plural(deadEnds, 'dead end')} and ${plural(junctions, 'junction')}.`,
    onRoute > 0 && `The route covers ${onRoute} of them (${Number(((100 * onRoute) / cells).toPrecision(3))}%).`,
    cutOff > 0 && `The start has no way to ${plural(cutOff, 'cell')}.`,
  ];
  return [sentences.filter(Boolean).join(' ')];
}

// Loops as lists of their points, in JSON or typed.
import { InputError, type Position } from '../../../base/errors.ts';
import { DIRECTIONS, formatPoint, type Grid, nearestCell, parsePoint } from '../../../base/grid.ts';
import { type Span, slice } from '../../../base/text/lines.ts';
import { plain, plural, quote } from '../../../base/words.ts';
import type { Slip, Written } from '../../core/layer.ts';
import { indexOfStep } from '../../core/places.ts';

/** Joins each list of points into a loop. Its first point may be repeated at its end. */
function joined(routes: readonly (readonly number[])[], board: Grid, points: Grid): Written<boolean> {
  const values = Array<boolean>(2 * points.size).fill(false);
  const slips: Slip[] = [];
  const seen = new Set<number>();
  const cellOf = (point: number): number => board.at(...nearestCell(points.point(point), board)) as number;
  const name = (point: number): string => formatPoint(points.point(point));
  const moves = routes.flatMap((route) => {
    const stops = route.length > 1 && route[0] === route.at(-1) ? route.slice(0, -1) : route;
    return stops.map((point, index) => [point, stops[(index + 1) % stops.length]]);
  });
  for (const [point, next] of moves) {
    const direction = DIRECTIONS.find((way) => points.step(point, way) === next);
    if (seen.has(point)) slips.push({ cells: [cellOf(point)], problem: `${name(point)} is visited twice` });
    seen.add(point);
    if (direction !== undefined) values[indexOfStep(points, point, direction) as number] = true;
    else slips.push({ cells: [point, next].map(cellOf), problem: `${name(point)} is not adjacent to ${name(next)}` });
  }
  return { values, slips };
}

/** A loop that visits some points twice is a wrong answer, but a far longer one would only bury its reader in mistakes. */
function requireShort(length: number, points: Grid, at?: Position): void {
  if (length > 4 * points.size)
    throw new InputError(`this loop is far too long for a board with ${plural(points.size, 'point')}`, at);
}

function listedPoints(field: unknown, name: string, points: Grid): number[] {
  if (!Array.isArray(field)) throw new InputError(`${name} should be a list of [row, column] points`);
  requireShort(field.length, points);
  return field.map((item: unknown, index) => {
    const isPair = Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
    const point = isPair ? points.at(item[0], item[1]) : undefined;
    if (point !== undefined) return point;
    throw new InputError(
      `point ${index + 1} of ${name} should be a [row, column] from [0, 0] to [${points.rows - 1}, ${points.columns - 1}]`,
    );
  });
}

export const readListedLoop = (field: unknown, board: Grid, points: Grid): Written<boolean> =>
  joined([listedPoints(field, '"loop"', points)], board, points);

export function readListedLoops(field: unknown, board: Grid, points: Grid): Written<boolean> {
  if (!Array.isArray(field)) throw new InputError('"loops" should be a list of loops, each a list of points');
  const routes = field.map((loop: unknown, index) => listedPoints(loop, `loop ${index + 1} of "loops"`, points));
  requireShort(routes.flat().length, points);
  return joined(routes, board, points);
}

/** Undefined unless the lines begin with a point, such as r1c1. Several loops are written one to a line. */
export function readTypedRoute(
  lines: readonly Span[],
  board: Grid,
  points: Grid,
  isSingle = true,
): Written<boolean> | undefined {
  const first = lines.find(({ text }) => text.trim() !== '');
  if (!/^\s*r\d+c\d/i.test(plain(first?.text ?? ''))) return undefined;
  const last = formatPoint(points.point(points.size - 1));
  const routes: number[][] = [];
  let length = 0;
  for (const line of lines) {
    const route: number[] = [];
    routes.push(route);
    for (const { index, 0: word } of line.text.matchAll(/[^\s,;>→–—−-]+/g)) {
      const point = points.at(...(parsePoint(plain(word)) ?? [-1, -1]));
      if (point === undefined)
        throw new InputError(`${quote(word)} should be a point from r1c1 to ${last}`, slice(line, index));
      route.push(point);
      requireShort(++length, points, slice(line, index));
    }
  }
  return joined(isSingle ? [routes.flat()] : routes, board, points);
}

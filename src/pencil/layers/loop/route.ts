// A loop as a list of its points, in JSON or typed.
import { InputError, type Position } from '../../../base/errors.ts';
import { DIRECTIONS, formatPoint, type Grid, nearestCell, parsePoint } from '../../../base/grid.ts';
import { type Span, slice } from '../../../base/text/lines.ts';
import { plain, plural, quote } from '../../../base/words.ts';
import type { Slip, Written } from '../../core/layer.ts';
import { indexOfStep } from '../../core/places.ts';

/** Joins listed points into a loop. The first may be repeated at the end. */
function joined(route: readonly number[], board: Grid, points: Grid): Written<boolean> {
  const stops = route.length > 1 && route[0] === route.at(-1) ? route.slice(0, -1) : route;
  const values = Array<boolean>(2 * points.size).fill(false);
  const slips: Slip[] = [];
  const seen = new Set<number>();
  const cellOf = (point: number): number => board.at(...nearestCell(points.point(point), board)) as number;
  const name = (point: number): string => formatPoint(points.point(point));
  stops.forEach((point, index) => {
    const next = stops[(index + 1) % stops.length];
    const direction = DIRECTIONS.find((way) => points.step(point, way) === next);
    if (seen.has(point)) slips.push({ cells: [cellOf(point)], problem: `${name(point)} is visited twice` });
    seen.add(point);
    if (direction !== undefined) values[indexOfStep(points, point, direction) as number] = true;
    else slips.push({ cells: [point, next].map(cellOf), problem: `${name(point)} is not adjacent to ${name(next)}` });
  });
  return { values, slips };
}

/** A loop that visits some points twice is a wrong answer, but a far longer one would only bury its reader in mistakes. */
function requireShort(length: number, points: Grid, at?: Position): void {
  if (length > 4 * points.size)
    throw new InputError(`this loop is far too long for a board with ${plural(points.size, 'point')}`, at);
}

export function readListedLoop(field: unknown, board: Grid, points: Grid): Written<boolean> {
  if (!Array.isArray(field)) throw new InputError('"loop" should be a list of [row, column] points');
  requireShort(field.length, points);
  const route = field.map((item: unknown, index) => {
    const isPair = Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
    const point = isPair ? points.at(item[0], item[1]) : undefined;
    if (point !== undefined) return point;
    throw new InputError(
      `point ${index + 1} of "loop" should be a [row, column] from [0, 0] to [${points.rows - 1}, ${points.columns - 1}]`,
    );
  });
  return joined(route, board, points);
}

/** Undefined unless the lines begin with a point, such as r1c1. */
export function readTypedRoute(lines: readonly Span[], board: Grid, points: Grid): Written<boolean> | undefined {
  const first = lines.find(({ text }) => text.trim() !== '');
  if (!/^\s*r\d+c\d/i.test(plain(first?.text ?? ''))) return undefined;
  const last = formatPoint(points.point(points.size - 1));
  const route: number[] = [];
  for (const line of lines) {
    for (const { index, 0: word } of line.text.matchAll(/[^\s,;>→–—−-]+/g)) {
      const point = points.at(...(parsePoint(plain(word)) ?? [-1, -1]));
      if (point === undefined)
        throw new InputError(`${quote(word)} should be a point from r1c1 to ${last}`, slice(line, index));
      requireShort(route.push(point), points, slice(line, index));
    }
  }
  return joined(route, board, points);
}

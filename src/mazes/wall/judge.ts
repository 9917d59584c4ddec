import { InputError, type Position } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import { type Span, slice } from '../../base/text/lines.ts';
import { plain, quote } from '../../base/words.ts';
import { readJsonAnswer } from '../../core/json-answer.ts';
import type { Mistake } from '../../core/puzzle-type.ts';
import { linesOfAnswer } from '../shared/answer.ts';
import { FINISH_SAYS, START_SAYS } from '../shared/words.ts';
import { readDrawnRoute } from './drawn-route.ts';
import type { Walls } from './engine/walls.ts';

export const RULES = {
  start: START_SAYS,
  move: 'Each move goes to a neighbouring cell, and never through a wall.',
  finish: FINISH_SAYS,
};

function areNeighbours(walls: Walls, from: number, to: number): boolean {
  const { tiling } = walls;
  if (tiling.name !== 'square' && tiling.name !== 'weave')
    return tiling.bits.some((_, direction) => tiling.step(from, direction) === to);
  const [one, other] = [from, to].map((cell) => walls.coordinates(cell));
  return one.reduce((sum, place, axis) => sum + Math.abs(place - other[axis]), 0) === 1;
}

/** The direct check of a route. */
export function firstMistake(walls: Walls, route: ArrayLike<number>): Mistake | undefined {
  const stops = (...cells: number[]): number[][] => cells.map((cell) => walls.coordinates(cell));
  if (route[0] !== walls.start)
    return { rule: RULES.start, cells: stops(route[0]), problem: `the start is ${formatStop(stops(walls.start)[0])}` };
  for (let move = 1; move < route.length; move++) {
    const from = route[move - 1];
    const to = route[move];
    if (walls.finishes.has(from))
      return { rule: RULES.finish, cells: stops(from, to), problem: 'the route is over before this move', move };
    if (walls.wayBetween(walls.open, from, to) !== undefined) continue;
    return {
      rule: RULES.move,
      cells: stops(from, to),
      problem: areNeighbours(walls, from, to) ? 'the way between them is closed' : 'these cells are not neighbours',
      move,
    };
  }
  const last = route[route.length - 1];
  return walls.finishes.has(last)
    ? undefined
    : { rule: RULES.finish, cells: stops(last), problem: 'the route stops here, and is not over' };
}

function cellOf(walls: Walls, coordinates: unknown, written: string, position?: Position): number {
  const cell = Array.isArray(coordinates) ? walls.cellAt(coordinates) : undefined;
  if (cell !== undefined) return cell;
  throw new InputError(`${quote(written)} is no cell of this maze, whose shape is ${walls.shape.join(' ')}`, position);
}

/** Cells counted from 1: `r1c2`, `(1,2,1)`, `1,2,1`, or a line of coordinates for each. */
function cellsOfLine(walls: Walls, line: Span): number[] {
  const text = plain(line.text);
  const isOneCell = !/[^\d\s,;"]/.test(text) && !/\d,\d+[\s;]+\d+,\d/.test(text);
  const words = text.matchAll(isOneCell ? /\d.*/g : /r\d+c\d+|\([\d\s,]*\)|\d+(?:,\d+)+|[^\s,;">-]+/gi);
  return Array.from(words, ({ 0: word, index }) => {
    const numbers = /^[\drc()\s,;"]+$/i.test(word) ? word.match(/\d+/g) : undefined;
    if (!numbers)
      throw new InputError(
        `${quote(line.text.slice(index, index + word.length))} is no cell; write cells such as ${formatStop(walls.coordinates(walls.start))}`,
        slice(line, index),
      );
    const coordinates = numbers.map((place) => Number(place) - 1);
    return cellOf(walls, coordinates, word, slice(line, index));
  });
}

function readTextRoute(walls: Walls, text: string): number[] {
  const lines = linesOfAnswer(text, 'route');
  return readDrawnRoute(walls, lines) ?? lines.flatMap((line) => cellsOfLine(walls, line));
}

/** Reads a solution as JSON, a list of cells, or a picture with the route marked. */
export function readRoute(walls: Walls, text: string): number[] {
  const fields = readJsonAnswer(text, 'route');
  if (fields && !Array.isArray(fields.route))
    throw new InputError('the answer needs "route": a list of cells, each as its coordinates from 0');
  const route = fields
    ? (fields.route as unknown[]).map((stop) => cellOf(walls, stop, JSON.stringify(stop)))
    : readTextRoute(walls, text);
  if (route.length === 0) throw new InputError('the answer is empty');
  return route;
}

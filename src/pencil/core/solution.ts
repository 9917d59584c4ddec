import { InputError, type Position } from '../../base/errors.ts';
import { DIRECTIONS, formatPoint, type Grid, nearestCell, opposite, type Point } from '../../base/grid.ts';
import { plural } from '../../base/words.ts';
import type { Mistake, Solution } from '../../core/puzzle-type.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Mark } from '../solve/marks.ts';
import { type Answer, DrawnLoop, type Fact, type Layer } from './answer.ts';
import type { Board } from './board.ts';
import type { Model } from './model.ts';
import type { RuleSet } from './rule-set.ts';

export const MARKS = { shaded: '#', bulbs: '*' } as const;

/** An answer as a solver gave it, with what is wrong with the way that its loop was listed. */
export interface Entry {
  readonly answer: { -readonly [Name in keyof Answer]?: Answer[Name] };
  readonly slips: Omit<Mistake<Point>, 'rule'>[];
}

/** As much of the answer as the model's solver holds now. */
export function readAnswer(model: Model, board: Board, ruleSet: RuleSet): Answer {
  const { value } = model.solver.trail;
  const factOf = (literal: Literal): Fact => (value[literal] === 0 ? undefined : value[literal] > 0);
  const answer: Entry['answer'] = {};
  for (const layer of ruleSet.shown) {
    if (layer === 'loop') {
      const { loop } = model;
      answer.loop = new DrawnLoop(board, loop.points, (point, direction) => factOf(loop.step(point, direction)));
    } else if (layer === 'numbers') answer.numbers = board.map((cell) => model.numbers.numberAt(cell));
    else answer[layer] = model[layer].map(factOf);
  }
  return ruleSet.completed(answer, board);
}

/** The unfinished answer that has these marks, and what the puzzle shows by itself. */
export function answerAfter(marks: readonly Mark[], board: Board, ruleSet: RuleSet): Answer {
  const facts = new Map(marks.map(({ kind, at, to, holds }) => [`${kind} ${at} ${to}`, holds]));
  const answer: Entry['answer'] = {};
  for (const layer of ruleSet.shown) {
    if (layer === 'loop') {
      const points = board.loopPoints(ruleSet.loopOn);
      answer.loop = new DrawnLoop(board, points, (point, direction) => {
        const ends = [point, points.sides[4 * point + direction]];
        if (points === board && ends.some((end) => board.isSolid(end))) return false;
        return facts.get(`line ${points.point(ends[0])} ${points.point(ends[1])}`);
      });
    } else if (layer === 'numbers') {
      const numbers = board.map((): number | undefined => undefined);
      for (const { cell, clue } of board.givens()) numbers[cell] = clue;
      for (const { at, number, holds } of marks) if (number && holds) numbers[at[0] * board.columns + at[1]] = number;
      answer.numbers = numbers;
    } else
      answer[layer] = board.map((cell) => !board.isSolid(cell) && facts.get(`${layer} ${board.point(cell)} undefined`));
  }
  return ruleSet.completed(answer, board);
}

export function toSolution(answer: Answer, board: Board, layers: readonly Layer[]): Solution {
  const solution: Solution = {};
  for (const layer of layers) {
    if (layer === 'loop') solution.loop = answer.loop.trace().map((point) => answer.loop.points.point(point));
    else if (layer === 'numbers') solution.numbers = board.toRows(answer.numbers as number[]);
    else {
      const rows: string[] = [];
      const facts = answer[layer];
      for (let cell = 0; cell < board.size; ) {
        let row = '';
        for (let column = 0; column < board.columns; column++) row += facts[cell++] ? MARKS[layer] : '.';
        rows.push(row);
      }
      solution[layer] = rows;
    }
  }
  return solution;
}

/** Joins listed points into a loop. The first may be repeated at the end. */
export function fromRoute(route: readonly number[], board: Board, points: Grid): Entry {
  const stops = route.length > 1 && route[0] === route.at(-1) ? route.slice(0, -1) : route;
  const slips: Entry['slips'] = [];
  const taken = new Set<number>();
  const seen = new Set<number>();
  const slip = (problem: string, ...found: number[]): void => {
    const cells = found.map((point) => nearestCell(points.point(point), board));
    slips.push({ cells, problem });
  };
  const name = (point: number): string => formatPoint(points.point(point));
  stops.forEach((point, index) => {
    const next = stops[(index + 1) % stops.length];
    const direction = DIRECTIONS.find((way) => points.step(point, way) === next);
    if (seen.has(point)) slip(`${name(point)} is visited twice`, point);
    seen.add(point);
    if (direction === undefined) slip(`${name(point)} is not adjacent to ${name(next)}`, point, next);
    else taken.add(4 * point + direction).add(4 * next + opposite(direction));
  });
  return {
    answer: { loop: new DrawnLoop(board, points, (point, direction) => taken.has(4 * point + direction)) },
    slips,
  };
}

/** A loop that visits some points twice is a wrong answer, but a far longer one would only bury its reader in mistakes. */
export function requireShortLoop(length: number, points: Grid, at?: Position): void {
  if (length > 4 * points.size)
    throw new InputError(`this loop is far too long for a board with ${plural(points.size, 'point')}`, at);
}

function readLoop(field: unknown, board: Board, points: Grid): Entry {
  if (!Array.isArray(field)) throw new InputError('"loop" should be a list of [row, column] points');
  requireShortLoop(field.length, points);
  const route = field.map((item: unknown, index) => {
    const isPair = Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
    const point = isPair ? points.at(item[0], item[1]) : undefined;
    if (point !== undefined) return point;
    throw new InputError(
      `point ${index + 1} of "loop" should be a [row, column] from [0, 0] to [${points.rows - 1}, ${points.columns - 1}]`,
    );
  });
  return fromRoute(route, board, points);
}

function readCells<Value>(
  name: string,
  field: unknown,
  board: Board,
  expected: string,
  readCell: (item: unknown) => Value | undefined,
): Value[] {
  if (!Array.isArray(field) || field.length !== board.rows) {
    throw new InputError(`"${name}" should be a list of ${plural(board.rows, 'row')}`);
  }
  return field.flatMap((row: unknown, index) => {
    const values = typeof row === 'string' || Array.isArray(row) ? [...row].map(readCell) : [];
    if (values.length === board.columns && !values.includes(undefined)) return values as Value[];
    throw new InputError(`row ${index + 1} of "${name}" should be ${board.columns} ${expected}`);
  });
}

/** Reads the JSON form of a solution, from a source that may have anything in it. */
export function fromSolution(solution: Readonly<Record<string, unknown>>, board: Board, ruleSet: RuleSet): Entry {
  let entry: Entry = { answer: {}, slips: [] };
  for (const layer of ruleSet.shown) {
    const field = solution[layer];
    if (field === undefined) {
      if (ruleSet.rules.some(({ derives }) => derives?.layer === layer)) continue;
      throw new InputError(`the answer has no field "${layer}"`);
    }
    if (layer === 'loop') entry = readLoop(field, board, board.loopPoints(ruleSet.loopOn));
    else if (layer === 'numbers') {
      const readNumber = (item: unknown): number | undefined => (Number.isInteger(item) ? Number(item) : undefined);
      entry.answer.numbers = readCells(layer, field, board, 'whole numbers', readNumber);
    } else {
      const readMark = (item: unknown): boolean | undefined =>
        item === MARKS[layer] || (item === '.' ? false : undefined);
      entry.answer[layer] = readCells(layer, field, board, `characters, each ${MARKS[layer]} or .`, readMark);
    }
  }
  return entry;
}

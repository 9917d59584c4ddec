// How hard a wall maze is for its size. Any large one wastes many moves, so the grade goes by the share of its false paths
// that a simulated solver enters.
import { type Allowance, borrowing } from '../../base/budget.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { plural } from '../../base/words.ts';
import type { MazeDifficulty } from '../../core/making.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import { Choices } from '../shared/search/choices.ts';
import { backwards, type Course } from '../shared/search/course.ts';
import { effortOf, scoreOf, WASTED } from '../shared/search/effort.ts';
import { Flood } from './engine/flood.ts';
import type { Walls } from './engine/walls.ts';

export const MOST_CELLS = 2 ** 20;
/** The least shares of the cells off the route. A solver who tossed a coin at each junction would enter about half. */
const SHARES = { medium: 1 / 4, hard: 1 / 2 };

interface Grade {
  readonly longestFalsePath: number;
  readonly effort: number;
  readonly wasted: number;
  readonly backwardEffort: number;
  readonly score: number;
  readonly difficulty: MazeDifficulty;
}

function courseThrough(walls: Walls, allow: Allowance): Course {
  const { size, start, finishes, open } = walls;
  allow(9 * size);
  const first = new Int32Array(size + 1);
  const targets = new IntegerStack(allow);
  const ends = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    if (finishes.has(cell)) ends[cell] = 1;
    else for (const direction of walls.waysOf(open, cell)) targets.push(walls.step(cell, direction));
    first[cell + 1] = targets.size;
  }
  const cells = new Int32Array(size).map((_, cell) => cell);
  return { size, first, targets: targets.items, starts: [start], ends, searched: size, cells };
}

/** Undefined for a maze that is huge, or has no route. */
export function gradeWalls(walls: Walls, lender: Allowance): Grade | undefined {
  if (walls.size > MOST_CELLS) return undefined;
  return borrowing(lender, (allow) => {
    const fromStart = new Flood(walls, [walls.start], allow);
    const toFinish = new Flood(walls, walls.finishes, allow).levels;
    const length = toFinish[walls.start] - 1;
    if (length < 1) return undefined;
    const onRoute = Uint8Array.from(toFinish, (level, cell) => Number(level + fromStart.levels[cell] === length + 2));
    const course = courseThrough(walls, allow);
    const choices = new Choices(course, onRoute, allow);
    const longestFalsePath = choices.longestFalsePath()?.length ?? 0;
    const room = walls.room(allow);
    const effortTowards = (goals: Iterable<number>, way: Course): number => {
      // As far as it would be without walls, which holds for any tiling.
      const { levels } = new Flood(walls, goals, allow, room);
      return Math.round(effortOf(way, (cell) => levels[cell], allow));
    };
    const effort = effortTowards(walls.finishes, course);
    const backwardEffort = effortTowards([walls.start], backwards(course, allow));
    const wasted = effort - length;
    const offRoute = fromStart.order.length - choices.route.length;
    const least = (level: 'medium' | 'hard'): number => Math.max(WASTED[level], SHARES[level] * offRoute);
    const isEasy = wasted < least('medium');
    const isHard =
      wasted >= least('hard') && backwardEffort - length >= least('medium') && 3 * longestFalsePath >= length;
    const otherwise = isHard ? 'hard' : 'medium';
    const score = scoreOf(effort, length);
    return { longestFalsePath, effort, wasted, backwardEffort, score, difficulty: isEasy ? 'easy' : otherwise };
  });
}

export function narrateGrade(analysis: Analysis): string[] {
  const { difficulty, score, effort, wasted = 0, backwardEffort, longestFalsePath } = analysis as Partial<Grade>;
  if (effort === undefined) return [];
  const sentences = [
    `Difficulty: ${difficulty} for its size, with a score of ${score}.`,
    `A solver who heads for the finish takes about ${plural(effort, 'move')}, where ${effort - wasted} would do.`,
    `One who works backwards takes about ${backwardEffort}.`,
    longestFalsePath
      ? `The longest false path runs for ${plural(longestFalsePath, 'move')}.`
      : 'There is no false path.',
  ];
  return [sentences.join(' ')];
}

// How hard a walk maze is, by the effort of a simulated solver from either end.
import { type Allowance, borrowing } from '../../base/budget.ts';
import type { MazeDifficulty } from '../../core/making.ts';
import type { Maze } from '../shared/board/maze.ts';
import { Choices } from '../shared/search/choices.ts';
import { backwards, type Course, courseOf, type PlacedSpace } from '../shared/search/course.ts';
import { effortOf, type Remoteness, scoreOf, WASTED } from '../shared/search/effort.ts';
import { markShortest } from '../shared/search/routes.ts';
import { StateGraph } from '../shared/search/state-graph.ts';
import { Runner, runToEnd, type Task } from '../shared/search/task.ts';
import { Supposing } from './backward.ts';
import { WalkSpace } from './space.ts';

/** A solver who would have to suppose more states than this does not work backwards. */
const MOST_SUPPOSED_STATES = 2 ** 17;

/** A maze, with the states that have been searched so far. */
export interface Searched {
  readonly maze: Maze;
  readonly space: PlacedSpace;
  readonly graph: StateGraph;
}

/** What a grade rests on. */
export interface Efforts {
  readonly length: number;
  readonly falsePath: number;
  readonly effort: number;
  /** Undefined if nobody could work backwards. */
  readonly backwardEffort: number | undefined;
}

export interface Grade {
  readonly effort: number;
  readonly wasted: number;
  readonly score: number;
  readonly backwardEffort: number | undefined;
  readonly forcedEnding: number | undefined;
  readonly difficulty: MazeDifficulty;
}

/** By how many moves a maze falls short of each thing that a hard one needs. Negative where it has moves to spare. */
export function shortOfHard({ length, falsePath, effort, backwardEffort = Number.POSITIVE_INFINITY }: Efforts): {
  forwards: number;
  falsePath: number;
  backwards: number;
} {
  return {
    forwards: WASTED.hard - (effort - length),
    falsePath: Math.ceil(length / 3) - falsePath,
    backwards: Math.ceil(Math.max(length, WASTED.hard) / 2) - (backwardEffort - length),
  };
}

function difficultyOf(efforts: Efforts): MazeDifficulty {
  if (efforts.effort - efforts.length < WASTED.medium) return 'easy';
  return Object.values(shortOfHard(efforts)).every((moves) => moves <= 0) ? 'hard' : 'medium';
}

/**
 * The solver leaves no state that is further than this from the start, so that an endless maze has a grade too. In a plain
 * space each further move costs far more than all before it.
 */
export const horizonOf = ({ isPlain }: PlacedSpace, length: number): number => (isPlain ? length - 1 : 2 * length);

/** As the picture shows it, to the nearest of these cells. */
function remotenessFrom({ layout }: Maze, goals: readonly number[]): Remoteness {
  const places = goals.map((cell) => layout.place(cell));
  const known: number[] = [];
  return (cell) => {
    if (known[cell] === undefined) {
      const [y, x] = layout.place(cell);
      const squares = places.map(([goalY, goalX]) => (y - goalY) * (y - goalY) + (x - goalX) * (x - goalX));
      known[cell] = squares.reduce((least, square) => Math.min(least, square), Number.MAX_VALUE);
    }
    return known[cell];
  };
}

export const forwardEffort = (course: Course, maze: Maze, allow: Allowance, runs?: number): number =>
  effortOf(course, remotenessFrom(maze, maze.finishes), allow, runs);

export const backwardEffort = (course: Course, maze: Maze, allow: Allowance, runs?: number): number =>
  effortOf(course, remotenessFrom(maze, [maze.start]), allow, runs);

/** Adds supposed states to the graph. Undefined if they would be too many, or the rule makes no sense of them. */
export function backwardCourse({ maze, space, graph }: Searched, most: number, allow: Allowance): Course | undefined {
  if (!(space instanceof WalkSpace)) return undefined;
  const supposing = new Supposing(space, graph, maze, allow);
  runToEnd(supposing.gather(most));
  if (supposing.count > most) return undefined;
  let course: Course | undefined;
  const search = (): Task => graph.findWithin(graph.layers.size);
  const turnRound = (): void => {
    course = backwards(courseOf(space, graph, allow), allow);
  };
  runToEnd(supposing.add(search, () => true, turnRound));
  return course;
}

/** Runs a search of this graph, unless that takes it beyond so many states. Returns whether it ended. */
export function searchUpTo(mostStates: number, graph: StateGraph, search: Task): boolean {
  for (const runner = new Runner(search); runner.run(1) === 'paused'; ) if (graph.size > mostStates) return false;
  return true;
}

/** Undefined for a maze without a route, or with more states than `mostStates` within the solver's horizon. */
export function gradeWalk(
  maze: Maze,
  spaceOf: (allow: Allowance) => PlacedSpace,
  lender: Allowance,
  mostStates = Number.POSITIVE_INFINITY,
): Grade | undefined {
  return borrowing(lender, (allow) => {
    const space = spaceOf(allow);
    const graph = new StateGraph(space, allow);
    if (!searchUpTo(mostStates, graph, graph.findAll(true))) return undefined;
    const { length } = graph;
    if (length === undefined) return undefined;
    const onRoute = markShortest(graph, allow);
    if (!searchUpTo(mostStates, graph, graph.findWithin(horizonOf(space, length)))) return undefined;
    const course = courseOf(space, graph, allow);
    const falsePath = new Choices(course, onRoute, allow).longestFalsePath()?.length ?? 0;
    const effort = Math.round(forwardEffort(course, maze, allow));
    const back = backwardCourse({ maze, space, graph }, MOST_SUPPOSED_STATES, allow);
    const efforts = {
      length,
      falsePath,
      effort,
      backwardEffort: back && Math.round(backwardEffort(back, maze, allow)),
    };
    return {
      effort,
      wasted: effort - length,
      score: scoreOf(effort, length),
      backwardEffort: efforts.backwardEffort,
      forcedEnding: back && new Choices(back, onRoute, allow).count().forced,
      difficulty: difficultyOf(efforts),
    };
  });
}

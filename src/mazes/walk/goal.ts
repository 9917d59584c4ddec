import { type Allowance, attempt, OutOfBudget, UNLIMITED } from '../../base/budget.ts';
import { BoardError } from '../../base/errors.ts';
import { listed, plural } from '../../base/words.ts';
import { type Aim, type MazeDifficulty, solveWithin } from '../../core/making.ts';
import type { Puzzle, PuzzleData } from '../../core/puzzle-type.ts';
import type { Maze } from '../shared/board/maze.ts';
import { mazeOf } from '../shared/define.ts';
import { solving } from './abilities/solving.ts';
import type { Recipe } from './drafting/recipe.ts';
import { gradeWalk } from './grade.ts';
import { plainWalk, type Survey, type Surveyed, searchShortest, survey } from './survey.ts';
import { fitOf, targetOf } from './target.ts';

const LONGEST_FORCED_OPENING = 2;
const UNSOLVED = -60;
const HEADROOM = 60;
const FREE_STATES = 3000;
const STATES_PER_CELL = 40;
/** A search reads the clock once for each stretch of work, so this bounds one survey without a clock. */
const MOST_CLOCKS = 4000;
const STEPS_TO_CONFIRM = 1e7;
const STATES_TO_CONFIRM = 2 ** 20;

/** @internal How the generator gets at a walk maze's states. */
export interface Walker {
  readonly recipe: Recipe;
  spaceOf(maze: Maze, allow: Allowance): Surveyed & { readonly mostStates?: number };
  /** In a variant: the states with one of its changes undone, for each of them. */
  readonly undone: readonly { readonly change: string; spaceOf(maze: Maze, allow: Allowance): Surveyed }[];
}

/** How many of a variant's stars, flags, keys and doors are not on these cells. */
function countMissed(maze: Maze, cells: readonly number[]): number {
  const places = maze.overlays.flatMap((overlay) => (overlay.kind === 'list' ? overlay.cells(maze) : []));
  return places.filter((cell) => !cells.includes(cell)).length;
}

export interface Rating {
  /** Higher is better. One move of length is worth 1. */
  readonly score: number;
  /** It is what was asked for. */
  readonly isMet: boolean;
  /** It also has false paths, choices, and a rule that matters. */
  readonly isGood: boolean;
  readonly survey?: Survey;
}

/** What is asked of each goal. */
export interface Demands {
  readonly length: number | undefined;
  readonly difficulty: MazeDifficulty | undefined;
}

/** One goal of the maze that is being made, which rates drafts by how near they come to it. */
export class Goal {
  /** The highest length so far. */
  best = 0;
  /** The changes of a variant that have made no difference to the length of any draft with a route. */
  neverNeeded: readonly string[] | undefined;
  readonly walker: Walker;
  private readonly aim: Aim;
  private readonly least: number | undefined;
  private readonly difficulty: MazeDifficulty | undefined;
  private readonly allow: Allowance;
  /** Until a move is seen to jump, a plain walk is taken to make sense. */
  private isStepwise = true;
  private listsRoutes = false;
  private ties = 0;

  constructor(aim: Aim, walker: Walker, { length, difficulty }: Demands, allow: Allowance) {
    this.aim = aim;
    this.walker = walker;
    this.least = length;
    this.difficulty = difficulty;
    this.allow = allow;
  }

  get progress(): string {
    if (this.neverNeeded?.length) return `only routes to which ${listed(this.neverNeeded)} made no difference`;
    return this.best === 0 ? 'no route' : `a length of ${this.best}`;
  }

  puzzleOf(board: PuzzleData, isMain: boolean): Puzzle {
    const { intended, ...inherited } = board.keys;
    const keys = { ...inherited, ...(isMain && intended && { intended }), ...this.aim.keys };
    return { ...board, type: this.aim.type, keys, blocks: { ...board.blocks }, changed: Object.keys(this.aim.keys) };
  }

  rate(puzzle: Puzzle): Rating {
    let clocks = 0;
    const limit: Allowance = (bytes) => {
      if (bytes === 0 && ++clocks > MOST_CLOCKS) throw new OutOfBudget('memory');
    };
    try {
      const maze = mazeOf(puzzle);
      const found = attempt(this.allow, limit, (allow) => {
        const space = this.walker.spaceOf(maze, allow);
        const method = {
          mostStates: FREE_STATES + STATES_PER_CELL * maze.size,
          listsRoutes: this.listsRoutes || space.isPlain,
          stopsEarly: space.isPlain,
          difficulty: this.difficulty,
        };
        const own = survey(space, maze, method, allow);
        return own && { own, idle: this.idleChanges(maze, own.length, method.mostStates, allow) };
      });
      if (found) return this.weigh(puzzle, maze, found.own, found.idle);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
    }
    return { score: 2 * UNSOLVED, isMet: false, isGood: false };
  }

  /** The proper search and the proper grade have the last word. */
  confirms(puzzle: Puzzle): boolean {
    if (!puzzle.type.allowsTies?.(puzzle) && !this.isUnique(puzzle)) return false;
    if (!this.difficulty) return true;
    const maze = mazeOf(puzzle);
    const grade = gradeWalk(maze, (allow) => this.walker.spaceOf(maze, allow), this.allow, STATES_TO_CONFIRM);
    return grade?.difficulty === this.difficulty;
  }

  private isUnique(puzzle: Puzzle): boolean {
    return solveWithin(solving.solve, puzzle, 2, STEPS_TO_CONFIRM, this.allow)?.solutions.length === 1;
  }

  /** The changes of a variant without which the shortest route would be just as long. */
  private idleChanges(maze: Maze, length: number | undefined, mostStates: number, allow: Allowance): string[] {
    if (length === undefined) return [];
    const idle = this.walker.undone.flatMap(({ change, spaceOf }) => {
      const other = searchShortest(spaceOf(maze, allow), mostStates, allow);
      return other && other.length !== length ? [] : change;
    });
    this.neverNeeded = this.neverNeeded?.filter((change) => idle.includes(change)) ?? idle;
    return idle;
  }

  private weigh(puzzle: Puzzle, maze: Maze, found: Survey, idle: readonly string[]): Rating {
    const { length, states, onRoute, rivals, choices, reached, route } = found;
    const [wanted, astray] = this.intention(puzzle);
    const spread = reached.length > 0 ? reached.length / maze.size : Math.min(1, states / FREE_STATES);
    if (length === undefined)
      return {
        score: UNSOLVED + 20 * spread - 2 * (astray + countMissed(maze, reached)),
        isMet: false,
        isGood: false,
        survey: found,
      };
    if (rivals > 0 && !this.listsRoutes && ++this.ties % 64 === 0) this.listsRoutes = this.isUnique(puzzle);
    if (rivals === 0 && !puzzle.blocks.lattice)
      this.isStepwise &&=
        route.length > 0 &&
        route.slice(1).every((cell, move) => cell === route[move] || maze.headingTo(route[move], cell));
    const target = targetOf(this.difficulty);
    const needed = Math.max(this.least ?? 1, this.isStepwise ? target.detour * (plainWalk(maze) ?? 0) : 0);
    const { lack = 0, merit = 0 } =
      this.difficulty && found.efforts ? fitOf(this.difficulty, found.efforts, maze.size) : {};
    const lacksFalsePaths = Math.max(0, target.offRoute * states - (states - onRoute));
    const lacksChoices = Math.max(0, target.choices(length) - choices);
    const gain =
      wanted === undefined
        ? Math.min(length, this.least === undefined ? Math.max(needed, target.movesPerCell * maze.size) : needed)
        : wanted - Math.abs(length - wanted);
    const missed = countMissed(maze, route);
    const faults =
      lack +
      3 * idle.length +
      2 * missed +
      Math.min(rivals, 1) +
      Math.min(rivals, 20) / 4 +
      found.dullness +
      lacksFalsePaths / 2 +
      2 * lacksChoices +
      2 * astray;
    const charms =
      merit +
      Math.min(found.falsePath, length / 3, target.falsePath) +
      4 * spread +
      4 * Math.min(0.4, choices / length) -
      Math.max(0, found.forcedOpening - LONGEST_FORCED_OPENING) / 4;
    const isSound =
      (rivals === 0 || puzzle.type.allowsTies?.(puzzle) === true) &&
      astray === 0 &&
      found.dullness === 0 &&
      idle.length === 0;
    if (isSound) this.best = Math.max(this.best, length);
    const isMet = isSound && lack === 0 && length >= (this.least ?? 1) && (wanted ?? length) === length;
    const isGood = isMet && length >= needed && lacksFalsePaths === 0 && lacksChoices === 0 && missed === 0;
    // What a difficulty lacks must not hide the other faults behind the floor of all ratings.
    return {
      score: Math.max(UNSOLVED + 21, gain - faults + charms + (this.difficulty ? HEADROOM : 0)),
      isMet,
      isGood,
      survey: found,
    };
  }

  /** The length that `intended:` asks for, and how many moves of its route are not legal yet. */
  private intention(puzzle: Puzzle): [length: number | undefined, astray: number] {
    const { intended } = puzzle.keys;
    if (intended === undefined || /^\d+$/.test(intended))
      return [intended === undefined ? undefined : Number(intended), 0];
    const stops = intended.split(' ').length;
    const judged = attempt(this.allow, UNLIMITED, (allow) => solving.verify(puzzle, intended, allow));
    if (!judged) return [undefined, stops];
    const { mistakes, length, solution } = judged;
    return [
      length === undefined ? undefined : Number(length),
      mistakes.length > 0 ? 1 + stops - (solution?.route?.length ?? 0) : 0,
    ];
  }
}

export const tooLong = (length: number, most: number): string =>
  `no shortest route on this board can have a length of ${length}, since it would pass a state twice; the most is ${plural(most, 'move')}`;

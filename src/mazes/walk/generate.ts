// Local search: change a place or two, keep the change if the maze is no worse or only a little, and go on.

import { borrowing } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import { listed } from '../../base/words.ts';
import type { GeneratorContext, MazeDifficulty } from '../../core/making.ts';
import type { PuzzleData, PuzzleType } from '../../core/puzzle-type.ts';
import { mazeOf } from '../shared/define.ts';
import { WalkDraft } from './draft.ts';
import { EquationSpace } from './equation/space.ts';
import { Goal, type Rating, tooLong, type Walker } from './goal.ts';
import { WalkSpace } from './space.ts';
import { largestTerm, walkTypeOf } from './type.ts';

/** All in changes tried, for each place that may change. */
const TRIES = {
  leastFree: 60,
  polish: 8,
  beforeRestart: 200,
  beforeSettling: 600,
  beforeSettlingAtLength: 1200,
  forEachChange: 200,
  forDifficulty: 1000,
};
const FEWEST_PLACES = 20;
/** A change is kept if it loses less than a random amount, which is usually about this. */
const TEMPERATURE = 0.6;

interface Candidate {
  readonly board: PuzzleData;
  readonly score: number;
}

class Annealer {
  good: Candidate | undefined;
  met: Candidate | undefined;
  private readonly context: GeneratorContext;
  private readonly goals: readonly Goal[];
  private draft: WalkDraft;
  private ratings: Rating[] = [];
  private score = Number.NEGATIVE_INFINITY;

  constructor(context: GeneratorContext, goals: readonly Goal[], draft: WalkDraft) {
    this.context = context;
    this.goals = goals;
    this.draft = draft;
  }

  /** Why a length that would do has not ended the search. */
  get lack(): string {
    if (this.good) return ', and needed a little more time to finish';
    if (this.met) return ', but with too few false paths and choices';
    const { difficulty } = this.context;
    return difficulty && this.goals.every(({ best }) => best > 0) ? `, but no ${difficulty} maze` : '';
  }

  restart(draft: WalkDraft): number {
    this.draft = draft;
    this.score = Number.NEGATIVE_INFINITY;
    return this.consider(0);
  }

  /** Tries one change, and returns the score that it leaves. */
  step(): number {
    const { draft } = this;
    const { random } = this.context;
    const { route = [], reached = [] } = draft.pick(this.ratings).survey ?? {};
    // Only a change on the route can make it longer, and only one beside it can give it a way round.
    const cells = [route, route, reached, []][random.below(4)];
    for (let left = random.below(3) === 0 ? 2 : 1; left > 0; left--) {
      const near = cells.length > 0 ? draft.near(draft.pick(cells)) : [];
      draft.change(draft.pick(near.length > 0 ? near : draft.places));
    }
    // Close to an exponential draw, without a logarithm that might differ between machines.
    const halvings = Math.clz32(random.below(2 ** 30)) - 2 + random.below(256) / 256;
    return this.consider(0.7 * TEMPERATURE * halvings);
  }

  private consider(tolerance: number): number {
    const { draft, goals } = this;
    const puzzles = goals.map((goal, index) => goal.puzzleOf(draft.board, index === 0));
    const ratings: Rating[] = [];
    let score = 0;
    for (const [index, goal] of goals.entries()) {
      ratings.push(goal.rate(puzzles[index]));
      score += ratings[index].score;
      // A goal that has lost its route is not made up for by the others.
      if (
        ratings[index].survey?.length === undefined &&
        this.ratings[index]?.survey?.length !== undefined &&
        Number.isFinite(this.score)
      ) {
        score = Number.NEGATIVE_INFINITY;
        break;
      }
    }
    if (score < this.score - tolerance) {
      draft.undo();
      return this.score;
    }
    draft.keep();
    this.score = score;
    this.ratings = ratings;
    let kind: 'good' | 'met' | undefined;
    if (ratings.every(({ isGood }) => isGood)) kind = 'good';
    else if (ratings.every(({ isMet }) => isMet) && !this.good) kind = 'met';
    if (
      kind &&
      score > (this[kind]?.score ?? Number.NEGATIVE_INFINITY) &&
      goals.every((goal, index) => goal.confirms(puzzles[index]))
    )
      this[kind] = { board: draft.copy(), score };
    return score;
  }
}

function walkerOf(type: PuzzleType): Walker {
  if (type.family !== 'walk') throw new InputError(`${type.name} cannot be made as a further goal of a walk maze`);
  const walk = walkTypeOf({ type });
  return {
    recipe: walk.recipe,
    undone: (walk.kind === 'moves' ? (walk.undone ?? []) : []).map(({ change, rule }) => ({
      change,
      spaceOf: (maze, allow) => new WalkSpace(rule, maze, allow),
    })),
    spaceOf: (maze, allow) =>
      walk.kind === 'moves' ? new WalkSpace(walk.rule, maze, allow) : new EquationSpace(maze, largestTerm(maze), allow),
  };
}

function requireReach(goals: readonly Goal[], { board }: WalkDraft, { length = 0, allow }: GeneratorContext): void {
  for (const [index, goal] of goals.entries()) {
    const puzzle = goal.puzzleOf(board, index === 0);
    const maze = mazeOf(puzzle);
    const { mostStates = Number.POSITIVE_INFINITY } = borrowing(allow, (borrowed) =>
      goal.walker.spaceOf(maze, borrowed),
    );
    const most = goal.walker.recipe.longest?.(maze.size, maze) ?? mostStates;
    const intended = /^\d+$/.test(puzzle.keys.intended ?? '') ? Number(puzzle.keys.intended) : undefined;
    if (Math.max(length, intended ?? 0) > most) throw new InputError(tooLong(Math.max(length, intended ?? 0), most));
    if ((intended ?? length) < length)
      throw new InputError(`the intended length of ${intended} is below the length of ${length} that is asked for`);
  }
}

/** Some changes never matter. A die that rolls back, for one, only undoes its last move. */
function requireEffect(goals: readonly Goal[], tries: number): void {
  const idle = new Set(goals.flatMap(({ neverNeeded = [] }) => neverNeeded));
  if (idle.size > 0)
    throw new InputError(
      `${listed([...idle])} made no difference to the shortest route on any of ${tries} boards, so the maze would not need it; leave it out, or try it with other rules or another size`,
    );
}

function noSuchDifficulty(difficulty: MazeDifficulty, tries: number): string {
  const advice =
    difficulty === 'easy' ? 'a smaller board or a higher difficulty' : 'a larger board or a lower difficulty';
  return `none of ${tries} boards made ${difficulty === 'easy' ? 'an' : 'a'} ${difficulty} maze; ask for ${advice}`;
}

export function makeWalkMaze(context: GeneratorContext): PuzzleData {
  const { plan } = walkTypeOf(context);
  const { type, aims, length, allow, template } = context;
  const difficulty = context.difficulty as MazeDifficulty | undefined;
  const goals = [{ type, keys: {} }, ...aims].map(
    (aim) => new Goal(aim, walkerOf(aim.type), { length, difficulty }, allow),
  );
  const { recipe } = walkerOf(type);
  const first = new WalkDraft(context, plan, recipe, false);
  // Some rules and sizes allow no route between opposite corners, or none twice as long as a plain walk.
  const fresh = (movesFinish: boolean): WalkDraft =>
    borrowing(allow, (borrowed) => new WalkDraft({ ...context, allow: borrowed }, plan, recipe, movesFinish));
  requireReach(goals, first, context);
  const annealer = new Annealer(context, goals, first);
  let best = annealer.restart(first);
  if (first.places.length === 0) {
    if (annealer.good ?? annealer.met) return first.board;
    throw new InputError('this board has no place left to fill, and is not the maze that is asked for');
  }
  const unit = Math.max(FEWEST_PLACES, first.places.length);
  const patience = template || length === undefined ? TRIES.beforeSettling : TRIES.beforeSettlingAtLength;
  let end = Number.POSITIVE_INFINITY;
  for (let tries = 0, improvedAt = 0; tries < end; tries++) {
    const score = annealer.step();
    if (score > best) {
      best = score;
      improvedAt = tries;
    }
    if (annealer.good)
      end = Math.min(end, Math.max(length === undefined ? TRIES.leastFree * unit : 0, tries + TRIES.polish * unit));
    else if (annealer.met && tries > patience * unit) break;
    if (tries - improvedAt > TRIES.beforeRestart * unit) {
      best = annealer.restart(fresh(goals.some((goal) => goal.best === 0) || context.random.below(2) === 0));
      improvedAt = tries;
    }
    if (tries === TRIES.forEachChange * unit) requireEffect(goals, tries);
    if (difficulty && length === undefined && tries === TRIES.forDifficulty * unit && !annealer.good && !annealer.met)
      throw new InputError(noSuchDifficulty(difficulty, tries));
    if (tries % 64 === 0) context.reached(goals.map((goal) => goal.progress).join(' and ') + annealer.lack);
    allow(0);
  }
  if (!annealer.good)
    context.warn(
      'this board leaves little room for false paths and choices, or for a route much longer than a plain walk',
    );
  return ((annealer.good ?? annealer.met) as Candidate).board;
}

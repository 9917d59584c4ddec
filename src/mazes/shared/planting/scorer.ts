// How near a draft is to the puzzle that was asked for.
import { InputError } from '../../../base/errors.ts';
import { plural } from '../../../base/words.ts';
import { type Aim, type GeneratorContext, solveWithin, type Trial } from '../../../core/making.ts';
import type { Puzzle, PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { lengthsOf, outside } from './lengths.ts';
import type { PlantingStrategy, SoundDraft } from './strategy.ts';

/** The first thing that a draft lacks. What comes later is not looked at, which saves most of the work. */
export const LACKS = { solution: 0, uniqueness: 1, targets: 2, goals: 3, interest: 4, nothing: 5 } as const;

export interface Score {
  readonly lacks: (typeof LACKS)[keyof typeof LACKS];
  /** How much of that it lacks. */
  readonly distance: number;
  readonly solutions: readonly Solution[];
}

/** A further goal's solutions are counted this far, and one with none is further off than any with some. */
const GOAL = { counted: 6, unsolved: 1e9 };
/** A further goal that fits none of so many boards is taken to be wrong in itself. */
const MOST_REFUSALS = 500;

/** Negative if the first is the better. */
export const compare = (one: Score, other: Score): number => other.lacks - one.lacks || one.distance - other.distance;

export class Scorer {
  /** The solver's steps for one board. */
  steps: number;
  private readonly context: GeneratorContext;
  private readonly strategy: PlantingStrategy;
  private readonly refusals: Map<Aim, number>;
  private best: Score | undefined;

  constructor(context: GeneratorContext, strategy: PlantingStrategy) {
    this.context = context;
    this.strategy = strategy;
    this.steps = strategy.steps;
    this.refusals = new Map(context.aims.map((aim) => [aim, 0]));
    for (const { keys } of [context, ...context.aims]) lengthsOf({ ...context, keys });
    context.reached('no draft with a solution');
  }

  /** Counts no more solutions than it takes to tell whether the board is as good as `bar`. Undefined if it is too hard. */
  score(board: PuzzleData, bar?: Score): Score | undefined {
    const { context, strategy } = this;
    let most = 1;
    if (!bar || bar.lacks === LACKS.solution) most = strategy.counted;
    else if (bar.lacks === LACKS.uniqueness) most = bar.distance;
    const wanted = Math.min(strategy.counted, most + 1);
    const puzzle = this.puzzleOf(board);
    const trial = this.solve(puzzle, wanted);
    if (!puzzle || !trial) return undefined;
    const { solutions, depth } = trial;
    if (solutions.length === 0) return { lacks: LACKS.solution, distance: 0, solutions };
    const length = trial.length === undefined ? undefined : Number(trial.length);
    const [lacks, distance] =
      solutions.length > 1
        ? [LACKS.uniqueness, solutions.length]
        : this.firstLack({ puzzle, solution: solutions[0], length, depth });
    const score = { lacks, distance, solutions };
    if (!this.best || compare(score, this.best) < 0) {
      this.best = score;
      context.reached(describe(score, trial, wanted));
    }
    return score;
  }

  private firstLack(sound: SoundDraft): [Score['lacks'], number] {
    const { context, strategy } = this;
    const short = outside(sound.length ?? 1, lengthsOf(context)) + (strategy.shortfall?.(sound) ?? 0);
    if (short > 0) return [LACKS.targets, short];
    const flaws = context.aims.reduce((sum, aim) => sum + this.flawsOf(aim, sound.puzzle), 0);
    if (flaws > 0) return [LACKS.goals, flaws];
    const dullness = strategy.dullness(sound, (board) => this.solve(this.puzzleOf(board), 1, false));
    return dullness > 0 ? [LACKS.interest, dullness] : [LACKS.nothing, -strategy.merit(sound)];
  }

  private flawsOf(aim: Aim, board: PuzzleData): number {
    const trial = this.solve(this.puzzleOf(board, aim), GOAL.counted);
    if (!trial || trial.solutions.length === 0) return GOAL.unsolved;
    const lengths = lengthsOf({ ...this.context, keys: aim.keys });
    const length = trial.solutions.length > 1 ? lengths.least : Number(trial.length ?? 1);
    return lengths.least * (trial.solutions.length - 1) + outside(length, lengths);
  }

  private solve(puzzle: Puzzle | undefined, wanted: number, stopsAtWanted = true): Trial | undefined {
    return puzzle && solveWithin(this.context.solve, puzzle, wanted, this.steps, this.context.allow, { stopsAtWanted });
  }

  /** Undefined if the type refuses the board. */
  private puzzleOf(board: PuzzleData, aim?: Aim): Puzzle | undefined {
    const { context, refusals } = this;
    const puzzle: Puzzle = {
      ...board,
      type: aim?.type ?? context.type,
      keys: { ...context.keys, ...board.keys, ...aim?.keys },
      // What is built from a puzzle is cached by its blocks, so each goal needs its own.
      blocks: { ...board.blocks },
      changed: aim && Object.keys(aim.keys),
    };
    try {
      puzzle.type.validate?.(puzzle, () => {});
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const count = aim && refusals.get(aim);
      if (count === MOST_REFUSALS) throw new InputError(`a further goal fits no board: ${error.message}`);
      if (aim && count !== undefined) refusals.set(aim, count + 1);
      return undefined;
    }
    if (aim) refusals.delete(aim);
    return puzzle;
  }
}

function describe({ lacks, solutions: { length: count } }: Score, { length, depth }: Trial, wanted: number): string {
  if (lacks === LACKS.uniqueness)
    return `a draft with ${count === wanted ? 'at least ' : ''}${plural(count, 'solution')}`;
  const figures = length === undefined ? '' : ` of length ${length}${depth === undefined ? '' : ` and depth ${depth}`}`;
  const but = {
    [LACKS.targets]: ', short of what was asked',
    [LACKS.goals]: ', but not for its further goals',
    [LACKS.interest]: ', in which the rule matters too little',
  }[lacks as number];
  return `a sound draft${figures}${but ?? ''}`;
}

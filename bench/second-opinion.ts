// Has CaDiCaL confirm our verdicts, from the plain formula of each puzzle.
import { check, format, generate, InputError, OutOfBudget, type Puzzle, parse } from 'mazewright';
// @ts-expect-error The tests' helpers have no declarations.
import { secondOpinion } from '../test/support/cadical.js';
import { changed } from './breaking.ts';
import { type Case, isPublished } from './cases.ts';
import { printTable, seeded, showProgress } from './measure.ts';

const MOST_TRIES = 50;
/** Making a formula is not what is being timed, so it has room to spare. */
const BUDGETS = { timeout: 600, memory: 4096 };

const OUTCOMES = ['unique', 'multiple', 'none', 'unsettled', 'too large', 'disputed'] as const;
type Outcome = (typeof OUTCOMES)[number];

interface Board {
  readonly id: string;
  readonly type: string;
  puzzle(): Puzzle | undefined;
}

function outcomeOf(puzzle: Puzzle, seconds: number): Outcome {
  const { verdict } = check(puzzle, BUDGETS);
  if (verdict === 'undecided') return 'unsettled';
  try {
    const formula = format(puzzle, { to: 'dimacs', excludeSolution: true, ...BUDGETS });
    const theirs: Outcome | undefined = secondOpinion(formula, verdict !== 'none', seconds);
    if (theirs === undefined) return 'unsettled';
    return theirs === verdict ? theirs : 'disputed';
  } catch (error) {
    if (error instanceof InputError || error instanceof OutOfBudget) return 'too large';
    throw error;
  }
}

function edited(puzzle: Puzzle, next: () => number): Puzzle | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      const other = parse(changed(puzzle, next));
      if (JSON.stringify(other.blocks) !== JSON.stringify(puzzle.blocks)) return other;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** For each seed a new puzzle of the usual size, and so many copies of it with one change. */
function plantedBoards(type: string, seeds: number, edits: number): Board[] {
  return Array.from({ length: seeds }, (_, index) => index + 1).flatMap((seed) => {
    let made: Puzzle | undefined;
    const planted = (): Puzzle => (made ??= generate(type, { seed, ...BUDGETS }));
    const next = seeded(seed);
    return Array.from({ length: 1 + edits }, (_, edit) => ({
      id: `${type}, seed ${seed}, edit ${edit}`,
      type,
      puzzle: () => (edit === 0 ? planted() : edited(planted(), next)),
    }));
  });
}

function confirm(boards: readonly Board[], seconds: number): void {
  const results = boards.flatMap(({ id, type, puzzle }, index) => {
    showProgress(index, boards.length);
    const board = puzzle();
    return board ? { id, type, outcome: outcomeOf(board, seconds) } : [];
  });
  showProgress(0, 0);
  const row = (name: string, own: typeof results): string[] => [
    name,
    ...OUTCOMES.map((wanted) => String(own.filter(({ outcome }) => outcome === wanted).length)),
  ];
  const types = [...new Set(results.map(({ type }) => type))].sort();
  const rows = types.map((name) =>
    row(
      name,
      results.filter(({ type }) => type === name),
    ),
  );
  printTable(['type', ...OUTCOMES], [...rows, row('all', results)]);
  const disputed = results.filter(({ outcome }) => outcome === 'disputed').map(({ id }) => id);
  if (disputed.length === 0) return;
  console.log(`CaDiCaL disagrees on: ${disputed.join('; ')}.`);
  process.exitCode = 1;
}

export function confirmPublished(cases: readonly Case[], seconds: number): void {
  const boards = cases.filter(isPublished).map(({ id, type, text }) => ({ id, type, puzzle: () => parse(text) }));
  confirm(boards, seconds);
}

export function confirmPlanted(types: readonly string[], seeds: number, edits: number, seconds: number): void {
  confirm(
    types.flatMap((type) => plantedBoards(type, seeds, edits)),
    seconds,
  );
}

// Solving paths: how many published puzzles have one without guessing, and how well scores agree with people and with a peer.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { UNLIMITED } from '../src/base/budget.ts';
import { RuleError } from '../src/base/errors.ts';
import { check, type Puzzle, parse, type Solution } from '../src/index.ts';
import type { PencilAnalysis } from '../src/pencil/explain/explain.ts';
import { explainingOf } from '../src/workshop/abilities/explaining.ts';
import { playingOf } from '../src/workshop/abilities/playing.ts';
import { type Case, isPublished } from './cases.ts';
import { figure, median, printTable, showProgress, timed } from './measure.ts';

const CLASSICS = ['akari', 'country-road', 'fillomino', 'masyu', 'nurikabe', 'slitherlink', 'yajilin'];
const FEWEST_CELLS = 64;
export const MOST_CELLS = 180;
const HINTS_TIMED = 3;
const PER_LEVEL = 20;

/** Simon Tatham's games that have levels, each with the parameters of its easiest and its hardest. */
const LEVELS = [
  ['slitherlink', 'loopy', '7x7t0de', '7x7t0dh'],
  ['masyu', 'pearl', '8x8de', '8x8dt'],
  ['akari', 'lightup', '10x10b20s2d0', '10x10b20s2d2'],
  ['hashi', 'bridges', '10x10i30e10m2d0', '10x10i30e10m2d2'],
  ['hitori', 'singles', '8x8de', '8x8dk'],
  ['skyscrapers', 'towers', '6de', '6du'],
  ['sudoku', 'solo', '3x3dt', '3x3du'],
  ['tents', 'tents', '10x10de', '10x10dt'],
  ['slant', 'slant', '8x8de', '8x8dh'],
  ['spiral-galaxies', 'galaxies', '7x7dn', '7x7du'],
] as const;

const analysisOf = (puzzle: Puzzle): PencilAnalysis => check(puzzle, { explain: true }).analysis ?? {};
const scoreOf = (puzzle: Puzzle): number => analysisOf(puzzle).score ?? Number.NaN;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const publishedOf = (cases: readonly Case[]): { id: string; puzzle: Puzzle }[] =>
  cases
    .filter((own) => isPublished(own) && own.expect.count === 1)
    .map(({ id, text }) => ({ id, puzzle: parse(text) }));

interface Explained {
  readonly type: string;
  readonly cells: number;
  readonly analysis: PencilAnalysis;
  readonly seconds: number;
  readonly hints: readonly number[];
}

function timeHints(puzzle: Puzzle, solution: Solution): number[] {
  let position = playingOf(puzzle.type).play(puzzle).start;
  return Array.from({ length: HINTS_TIMED }, () => {
    const [hint, seconds] = timed(() => explainingOf(puzzle.type).hint?.(puzzle, position, solution, UNLIMITED));
    position = hint?.position ?? position;
    return seconds;
  });
}

function explained(puzzle: Puzzle): Explained {
  const [{ analysis = {}, solutions }, seconds] = timed(() => check(puzzle, { explain: true }));
  const cells = puzzle.rows * puzzle.columns;
  const hints = cells === 100 && solutions.length === 1 ? timeHints(puzzle, solutions[0]) : [];
  return { type: puzzle.type.name, cells, analysis, seconds, hints };
}

function rowOf(name: string, all: readonly Explained[]): string[] {
  const usual = all.filter(({ cells }) => cells >= FEWEST_CELLS && cells <= MOST_CELLS);
  const tens = all.filter(({ cells }) => cells === 100);
  const reasoned = usual.filter(({ analysis: { difficulty } }) => difficulty && difficulty !== 'extreme');
  const inMs = (seconds: readonly number[]): string => (seconds.length > 0 ? figure(1000 * median(seconds)) : '');
  return [
    name,
    String(usual.length),
    usual.length > 0 ? percent(reasoned.length / usual.length) : '',
    usual.length > 0 ? String(median(usual.flatMap(({ analysis }) => analysis.path?.length ?? []))) : '',
    inMs(tens.map(({ seconds }) => seconds)),
    inMs(tens.flatMap(({ hints }) => hints)),
  ];
}

/** A path that marks against the solution ends in a `RuleError`. */
export function measurePaths(cases: readonly Case[]): void {
  const puzzles = publishedOf(cases).filter(({ puzzle }) => puzzle.rows * puzzle.columns <= MOST_CELLS);
  const wrong: string[] = [];
  const all = puzzles.flatMap(({ id, puzzle }, index) => {
    showProgress(index + 1, puzzles.length);
    try {
      return check(puzzle).verdict === 'unique' ? explained(puzzle) : [];
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      wrong.push(id);
      return [];
    }
  });
  const ofTypes = (types: readonly string[]): Explained[] => all.filter(({ type }) => types.includes(type));
  const types = [...new Set(all.map(({ type }) => type))].sort();
  printTable(
    ['type', 'puzzles', 'without guessing', 'median steps', '10x10 explained, ms', 'hint, ms'],
    [...types.map((type) => rowOf(type, ofTypes([type]))), rowOf('the classics', ofTypes(CLASSICS)), rowOf('all', all)],
  );
  console.log(`Of ${puzzles.length} paths, ${wrong.length} mark against the solution. ${wrong.join(', ')}`);
  if (wrong.length > 0) process.exitCode = 1;
}

/** Equal values share the middle of their ranks. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((one, other) => one - other);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function rankCorrelation(ones: readonly number[], others: readonly number[]): number {
  const [xs, ys] = [ones, others].map((values) => ranks(values).map((rank) => rank - (values.length - 1) / 2));
  const product = (left: readonly number[], right: readonly number[]): number =>
    left.reduce((sum, value, index) => sum + value * right[index], 0);
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys));
}

export function compareWithPeople(cases: readonly Case[]): void {
  const scores = cases.map(({ text }) => scoreOf(parse(text)));
  const efforts = cases.map(({ effort }) => effort ?? Number.NaN);
  console.log(
    `Rank correlation of score and effort, on ${cases.length}: ${rankCorrelation(scores, efforts).toFixed(2)}.`,
  );
}

/** Returns false if Debian's sgt-puzzles is not installed. */
export function compareWithLevels(): boolean {
  if (LEVELS.some(([, game]) => !existsSync(`/usr/games/sgt-${game}`))) return false;
  const rows = LEVELS.map(([type, game, ...levels]) => {
    const [easiest, hardest] = levels.map((level) =>
      execFileSync(`/usr/games/sgt-${game}`, ['--generate', String(PER_LEVEL), `${level}#1`], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .map((id) => scoreOf(parse(id, { type }))),
    );
    const above = hardest.flatMap((hard) => easiest.filter((easy) => hard > easy));
    return [`${type} (${game})`, ...[easiest, hardest].map(median).map(String), percent(above.length / PER_LEVEL ** 2)];
  });
  printTable(['type', 'easiest, median score', 'hardest, median score', 'pairs in order'], rows);
  return true;
}

// Kakuro's rules.

import { type Direction, DOWN, RIGHT } from '../../../base/grid.ts';
import { flattened } from '../../../base/lists.ts';
import type { Turn } from '../../../base/turn.ts';
import { plural } from '../../../base/words.ts';
import {
  type Counted,
  defineToken,
  EMPTY,
  numbersFrom,
  readCount,
  type Token,
  writeCount,
} from '../../../core/token.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { digits } from '../../layers/numbers/digits.ts';
import { checkDifferent, checkRange } from './different.ts';
import { layoutPenalty, plantKakuro } from './plant-kakuro.ts';
import { BLOCK, block, LARGEST_DIGIT, runFrom, runsOf } from './runs.ts';
import { requireSum } from './sums.ts';

const LARGEST_SUM = 45;
const DIGITS = digits(() => LARGEST_DIGIT);
const UNKNOWN = 'A question mark stands for a sum that is not given.';

const runsOn = (board: Board): number[][] => runsOf(board, (cell) => board.isSolid(cell));

export const differentInRuns = ruleKind('different-in-runs', {}, () => ({
  says:
    'Write a digit from 1 to 9 in every white cell. ' +
    'The white cells side by side in a row or a column make a run, and no run has a digit twice.',
  uses: ['numbers'],
  owns: DIGITS,
  tokens: [block],
  usualSymmetry: 'rotational',
  penalty: (_answer, board) => layoutPenalty(board, (cell) => board.isSolid(cell)),
  constrain(model, board) {
    for (const run of runsOn(board)) model.from({ line: run }, () => model.numbers.different(run));
  },
  check(answer, board, report) {
    const open = board.cells((cell) => !board.isSolid(cell));
    checkRange(answer, open, [1, LARGEST_DIGIT], report);
    for (const run of runsOn(board)) checkDifferent(answer, run, report);
  },
  // It is this rule, and not that of the sums, which says what digits a run can have.
  checkBoard(board, report) {
    for (const summed of summedRuns(board)) checkSumFits(summed, report);
  },
}));

interface Sums {
  readonly down?: Counted | undefined;
  readonly across?: Counted | undefined;
}

const writeSum = (sum: Counted | undefined): string => (sum ? writeCount(sum) : '');
const writeSums = ({ down, across }: Sums): string => `${writeSum(down)}\\${writeSum(across)}`;

function readSums(text: string): Sums | undefined {
  const parts = text.split('\\');
  const [down, across] = parts.map((part) => readCount(part, 1));
  const isWhole = parts.length === 2 && (down || !parts[0]) && (across || !parts[1]);
  return isWhole && (down || across) ? { down, across } : undefined;
}

/** The run that a slot's sum is about. That of a margin begins at the rim. */
function runOf(board: Board, slot: number, direction: Direction): number[] {
  const first = slot < board.size ? board.step(slot, direction) : board.slots.cellOf(slot);
  return runFrom(board, first, direction, (cell) => board.isSolid(cell));
}

function trueSum({ numbers }: Answer, run: readonly number[]): Counted | undefined {
  const count = run.reduce((sum, cell) => sum + (numbers[cell] ?? 0), 0);
  return count > 0 ? { count } : undefined;
}

const sumsUpTo = (largest: number): string[] => numbersFrom(1, Math.min(LARGEST_SUM, 5 * largest));

/** Sums stand above and to the left of their runs, so they can only be swapped. */
const turnSums = (text: string, { flipsRows, flipsColumns, swaps }: Turn): string | undefined => {
  if (flipsRows || flipsColumns) return undefined;
  return swaps ? text.split('\\').reverse().join('\\') : text;
};

const sumsInBlock = defineToken<Sums>({
  looks: '17\\4, 17\\, \\4',
  means: 'a block with the sum of the run below it, a backslash, and the sum of the run to its right; ? for either',
  read: readSums,
  write: writeSums,
  turned: turnSums,
  // The two thousand pairs of sums are too many to try, and repair works out those that fit.
  values: (largest) => sumsUpTo(largest).flatMap((sum) => [`${sum}\\`, `\\${sum}`]),
  draw: ({ down, across }) => [
    { shape: 'block', tone: 'grey' },
    { shape: 'sums', down: writeSum(down), across: writeSum(across) },
  ],
  legend: (sums) => writeSums(sums).includes('?') && UNKNOWN,
  solid: true,
  called: 'grey cells',
  ground: BLOCK,
  isAlwaysGiven: true,
  offers(cell, answer, board) {
    const [down, across] = ([DOWN, RIGHT] as const).map((way) => trueSum(answer, runOf(board, cell, way)));
    return down || across ? [writeSums({ down, across })] : [];
  },
  weaker: ({ down, across }) => [BLOCK, ...(down && across ? [writeSums({ down }), writeSums({ across })] : [])],
});

/** It may be written with its backslash too, as in a block. */
function sumInMargin(margin: 'top' | 'left'): Token<Counted> {
  const [own, other] = margin === 'top' ? (['down', 'across'] as const) : (['across', 'down'] as const);
  return {
    looks: '1-45, ?',
    means: `the sum of the run that begins at the ${margin}`,
    site: 'margin',
    blocks: [margin],
    read(text) {
      const sums = readSums(text);
      return readCount(text, 1) ?? (sums?.[other] ? undefined : sums?.[own]);
    },
    write: writeCount,
    turned: turnSums,
    values: sumsUpTo,
    draw: (sum) => [{ shape: 'sums', down: '', across: '', [own]: writeCount(sum) }],
    legend: ({ count }) => count === undefined && UNKNOWN,
    isAlwaysGiven: true,
    offers(slot, answer, board) {
      const sum = trueSum(answer, runOf(board, slot, margin === 'top' ? DOWN : RIGHT));
      return sum ? [writeCount(sum)] : [];
    },
    weaker: () => [EMPTY],
  };
}

const sumOnTop = sumInMargin('top');
const sumOnLeft = sumInMargin('left');

interface SummedRun {
  readonly placed: Placed<unknown>;
  readonly direction: Direction;
  readonly run: readonly number[];
  readonly sum: number;
}

/** Each token, with the sums that one of its clues gives. */
const SUMS = new Map<Token, (clue: never) => Sums>([
  [sumOnTop as Token, (down: Counted) => ({ down })],
  [sumOnLeft as Token, (across: Counted) => ({ across })],
  [sumsInBlock as Token, (sums: Sums) => sums],
]);

function runsOfClue(board: Board, token: Token, placed: Placed<unknown>): SummedRun[] {
  const { down, across } = SUMS.get(token)?.(placed.clue as never) ?? {};
  const runs: SummedRun[] = [];
  for (const direction of [DOWN, RIGHT] as const) {
    const sum = (direction === DOWN ? down : across)?.count;
    if (sum !== undefined) runs.push({ placed, direction, run: runOf(board, placed.slot, direction), sum });
  }
  return runs;
}

const summedRuns = (board: Board): SummedRun[] =>
  [...SUMS.keys()].flatMap((token) => flattened(board.clues(token).map((placed) => runsOfClue(board, token, placed))));

const nameOf = ({ direction }: SummedRun): string => (direction === DOWN ? 'the sum down' : 'the sum across');

/** Different digits make every sum from that of the lowest to that of the highest. */
function checkSumFits(summed: SummedRun, report: Report): void {
  const { placed, run, sum } = summed;
  const { length } = run;
  const least = (length * (length + 1)) / 2;
  const most = length * (LARGEST_DIGIT + 1) - least;
  if (length === 0 || (length <= LARGEST_DIGIT && least <= sum && sum <= most)) return;
  const range = least === most ? least : `${least} to ${most}`;
  const why =
    length > LARGEST_DIGIT ? 'has more cells than there are digits' : `of ${plural(length, 'cell')} makes ${range}`;
  report([placed], `${nameOf(summed)} is ${sum}, but its run ${why}`);
}

function checkRun({ numbers }: Answer, summed: SummedRun, report: Report): void {
  const { placed, run, sum } = summed;
  const written = run.map((cell) => numbers[cell]).filter((number) => number !== undefined);
  const total = written.reduce((one, other) => one + other, 0);
  const isWhole = written.length === run.length;
  if (run.length > 0 && (isWhole ? total !== sum : total > sum))
    report([placed, ...run], `${nameOf(summed)} is ${sum}, but the digits ${isWhole ? '' : 'already '}make ${total}`);
}

/** A sum that has no run says nothing, as on puzz.link. */
export const runSums = ruleKind('run-sums', {}, () => ({
  says:
    'A number above a diagonal is the sum of the run of white cells to its right, ' +
    'and one below a diagonal is the sum of the run under it.',
  uses: ['numbers'],
  tokens: [block, sumsInBlock, sumOnTop, sumOnLeft],
  plant: plantKakuro,
  constrain(model, board) {
    for (const token of SUMS.keys()) {
      model.eachClue(token, (placed) => {
        for (const { run, sum } of runsOfClue(board, token, placed).filter((own) => own.run.length > 0)) {
          // A block has two sums, and a step names only the one that it uses. Under a twist its value is not known.
          const value = model.possibleClues(token).length > 0 ? 'sum' : sum;
          model.called(
            () => `the ${value} in ${board.shownSpan(run)}`,
            () => requireSum(model, run, sum),
          );
        }
      });
    }
  },
  check(answer, board, report) {
    for (const summed of summedRuns(board)) checkRun(answer, summed, report);
  },
  checkBoard(board, report) {
    for (const summed of summedRuns(board)) {
      if (summed.run.length === 0) report([summed.placed], `${nameOf(summed)} has no white cell, and is ignored`);
    }
  },
}));

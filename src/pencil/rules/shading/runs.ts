import { plural } from '../../../base/words.ts';
import { defineToken, EMPTY, LIST_SIGN, numbersFrom, readCount } from '../../../core/token.ts';
import type { Fact } from '../../core/answer.ts';
import { ruleKind } from '../../core/rule-kind.ts';

/** The length of each run in a line. That of a `?` is undefined. */
type Lengths = readonly (number | undefined)[];

/** The percentage of a new picture's cells that are shaded. With fewer, a line seldom says enough. */
const SHADED_SHARE = { usual: 58, hard: 50 };
/** The percentage of them that copy a neighbour, which makes shapes rather than speckles. */
const COPYING = 55;

const writeLengths = (lengths: Lengths): string => lengths.map((length) => length ?? '?').join(LIST_SIGN) || '0';

function runsIn(facts: readonly Fact[]): number[] {
  const cells = facts.map((fact) => (fact ? '#' : ' ')).join('');
  return cells.match(/#+/g)?.map(({ length }) => length) ?? [];
}

const runList = defineToken<Lengths>({
  looks: '3, 2+1+4, 2+?, 0',
  means: 'the lengths of the runs of shaded cells in that line; on a line of its own, spaces may part them',
  site: 'margin',
  blocks: ['top', 'left'],
  isList: true,
  read(text) {
    if (text === '0') return [];
    const counts = text.split(/[\s,+]+/).map((word) => readCount(word, 1));
    return counts.every((count) => count !== undefined) ? counts.map(({ count }) => count) : undefined;
  },
  write: writeLengths,
  values: (largest, present) => [...new Set([...numbersFrom(0, largest), ...present.filter((text) => text !== EMPTY)])],
  draw: (lengths) =>
    writeLengths(lengths)
      .split(LIST_SIGN)
      .map((text) => ({ shape: 'text', text })),
  legend: (lengths) => lengths.includes(undefined) && 'A question mark stands for a run whose length is not given.',
  offers: (slot, { shaded }, board) => [writeLengths(runsIn(board.cellsOf(slot).map((cell) => shaded[cell])))],
  ground: EMPTY,
  weaker: (lengths) => (lengths.some(Boolean) ? [writeLengths(lengths.map(() => undefined))] : []),
  isAlwaysGiven: true,
});

/** Whether the open cells can be filled so that the line has these runs. */
function canFit(lengths: Lengths, facts: readonly Fact[]): boolean {
  /** The places at which the rest of the line may begin, once so many runs are laid. */
  let starts = new Set([0]);
  const skipGaps = (): void => {
    for (const start of starts) if (start < facts.length && !facts[start]) starts.add(start + 1);
  };
  for (const length of lengths) {
    skipGaps();
    const after = new Set<number>();
    for (const start of starts) {
      for (let end = start + 1; end <= facts.length && facts[end - 1] !== false; end++) {
        const isLongEnough = length === undefined || end - start === length;
        if (isLongEnough && !facts[end]) after.add(Math.min(end + 1, facts.length));
      }
    }
    starts = after;
  }
  skipGaps();
  return starts.has(facts.length);
}

/** Nonogram's clues. */
export const shadedRuns = ruleKind('shaded-runs', {}, () => ({
  says:
    'The numbers beside a row or above a column are the lengths of its runs of shaded cells, in order. ' +
    'Between two runs there is at least one unshaded cell.',
  uses: ['shaded'],
  tokens: [runList],
  // Solvers expect one line at a time to be enough, and in published puzzles it is.
  usualDifficulty: 'easy',
  plant({ grid, random, wishes, isHard }) {
    const shaded: boolean[] = [];
    for (const cell of grid.cells()) {
      const earlier = grid.around(cell).filter((next) => next < cell);
      const copies = earlier.length > 0 && random.chance(isHard ? COPYING / 2 : COPYING);
      shaded.push(copies ? shaded[random.pick(earlier)] : random.chance(SHADED_SHARE[isHard ? 'hard' : 'usual']));
    }
    wishes.shaded ??= shaded;
  },
  constrain(model) {
    model.eachClue(runList, ({ cells, clue }) =>
      model.runs(
        clue,
        cells.map((cell) => model.shaded[cell]),
      ),
    );
  },
  checkBoard(board, report) {
    for (const placed of board.clues(runList)) {
      const { cells, clue } = placed;
      const needed = clue.reduce((sum: number, length = 1) => sum + length + 1, -1);
      if (needed <= cells.length) continue;
      const runs = writeLengths(clue).replaceAll(LIST_SIGN, ' ');
      report([placed], `the clue ${runs} needs ${plural(needed, 'cell')}, but its line has ${cells.length}`);
    }
  },
  check({ shaded }, board, report) {
    for (const placed of board.clues(runList)) {
      const facts = placed.cells.map((cell) => shaded[cell]);
      if (canFit(placed.clue, facts)) continue;
      const found = runsIn(facts).join(' ') || 'none';
      report([placed], facts.includes(undefined) ? 'its runs no longer fit' : `the runs in this line are ${found}`);
    }
  },
}));

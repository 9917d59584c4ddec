// Why a puzzle has no solution.
import type { Allowance } from '../../base/budget.ts';
import type { Board } from '../../rules/board.ts';
import { Model } from '../../rules/model.ts';
import { FIRST_EXACT_SIZE } from './search.ts';
import type { Sheet } from './sheet.ts';
import { borrowing } from './trials.ts';
import type { Vocabulary } from './vocabulary.ts';

const STEPS_PER_CLOCK = 256;

/** Clues by their cells, and regions by their indices. */
export interface Clash {
  readonly clues: number[];
  readonly regions: number[];
}

/** No direct check is run, since a silenced clue is outside the rules. */
function isSolvable({ ruleSet }: Sheet, board: Board, allow: Allowance): boolean {
  for (let exactUpTo = FIRST_EXACT_SIZE; ; ) {
    const outcome = borrowing(allow, (own): boolean | number => {
      const model = new Model(board, ruleSet, exactUpTo, own);
      const { solver } = model;
      ruleSet.each((rule) => rule.constrain(model, board));
      for (; ; own(0)) {
        const found = solver.run(STEPS_PER_CLOCK);
        if (solver.failedAssumptions.length > 0) solver.assume([]);
        else if (found === 'unsatisfiable') return false;
        else if (found === 'satisfiable')
          return (ruleSet.layers.includes('numbers') && model.numbers.refinement()) || true;
      }
    });
    if (typeof outcome === 'boolean') return outcome;
    exactUpTo = outcome;
  }
}

/** Yields ever smaller sets of clues that cannot all hold. No clue can be left out of the last. */
export function* clashes(sheet: Sheet, vocabulary: Vocabulary, allow: Allowance): Generator<Clash> {
  const { grid, regions } = sheet.texts;
  const { size } = sheet;
  const silencerOf = (cell: number) => sheet.read(grid[cell]).find(([token]) => token.silent);
  const clues = sheet.cells((cell) => silencerOf(cell) !== undefined || vocabulary.weaker(grid[cell]).length > 0);
  // A region is numbered after the cells.
  const all = [...clues, ...(regions ? sheet.board().regions.map((_, region) => size + region) : [])];
  const boardWith = (kept: ReadonlySet<number>): Board => {
    const texts = grid.map((text, cell) => (kept.has(cell) || silencerOf(cell) ? text : vocabulary.ground(text)));
    const board = sheet.board({ grid: texts, regions });
    for (const cell of clues) {
      const [token, clue] = (!kept.has(cell) && silencerOf(cell)) || [];
      if (token) board.replace(token, cell, token.silent?.(clue, cell, board));
    }
    board.silentRegions = new Set(all.flatMap((item) => (item >= size && !kept.has(item) ? item - size : [])));
    return board;
  };
  let kept = all;
  const asClash = (): Clash => ({
    clues: kept.filter((item) => item < size),
    regions: kept.flatMap((item) => (item < size ? [] : item - size)),
  });
  // Most clues have no part in a clash, so they are dropped by halves, then by quarters, and at last singly.
  for (let length = Math.max(1, all.length); ; length = Math.ceil(length / 2)) {
    for (let from = 0; from < kept.length; ) {
      const fewer = kept.toSpliced(from, length);
      if (isSolvable(sheet, boardWith(new Set(fewer)), allow)) from += length;
      else {
        kept = fewer;
        yield asClash();
      }
    }
    if (length === 1) return yield asClash();
  }
}

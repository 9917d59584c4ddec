// Why a puzzle has no solution.
import type { Allowance } from '../../base/budget.ts';
import type { Token } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Vocabulary } from '../core/clue-forms.ts';
import { Model } from '../core/model.ts';
import type { Sheet } from '../core/sheet.ts';
import { readAnswer } from '../core/solution.ts';
import { FIRST_EXACT_SIZE } from '../solve/search.ts';
import { borrowing } from '../solve/trials.ts';

const STEPS_PER_CLOCK = 256;

/** Solves a puzzle with some of its demands silenced. A demand is the cell of a clue, or a region numbered after the cells. */
export class Demands {
  readonly all: readonly number[];
  private readonly sheet: Sheet;
  private readonly vocabulary: Vocabulary;
  private readonly allow: Allowance;

  constructor(sheet: Sheet, vocabulary: Vocabulary, allow: Allowance) {
    [this.sheet, this.vocabulary, this.allow] = [sheet, vocabulary, allow];
    const { grid, regions } = sheet.texts;
    this.all = [
      ...sheet.cells((cell) => this.silencerAt(cell) !== undefined || vocabulary.weaker(grid[cell]).length > 0),
      ...(regions ? sheet.board().regions.map((_, region) => sheet.size + region) : []),
    ];
  }

  /** An answer that meets these demands. No direct check is run, since a silenced clue is outside the rules. */
  meet(kept: readonly number[]): Answer | undefined {
    const { ruleSet } = this.sheet;
    const board = this.boardWith(new Set(kept));
    for (let exactUpTo = FIRST_EXACT_SIZE; ; ) {
      const outcome = borrowing(this.allow, (allow) => {
        const model = new Model(board, ruleSet, exactUpTo, allow);
        const { solver } = model;
        ruleSet.each((rule) => rule.constrain(model, board));
        for (; ; allow(0)) {
          const found = solver.run(STEPS_PER_CLOCK);
          if (solver.failedAssumptions.length > 0) solver.assume([]);
          else if (found === 'unsatisfiable') return undefined;
          else if (found === 'satisfiable')
            return (
              (ruleSet.layers.includes('numbers') && model.numbers.refinement()) || readAnswer(model, board, ruleSet)
            );
        }
      });
      if (typeof outcome !== 'number') return outcome;
      exactUpTo = outcome;
    }
  }

  /** Given demands that cannot all be met, yields ever fewer that cannot. None can be left out of the last. */
  *clashes(demands = this.all): Generator<readonly number[]> {
    let kept = demands;
    // Most have no part in a clash, so they are dropped by halves, then by quarters, and at last singly.
    for (let length = Math.max(1, kept.length); ; length = Math.ceil(length / 2)) {
      for (let from = 0; from < kept.length; ) {
        const fewer = kept.toSpliced(from, length);
        if (this.meet(fewer)) from += length;
        else {
          kept = fewer;
          yield kept;
        }
      }
      if (length === 1) return yield kept;
    }
  }

  private silencerAt(cell: number): readonly [Token, unknown] | undefined {
    return this.sheet.read(this.sheet.texts.grid[cell]).find(([token]) => token.silent);
  }

  private boardWith(kept: ReadonlySet<number>): Board {
    const { sheet, vocabulary } = this;
    const { grid, regions } = sheet.texts;
    const silenced = this.all.filter((demand) => !kept.has(demand));
    const cells = silenced.filter((demand) => demand < sheet.size);
    const texts = [...grid];
    for (const cell of cells) if (!this.silencerAt(cell)) texts[cell] = vocabulary.ground(grid[cell]);
    const board = sheet.board({ grid: texts, regions });
    for (const cell of cells) {
      const [token, clue] = this.silencerAt(cell) ?? [];
      if (token) board.replace(token, cell, token.silent?.(clue, cell, board));
    }
    board.silentRegions = new Set(silenced.map((demand) => demand - sheet.size));
    return board;
  }
}

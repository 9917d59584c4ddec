// Why a puzzle has no solution.
import type { Allowance } from '../../base/budget.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { ClueForms } from '../core/clue-forms.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Reading } from '../core/slots.ts';
import { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';

const STEPS_PER_CLOCK = 256;

/** Solves a puzzle with some of its demands silenced. A demand is the slot of a clue, or a region numbered after the slots. */
export class Demands {
  readonly all: readonly number[];
  private readonly sheet: ClueSheet;
  private readonly forms: ClueForms;
  private readonly allow: Allowance;

  constructor(sheet: ClueSheet, forms: ClueForms, allow: Allowance) {
    this.sheet = sheet;
    this.forms = forms;
    this.allow = allow;
    const { clues, regions } = sheet.texts;
    const canBeSilenced = (slot: number): boolean =>
      this.silencerAt(slot) !== undefined || forms.weaker(slot, clues[slot]).length > 0;
    const regionDemands = regions ? sheet.board().regions.map((_, region) => sheet.slots.count + region) : [];
    this.all = [...sheet.slots.all().filter(canBeSilenced), ...regionDemands];
  }

  /** An answer that meets these demands. No direct check is run, since a silenced clue is outside the rules. */
  meet(kept: readonly number[]): Answer | undefined {
    const board = this.boardWith(new Set(kept));
    for (let detail = 0; ; ) {
      const outcome = borrowing(this.allow, (allow) => {
        const formula = new Formula(this.sheet.ruleSet, board, allow, { detail });
        const { solver } = formula;
        formula.constrain();
        formula.tryExactFirst();
        for (; ; allow(0)) {
          const found = solver.run(STEPS_PER_CLOCK);
          if (solver.failedAssumptions.length > 0) solver.assume([]);
          else if (found === 'unsatisfiable') return undefined;
          else if (found === 'satisfiable') return formula.refinement() ?? formula.answer();
        }
      });
      if (typeof outcome !== 'number') return outcome;
      detail = outcome;
    }
  }

  protected canMeet(kept: readonly number[]): boolean {
    return this.meet(kept) !== undefined;
  }

  /** Given demands that cannot all be met, yields ever fewer that cannot. None can be left out of the last. */
  *clashes(demands = this.all): Generator<readonly number[]> {
    let kept = demands;
    // Most have no part in a clash, so they are dropped by halves, then by quarters, and at last singly.
    for (let length = Math.max(1, kept.length); ; length = Math.ceil(length / 2)) {
      for (let from = 0; from < kept.length; ) {
        const fewer = kept.toSpliced(from, length);
        if (this.canMeet(fewer)) from += length;
        else {
          kept = fewer;
          yield kept;
        }
      }
      if (length === 1) return yield kept;
    }
  }

  private silencerAt(slot: number): Reading | undefined {
    const { slots, texts } = this.sheet;
    return slots.readings(slot, texts.clues[slot]).find(([token]) => token.silent);
  }

  /** The board on which only these demands say anything. */
  boardWith(kept: ReadonlySet<number>): Board {
    const { sheet, forms } = this;
    const silenced = this.all.filter((demand) => !kept.has(demand));
    const slots = silenced.filter((demand) => demand < sheet.slots.count);
    const clues = [...sheet.texts.clues];
    for (const slot of slots) if (!this.silencerAt(slot)) clues[slot] = forms.ground(slot, clues[slot]);
    const board = sheet.board({ ...sheet.texts, clues });
    for (const slot of slots) {
      const [token, clue] = this.silencerAt(slot) ?? [];
      if (token) board.put(token, slot, token.silent?.(clue, slot, board));
    }
    board.silentRegions = new Set(silenced.map((demand) => demand - sheet.slots.count));
    return board;
  }
}

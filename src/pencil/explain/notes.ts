import type { Literal } from '../../sat/literal.ts';
import type { Solver } from '../../sat/solver.ts';
import type { Notebook } from '../core/hints.ts';
import type { Model } from '../core/model.ts';
import type { Rule } from '../core/rule.ts';
import type { Remark } from '../solve/marks.ts';

/** What any deducer has to know of a model, even if it need not put its steps into words. */
export class Notes implements Notebook {
  readonly remarks: Remark[] = [];
  /** Three numbers to a claim: its literal, its cell, and the cell of its clue. */
  readonly claims: number[] = [];

  readonly keepsReasons: boolean;

  constructor(keepsReasons = false) {
    this.keepsReasons = keepsReasons;
  }

  watch(_solver: Solver): void {}

  /** The constraints that follow are this rule's. */
  begin(_rule: Rule): void {}

  /** Every rule has spoken. */
  end(_model: Model): void {}

  about(_cells: readonly number[], _shape?: string): void {}

  remark(literal: Literal, cell: number, yes: string, no: string, isQuiet = false): void {
    this.remarks.push({ literal, cell, yes, no, isQuiet });
  }

  claim(literal: Literal, cell: number, clue: number): void {
    this.claims.push(literal, cell, clue);
  }
}

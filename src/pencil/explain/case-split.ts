// Goes through the few ways in which one cell or one clue can turn out, for what they all have in common.
import { EMPTY } from '../../core/token.ts';
import { type Literal, not } from '../../sat/literal.ts';
import type { Origin } from '../core/provenance.ts';
import type { Technique } from '../core/technique.ts';
import type { Formula } from '../solve/formula.ts';
import type { Statements } from '../solve/statements.ts';
import type { Chains } from './chains.ts';

export const CASE_SPLIT: Technique = {
  name: 'case split',
  cost: 8,
  says: 'One cell or clue can turn out in only a few ways. Within three marks, each of them fails or leads to the same thing.',
};

const MOST_CASES = 6;
const MOST_PLACES = 3;

export interface CaseListener {
  /** One case is on the trail. It has led to the literal, or without one to a conflict. */
  caseEnded(literal: Literal | undefined): void;
  /** The cases since the last call are all there are. */
  split(literal: Literal, origin: Origin): void;
}

export class CaseSplitter {
  private readonly formula: Formula;
  private readonly statements: Statements;
  private readonly chains: Chains;
  /** By cell: the literals that say how it turns out. */
  private readonly scopes: Literal[][];

  constructor(formula: Formula, statements: Statements, chains: Chains) {
    const { board } = formula;
    this.formula = formula;
    this.statements = statements;
    this.chains = chains;
    this.scopes = board.map((): Literal[] => []);
    for (let mark = 0; mark < statements.notesFrom; mark++) {
      if (statements.follows(mark)) continue;
      const cells = statements.cellsOf(2 * mark);
      const isInCell = statements.sideOf(mark) === undefined && statements.read(2 * mark + 1)?.holds;
      const clues = isInCell ? board.around(cells[0]).filter((cell) => board.textAt(cell) !== EMPTY) : [];
      for (const cell of [...cells, ...clues]) this.scopes[cell].push(statements.literals[mark]);
    }
  }

  /** All that follows from a split at any one cell. */
  use(listener: CaseListener | undefined): Literal[] {
    const { board } = this.formula;
    const { trail } = this.formula.solver;
    const found = new Set<Literal>();
    for (const [cell, scope] of this.scopes.entries()) {
      for (const literal of this.commonTo(scope).filter((common) => !found.has(common))) {
        found.add(literal);
        if (!listener) continue;
        this.eachCase(scope, (holds, base) => {
          // On this try a case may meet its conflict sooner, before it has led to the literal.
          const leadsThere = trail.value[literal] > 0 && (holds || !this.failsSoon(base));
          if (leadsThere || !holds) listener.caseEnded(leadsThere ? literal : undefined);
        });
        listener.split(
          literal,
          board.textAt(cell) === EMPTY
            ? { idea: `the ways at ${board.shownName([cell])}`, clues: [] }
            : { clues: [cell] },
        );
      }
    }
    return [...found];
  }

  private marksSince(start: number): Literal[] {
    const { literals, size } = this.formula.solver.trail;
    const marks: Literal[] = [];
    for (let position = start; position < size; position++)
      if (this.statements.statementOf(literals[position]) !== undefined) marks.push(literals[position]);
    return marks;
  }

  private failsSoon(base: number): boolean {
    return this.chains.toConflict(MOST_PLACES, base) <= MOST_PLACES;
  }

  private commonTo(scope: readonly Literal[]): Literal[] {
    const { trail } = this.formula.solver;
    const start = trail.size;
    let common: Literal[] | undefined;
    let cases = 0;
    // Measuring is slow, so the first pass only looks for what every case has at all.
    for (const measures of [false, true]) {
      cases = 0;
      this.eachCase(scope, (holds, base) => {
        if (!holds && this.failsSoon(base)) return true;
        common ??= this.marksSince(start);
        common = common.filter(
          (literal) =>
            trail.value[literal] > 0 && (!measures || this.chains.toLiteral(literal, MOST_PLACES, base) <= MOST_PLACES),
        );
        if (++cases > MOST_CASES) common = [];
        return common.length > 0;
      });
      if (!common?.length) return [];
    }
    return common ?? [];
  }

  /** Visits each way to settle the scope, until `visit` returns false. `base` is the depth before the split. */
  private eachCase(scope: readonly Literal[], visit: (holds: boolean, base: number) => unknown): void {
    const { solver } = this.formula;
    const { trail } = solver;
    const base = trail.depth;
    const branch = (): boolean => {
      const open = scope.find((literal) => trail.value[literal] === 0);
      if (open === undefined) return trail.depth === base || visit(true, base) !== false;
      return [open, not(open)].every((literal) => {
        const goesOn = solver.suppose(literal) ? branch() : visit(false, base) !== false;
        solver.retract();
        return goesOn;
      });
    };
    branch();
  }
}

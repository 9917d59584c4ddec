// Looks on one board for an answer that every check accepts and that a setter's constraints refuse.
import type { Allowance } from '../../base/budget.ts';
import type { Random } from '../../base/random.ts';
import { not } from '../../sat/literal.ts';
import type { Outcome } from '../../sat/solver.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Layer } from '../core/layer.ts';
import { cellAt } from '../core/places.ts';
import type { Rule } from '../core/rule.ts';
import { type Breach, placeOf, type RuleSet } from '../core/rule-set.ts';
import type { Value } from '../core/value.ts';
import { derivedCheck } from '../solve/derived-check.ts';
import { disagreement } from '../solve/disagreement.ts';
import { Formula } from '../solve/formula.ts';
import { borrowing, STEPS_PER_CLOCK } from '../solve/trials.ts';

/** What stays the same throughout the audit of a type. */
export interface Audit {
  readonly ruleSet: RuleSet;
  /** The rules whose constraints and check a setter has both written. */
  readonly suspects: readonly Rule[];
  readonly random: Random;
  readonly allow: Allowance;
}

/** A place that the solver has to fill. */
export interface Spot {
  readonly layer: Layer;
  readonly index: number;
  readonly cell: number;
}

export type Entry = readonly [spot: Spot, value: Value | undefined];

// Effort is counted in the cells that a check looks at. These are what other work costs in that unit.
const EFFORT_PER_STEP = 10;
const CHECKS_PER_DERIVED = 8;
const CHECKS_PER_FORMULA = 40;
/** With every place fixed, only the literals of the rules are left to search. */
const STEPS_TO_CONFIRM = 20_000;
/** Where a layer has too many values to list, so many are told apart. */
const LEAST_DETAIL = 9;
/** A reason of more places than this rules out too little to be worth shortening. */
const LONGEST_SHORTENED = 32;
const PARTS_TRIED = 6;

export class Comparison {
  readonly audit: Audit;
  readonly board: Board;
  readonly spots: readonly Spot[];
  /** What is left. Every search stops once it is spent, so the outcome depends on no clock. */
  effort = 0;
  /** The rules whose checks have objected to a part of a right answer, and so are believed only of finished ones. */
  private readonly hasty = new Set<Rule>();
  private readonly isTrial: boolean;
  private readonly settled: readonly [Layer, (Value | undefined)[]][];

  constructor(audit: Audit, board: Board, { isTrial = false } = {}) {
    this.isTrial = isTrial;
    this.audit = audit;
    this.board = board;
    this.settled = audit.ruleSet.shown.map((layer) => [
      layer,
      Array.from({ length: layer.places.count(board) }, (_, index) => layer.settled(board, index)),
    ]);
    this.spots = this.settled.flatMap(([layer, values]) =>
      values.flatMap((value, index) =>
        value === undefined ? { layer, index, cell: cellAt(layer.places.at(index, board), board) } : [],
      ),
    );
    for (const rule of audit.suspects) if (this.refuses(rule, [])) this.hasty.add(rule);
  }

  entriesOf(answer: Answer): Entry[] {
    return this.spots.map((spot) => [spot, spot.layer.valueIn(answer, spot.index)]);
  }

  /** Of two entries for one spot, the later counts. */
  answerOf(entries: readonly Entry[]): Answer {
    const filling = Object.fromEntries(this.settled.map(([{ name }, values]) => [name, [...values]]));
    for (const [{ layer, index }, value] of entries) filling[layer.name][index] = value;
    return this.audit.ruleSet.answer(filling, this.board);
  }

  /** Finds out which checks cannot be believed of unfinished answers, from parts of one that they accept. */
  tryParts(right: Answer): void {
    const { suspects, random } = this.audit;
    for (let tries = 0; tries < PARTS_TRIED; tries++) {
      const part = this.entriesOf(right).filter(() => random.below(PARTS_TRIED + 1) <= tries);
      for (const rule of suspects) if (this.refuses(rule, part)) this.hasty.add(rule);
    }
  }

  /** What the checks have against a finished answer. Throws a `Disagreement` if only the constraints object. */
  judge(answer: Answer): Breach[] {
    const { ruleSet, suspects } = this.audit;
    const own = suspects.flatMap((rule) => this.breachesOf(rule, answer) ?? { rule, where: [] });
    if (own.length > 0) return own;
    for (const rule of ruleSet.rules.filter((other) => !suspects.includes(other))) {
      const breaches = this.breachesOf(rule, answer) ?? [{ rule, where: [] }];
      if (breaches.length > 0) return breaches;
    }
    // A trial board has many right answers, which are sifted without the solver.
    if (!this.isTrial || suspects.some((rule) => this.refusalsOf(rule, answer).length > 0)) this.confirm(answer);
    return [];
  }

  /** The puzzle without the constraints of some rules. Its memory counts against `allow`. */
  formulaWithout(omitted: readonly Rule[], allow: Allowance, near?: Answer): Formula {
    const { ruleSet } = this.audit;
    const { board } = this;
    const detail = Math.max(LEAST_DETAIL, near ? ruleSet.detailOf(near, board) : 0);
    const formula = new Formula(ruleSet, board, allow, { detail });
    formula.constrain((rule, model) => omitted.includes(rule) || rule.constrain(model, board));
    for (const literal of formula.vagueLiterals()) formula.solver.addClause([not(literal)]);
    this.effort -= CHECKS_PER_FORMULA * board.size;
    return formula;
  }

  /** The next answer of a formula, or how the search for one ended. */
  next(formula: Formula): Answer | Exclude<Outcome, 'satisfiable'> {
    const { solver } = formula;
    while (this.effort > 0) {
      const before = solver.steps;
      const outcome = solver.run(STEPS_PER_CLOCK);
      this.effort -= EFFORT_PER_STEP * (1 + solver.steps - before);
      this.audit.allow(0);
      if (outcome !== 'paused') return outcome === 'satisfiable' ? formula.answer() : outcome;
    }
    return 'paused';
  }

  /** Judges an answer of a formula, and rules it out, with all others that are wrong for its reasons. Returns whether it is right. */
  dismiss(formula: Formula, answer: Answer): boolean {
    const entries = this.entriesOf(answer);
    const breaches = this.judge(answer);
    const reasons: (readonly Entry[])[] = [];
    for (const breach of breaches) {
      if (this.effort <= 0 || this.hasty.has(breach.rule)) continue;
      reasons.push(this.reasonFor(breach, entries));
      // A check that needs the whole answer will need it for its other reports too.
      if (reasons.at(-1)?.length === entries.length) break;
    }
    for (const reason of reasons.length > 0 ? reasons : [entries])
      formula.solver.addClause(reason.map((entry) => not(literalOf(formula, entry))));
    return breaches.length === 0;
  }

  /** Undefined if the check throws, as one may on an answer that no solver would hand in. */
  private breachesOf(rule: Rule, answer: Answer, check = rule.check): Breach[] | undefined {
    const breaches: Breach[] = [];
    this.effort -= this.board.size;
    this.audit.allow(0);
    try {
      check.call(rule, answer, this.board, (where) => breaches.push({ rule, where }));
      return breaches;
    } catch {
      return undefined;
    }
  }

  private refuses(rule: Rule, part: readonly Entry[]): boolean {
    return Boolean(this.breachesOf(rule, this.answerOf(part))?.length);
  }

  /** Where a rule's constraints seem to refuse an answer. */
  private refusalsOf(rule: Rule, answer: Answer): Breach[] {
    this.effort -= CHECKS_PER_DERIVED * this.board.size;
    return this.breachesOf(rule, answer, derivedCheck(rule)) ?? [{ rule, where: [] }];
  }

  /** A few of an answer's entries that the check refuses whatever the rest is. They are looked for round the report. */
  private reasonFor({ rule, where }: Breach, entries: readonly Entry[]): readonly Entry[] {
    const { board } = this;
    const points = where.map((item) => board.point(cellAt(placeOf(item, board), board)));
    const distances = board.map((cell) =>
      Math.min(
        ...points.map(([row, column]) => Math.hypot(board.row(cell) - row, board.column(cell) - column)),
        board.size,
      ),
    );
    const nearest = entries.toSorted(([one], [other]) => distances[one.cell] - distances[other.cell]);
    let length = Math.max(4, points.length);
    while (length < entries.length && !this.refuses(rule, nearest.slice(0, length))) length *= 2;
    let reason = nearest.slice(0, length);
    // Entries are dropped in runs of shrinking length, from the furthest.
    for (let run = reason.length >> 2 || 1; run > 0; run >>= 1) {
      if (reason.length > LONGEST_SHORTENED * run) break;
      for (let end = reason.length; end > 0; end -= run) {
        const shorter = [...reason.slice(0, Math.max(0, end - run)), ...reason.slice(end)];
        if (this.refuses(rule, shorter)) reason = shorter;
      }
    }
    return reason;
  }

  /** Only the real solver may accuse a rule: the answer has to fit without its constraints, and not with them. */
  private confirm(answer: Answer): void {
    const { ruleSet, suspects, allow } = this.audit;
    const entries = this.entriesOf(answer);
    if (entries.some(([, value]) => value === undefined)) return;
    const outcomeWithout = (omitted: readonly Rule[]): Outcome =>
      borrowing(allow, (borrowed) => {
        const formula = this.formulaWithout(omitted, borrowed, answer);
        for (const entry of entries) formula.solver.addClause([literalOf(formula, entry)]);
        return formula.solver.run(STEPS_TO_CONFIRM);
      });
    if (outcomeWithout([]) !== 'unsatisfiable' || outcomeWithout(suspects) !== 'satisfiable') return;
    // A rule may rest on the literals of an earlier one, so they are added in order.
    const rule = suspects.find((_, index) => outcomeWithout(suspects.slice(index + 1)) === 'unsatisfiable') as Rule;
    const where = this.refusalsOf(rule, answer).flatMap((refusal) => refusal.where);
    throw disagreement(ruleSet, this.board, answer, { rule, where }, 'constraints');
  }
}

export const literalOf = (formula: Formula, [{ layer, index }, value]: Entry): number =>
  formula.literal(layer, index, value);

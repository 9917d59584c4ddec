// A solving path: the deducer's work, told in the order and the steps in which a person would do it.
import type { Allowance } from '../../base/budget.ts';
import type { Difficulty } from '../../core/making.ts';
import type { Literal } from '../../sat/literal.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Answer } from '../core/answer.ts';
import { COUNT_REACHED, DIRECT_RULE, JUST_ENOUGH, ROUTINE } from '../core/basic-techniques.ts';
import type { Board } from '../core/board.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Source } from '../core/provenance.ts';
import type { Filling } from '../core/rule-set.ts';
import { DEAREST, gradeOfCost, type Technique } from '../core/technique.ts';
import type { Statement, Statements } from '../solve/statements.ts';
import { Constraints } from './constraints.ts';
import { Deducer } from './deducer.ts';
import { Follower } from './following.ts';
import { CASE_ANALYSIS, climb, SEARCH, WHAT_IF } from './grade.ts';
import { isDear, Ledger, type Ready } from './ledger.ts';
import { rulesOut, techniqueOf } from './naming.ts';
import { type Look, scoreOf } from './score.ts';
import { type Citation, type Deduction, type Step, StepWriter, type Use } from './steps.ts';
import { Upright } from './upright.ts';
import { UseWriter } from './uses.ts';
import { hasStrayed, wrongTechnique } from './wrong-technique.ts';

export type { Deduction };

/** A step has at most so many uses of its technique. */
const MOST_USES = 6;
/** A what-if about more clues or regions than this is no longer a look at a few cases. */
const MOST_CASES = 2;
/** All that a technique of no more than this cost shows at one time is marked before any of it is followed up. */
const PLAIN = 2;

export class Path {
  readonly steps: Deduction[] = [];
  readonly looks: Look[] = [];
  /** At their places in the puzzle as it is set. The deducer has its own, on the upright board. */
  readonly statements: Statements;
  private readonly sheet: ClueSheet;
  private readonly board: Board;
  private readonly allow: Allowance;
  private readonly upright: Upright;
  private readonly deducer: Deducer;
  private readonly ledger: Ledger;
  private readonly follower: Follower;
  private readonly uses: UseWriter;
  private readonly writer: StepWriter;
  private readonly citations = new Map<Deduction, Citation>();
  private readonly used = new Map<string, Technique>();
  /** By variable: the slot of the clue whose area it is about. */
  private readonly claimants: ReadonlyMap<number, number>;
  /** The literals that are told as part of a remark, and not by themselves. */
  private readonly covered: ReadonlySet<Literal>;
  /** What the puzzle shows by itself, with the slot of the clue that does. */
  private readonly given = new Map<Literal, number | undefined>();
  private mostUses = MOST_USES;
  private work: Generator<void> | undefined;
  private dearest = 0;

  constructor(sheet: ClueSheet, solution: Answer | undefined, allow: Allowance) {
    const { ruleSet } = sheet;
    const constraints = new Constraints();
    this.sheet = sheet;
    this.board = sheet.board();
    this.allow = allow;
    const upright = new Upright(sheet, solution);
    this.upright = upright;
    const options = { provenance: constraints, keepsReasons: true };
    this.deducer = new Deducer(ruleSet, upright.board, upright.solution, allow, options);
    const statements = upright.shownStatements(this.deducer.statements);
    this.statements = statements;
    this.writer = new StepWriter(sheet, statements);
    this.claimants = new Map(constraints.claims.map(({ literal, clue }) => [literal >> 1, upright.shownSlot(clue)]));
    this.covered = new Set(constraints.remarks.flatMap(({ standsFor = [] }) => standsFor));
    this.findGivens();
    this.ledger = new Ledger(constraints, {
      techniqueOf: (constraint, literal, ledger) =>
        techniqueOf({ constraint, source: constraint.source }, literal, this.deducer.statements, ruleSet, (other) =>
          ledger.knows(other),
        ),
      isUnwritten: (ready) => this.isUnwritten(ready),
    });
    for (const literal of this.given.keys()) this.ledger.give(literal);
    const { ledger, claimants, given } = this;
    const writeAside = (ready: Ready): void => this.writeAside(ready);
    this.uses = new UseWriter({ sheet, upright, statements, constraints, ledger, claimants, given, writeAside });
    this.follower = new Follower(this.deducer, constraints, this.ledger);
    this.deducer.listener = this.follower;
  }

  get difficulty(): Difficulty {
    return gradeOfCost(this.dearest);
  }

  get score(): number {
    return scoreOf(this.looks);
  }

  /** Those that the steps so far use, the easiest first. */
  get techniques(): Technique[] {
    return [...this.used.values()].sort((one, other) => one.cost - other.cost);
  }

  /** Solves a unique puzzle, and yields between steps. */
  *follow(): Generator<void> {
    const { deducer, ledger, upright } = this;
    yield* this.tell();
    for (const { statement, cost } of climb(deducer, upright.solution)) {
      this.dearest = Math.max(this.dearest, cost);
      if (statement !== undefined) {
        const literal = deducer.statements.literalOf(statement);
        ledger.offer({ literal, technique: SEARCH, cost, sources: [], causes: [] });
      }
      yield* this.tell();
    }
    yield* this.tell();
  }

  /**
   * The next step from an unfinished answer, which is the same at each call. It has one use of its technique. Undefined if the
   * answer is full or leads straight to a broken rule, and without a solution also if no single what-if fails.
   */
  next(position: Answer): Deduction | undefined {
    if (!this.work && !this.begin(position)) return undefined;
    this.work ??= this.follow();
    const before = this.steps.length;
    // A position does not keep slight marks, so a step that makes only those would be given again and again.
    const adds = (step: Deduction): boolean =>
      this.citationOf(step).made.some((statement) => !this.statements.isSlight(statement));
    while (!this.steps.slice(before).some(adds) && !this.work.next().done);
    return this.steps.slice(before).find(adds);
  }

  citationOf(step: Deduction): Citation {
    return this.citations.get(step) as Citation;
  }

  /** What a step says, without its notes. */
  statementsOf(step: Deduction): Statement[] {
    return this.citationOf(step).made.flatMap((statement) => this.statements.read(statement) ?? []);
  }

  /** The unfinished answer that has the marks of these steps, and what the puzzle shows by itself. */
  answerAfter(steps: readonly Deduction[]): Answer {
    const { board, statements } = this;
    const { ruleSet } = this.sheet;
    const given = [...this.given.keys()].flatMap(
      (literal) => statements.read(statements.statementOf(literal) as number) ?? [],
    );
    const made = [...given, ...steps.flatMap((step) => this.statementsOf(step))];
    const filling: Filling = {};
    for (const layer of ruleSet.shown) {
      const values = Array.from({ length: layer.places.count(board) }, (_, index) => layer.settled(board, index));
      for (const { index, value } of made.filter((statement) => statement.layer === layer && statement.holds)) {
        for (const place of layer.span?.(index, board) ?? [index]) values[place] = value;
      }
      filling[layer.name] = values;
    }
    return ruleSet.answer(filling, board);
  }

  /** A given number, an island's clue, and a solid cell that nothing enters. */
  private findGivens(): void {
    const { statements, board, deducer } = this;
    const { trail } = deducer.formula.solver;
    const seeds = new Set(this.claimants.values());
    for (const literal of trail.literals.subarray(1, trail.size)) {
      const statement = statements.statementOf(literal);
      const { layer: facts, index = 0, holds } = (statement !== undefined && statements.read(statement)) || {};
      const layer = this.sheet.ruleSet.layers.find((other) => other === facts);
      if (!layer || !holds) continue;
      const isInCell = layer.places.site === 'cell';
      // An island's clue shows that its cell is not shaded, but not what number it holds.
      const isSeed = isInCell && seeds.has(index) && layer.blank !== undefined;
      if (isSeed || layer.settled(board, index) !== undefined)
        this.given.set(literal, isInCell && !board.isSolid(index) ? index : undefined);
    }
  }

  private begin(position: Answer): boolean {
    const { deducer, statements } = this;
    const { trail } = deducer.formula.solver;
    this.mostUses = 1;
    this.requireOnCourse();
    for (let mark = 0; mark < statements.notesFrom; mark++) {
      const fact = statements.factIn(position, mark);
      if (fact === undefined) continue;
      const literal = statements.literalOf(2 * mark + Number(!fact));
      if (trail.value[literal] < 0) return false;
      if (trail.value[literal] === 0) trail.assign(literal, NO_REASON);
      this.ledger.give(literal);
    }
    deducer.isConsistent &&= deducer.formula.solver.deduce();
    return deducer.isConsistent;
  }

  private isUnwritten({ inference: { literal, sources }, lead }: Ready): boolean {
    const { statements } = this;
    const statement = statements.statementOf(literal);
    if (statement === undefined) return true;
    if (lead.technique === SEARCH) return false;
    if (statements.isQuiet(statement) || this.covered.has(literal)) return true;
    if (!rulesOut(statements, literal) || statement >> 1 >= statements.notesFrom) return false;
    // Nobody crosses out the sides that a line rules out, or notes that a cell on the loop holds nothing else.
    const isOnSide = statements.sideOf(statement >> 1) !== undefined;
    return isOnSide ? sources.length === 1 && lead.cost === 0 : this.isDerived(sources[0]);
  }

  private isDerived(source: Source | undefined): boolean {
    const { derives } = this.sheet.ruleSet.rules[source?.rule ?? -1] ?? {};
    return derives !== undefined && !derives.hidden && source?.technique === undefined;
  }

  /** Tells all that the deducer has found so far, the easiest first. */
  private *tell(): Generator<void> {
    const { ledger } = this;
    this.requireOnCourse();
    this.follower.catchUp();
    for (let ready = ledger.next(); ready.length > 0; ready = ledger.next()) {
      const cheapest = ready.reduce((least, { lead }) => (lead.cost < least.cost ? lead : least), ready[0].lead);
      const alike = ready.filter(({ lead }) => lead.technique === cheapest.technique && lead.cost === cheapest.cost);
      const groups = isDear(cheapest) ? this.shortestFirst(this.byUse(alike)) : this.byUse(alike);
      const isPlain = cheapest.cost <= PLAIN;
      const causes = Math.min(...alike.map(({ lead }) => lead.causes.length));
      this.looks.push({ cost: cheapest.cost, causes, open: this.countOpen() });
      do {
        this.take(groups, cheapest.cost <= DEAREST.easy ? this.mostUses : 1);
        yield;
      } while (isPlain && this.mostUses > 1 && groups.length > 0);
    }
  }

  private requireOnCourse(): void {
    const { board, solution } = this.upright;
    if (solution && hasStrayed(this.deducer, solution))
      throw wrongTechnique(this.sheet.ruleSet, board, solution, this.allow);
  }

  private countOpen(): number {
    const { ledger } = this;
    const { statements } = this.deducer;
    const cells = new Set<number>();
    for (let mark = 0; mark < statements.notesFrom; mark++) {
      const literal = statements.literals[mark];
      if (!ledger.knows(literal) && !ledger.knows(literal ^ 1)) cells.add(statements.cellOf(mark));
    }
    return cells.size;
  }

  /** Each literal once, with those that one use of a technique gives together, in the upright board's reading order. */
  private byUse(ready: readonly Ready[]): Ready[][] {
    const groups = new Map<unknown, Ready[]>();
    const seen = new Set<Literal>();
    for (const item of ready) {
      const { lead, inference } = item;
      if (seen.has(inference.literal)) continue;
      seen.add(inference.literal);
      const isCount = lead.technique === COUNT_REACHED || lead.technique === JUST_ENOUGH;
      const isShared = lead.sources.length === 1 && (isCount || lead.sources[0].clues?.length);
      const key = lead.use ?? (isShared ? lead.sources[0] : lead);
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    const cellOf = ([{ inference }]: readonly Ready[]): number =>
      this.deducer.statements.cellOfLiteral(inference.literal) ?? 0;
    return [...groups.values()].sort((one, other) => cellOf(one) - cellOf(other));
  }

  /** Those come first that need the fewest candidates struck out beforehand. */
  private shortestFirst(groups: readonly Ready[][]): Ready[][] {
    return groups
      .map((group) => ({ group, count: this.ledger.countDear(group[0].inference) }))
      .sort((one, other) => one.count - other.count)
      .map(({ group }) => group);
  }

  /** Makes a step of the first few of these that still add something. */
  private take(groups: Ready[][], most: number): void {
    const uses: Use[] = [];
    while (groups.length > 0 && uses.length < most) {
      // The routine after an earlier step may have made one go without saying.
      const use = this.uses.write(
        (groups.shift() as Ready[]).filter(({ inference }) => !this.ledger.knows(inference.literal)),
      );
      if (!use) continue;
      // A what-if is told by itself.
      if (uses.length > 0 && this.techniqueOfUse(use) !== this.techniqueOfUse(uses[0])) this.add(uses.splice(0), []);
      uses.push(use);
      if (this.techniqueOfUse(use) === WHAT_IF) break;
    }
    if (uses.length === 0) return;
    const routine: Use[] = [];
    for (let isDone = false; !isDone; ) {
      const groupsOfRoutine = this.byUse(this.ledger.next(0).filter(({ lead }) => lead.cost === 0));
      routine.push(...groupsOfRoutine.flatMap((group) => this.uses.write(group) ?? []));
      isDone = groupsOfRoutine.length === 0;
    }
    this.add(uses, routine);
  }

  private techniqueOfUse({ lead, subjects, named }: Use): Technique {
    if (named) return named;
    // What is routine after a mark is a step like any other where the puzzle itself starts it.
    if (lead.technique === ROUTINE) return DIRECT_RULE;
    if (lead.technique !== WHAT_IF || lead.cost > DEAREST.easy) return lead.technique;
    const count = new Set(
      subjects.flatMap(({ clues, region, line, idea }): unknown => clues ?? [region ?? line ?? idea]),
    ).size;
    return count > 0 && count <= MOST_CASES ? CASE_ANALYSIS : WHAT_IF;
  }

  /** A step that only strikes out a possibility. */
  private writeAside(ready: Ready): void {
    const use = this.uses.write(this.ledger.sameUse(ready));
    if (!use) return;
    this.looks.push({ cost: ready.inference.cost, causes: ready.inference.causes.length, open: this.countOpen() });
    this.add([use], []);
  }

  private add(uses: readonly Use[], routine: readonly Use[]): void {
    const technique = this.techniqueOfUse(uses[0]);
    const cellOf = ({ made }: Use): number => this.statements.cellOf(made[0] >> 1);
    const inOrder = uses.toSorted((one, other) => cellOf(one) - cellOf(other));
    const step: Step = { technique, cost: Math.max(...uses.map(({ lead }) => lead.cost)), uses: inOrder, routine };
    const citation = this.writer.cite(step);
    const deduction = this.writer.write(step, citation);
    this.steps.push(deduction);
    this.citations.set(deduction, citation);
    this.used.set(technique.name, technique);
  }
}

// A solving path in words.
import type { Allowance } from '../../base/budget.ts';
import { formatPoint, type Point } from '../../base/grid.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { listed } from '../../base/words.ts';
import type { Literal } from '../../sat/literal.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { nameLine } from '../core/places.ts';
import type { Filling } from '../core/rule-set.ts';
import type { Predicate } from '../core/value.ts';
import type { Statement, StatementData } from '../solve/statements.ts';
import { Deducer, REACH } from './deducer.ts';
import { climb, type Grade, gradeOf } from './grade.ts';
import { RecordedProvenance, type Source } from './recorded-provenance.ts';

/** One deduction, as plain data. */
export interface Deduction {
  /** `easy` is a direct deduction, `medium` a short what-if, `hard` a long one, and `extreme` needs a search. */
  readonly grade: Grade;
  readonly text: string;
  /** The sentences of the rules that it uses. */
  readonly rules: readonly string[];
  /** The cells of the clues and regions that it uses. */
  readonly clues: readonly Point[];
  /** The cells that it marks, or marks between. */
  readonly cells: readonly Point[];
  readonly marks: readonly StatementData[];
}

const MOST_MARKS_A_STEP = 8;
const MOST_NAMED = 6;
/** How far back the unwritten facts behind a mark are followed to their clues. */
const DEEPEST_TRACE = 3;

const isAboutSomething = ({ clues, region, line }: Source): boolean => Boolean(clues ?? region ?? line);

interface Finding {
  readonly made: number[];
  readonly sources: readonly Source[];
}

/** Follows a deducer, and tells each of its steps. */
export class Path {
  steps: Deduction[] = [];
  /** The statements that no step tells, since the puzzle shows them. */
  private readonly given: number[] = [];
  private readonly deducer: Deducer;
  private readonly sheet: ClueSheet;
  private readonly board: Board;
  private readonly provenance: RecordedProvenance;
  /** By literal. */
  private readonly statementOf = new Map<Literal, number>();
  private readonly madeBy = new Map<Deduction, readonly number[]>();
  private readonly sourcesOf = new Map<Deduction, readonly Source[]>();
  private readonly claimants = new Map<number, number>();
  private readonly seeds: ReadonlySet<number>;
  /** The literals that are told as part of a remark, and not by themselves. */
  private readonly covered: ReadonlySet<Literal>;
  private readonly conclusions = new Map<Deduction, number>();
  /** The trail has been told up to here. */
  private told = 1;

  constructor(sheet: ClueSheet, solution: Answer | undefined, allow: Allowance) {
    const { ruleSet } = sheet;
    this.sheet = sheet;
    this.provenance = new RecordedProvenance(ruleSet.rules);
    this.board = sheet.board();
    this.deducer = new Deducer(ruleSet, this.board, solution, allow, {
      provenance: this.provenance,
      keepsReasons: true,
    });
    this.deducer.statements.literals.forEach((literal, mark) => {
      if (literal > 1) this.statementOf.set(literal, 2 * mark).set(literal ^ 1, 2 * mark + 1);
    });
    for (const { literal, clue } of this.provenance.claims) this.claimants.set(literal >> 1, clue);
    this.seeds = new Set(this.claimants.values());
    this.covered = new Set(this.provenance.remarks.flatMap(({ standsFor = [] }) => standsFor));
    this.deducer.onRefuted = (statement, length) => this.tellWhatIf(statement, length);
  }

  /** Solves a unique puzzle, and yields between steps. */
  *follow(solution: Answer): Generator<void> {
    for (const { grade, statement } of climb(this.deducer, solution)) {
      this.tellDirect();
      if (grade === 'extreme') {
        const text = `No single what-if fails here, but a search shows that ${this.phrase([statement])}.`;
        this.add(grade, text, { made: [statement], sources: [] });
      }
      yield;
    }
    this.tellDirect();
    const needless = this.deducer.needless();
    this.steps = this.steps.filter((step) => !needless.has(this.conclusions.get(step) ?? -1));
  }

  /**
   * The easiest deduction that adds to an unfinished answer. Undefined if the answer is full, if it leads straight to a
   * broken rule, or if no single what-if fails.
   */
  next(position: Answer): Deduction | undefined {
    const { deducer, steps } = this;
    const { statements } = deducer;
    const { trail } = deducer.formula.solver;
    const known = new Set<number>();
    for (let mark = 0; mark < statements.notesFrom; mark++) {
      const fact = statements.factIn(position, mark);
      if (fact === undefined) continue;
      const statement = 2 * mark + Number(!fact);
      const literal = statements.literalOf(statement);
      known.add(statement);
      // All are set before any is followed up, so that what follows is told from the position as it stands.
      if (trail.value[literal] === 0) trail.assign(literal, NO_REASON);
      else if (trail.value[literal] < 0) return undefined;
    }
    deducer.isConsistent &&= deducer.formula.solver.deduce();
    if (!deducer.isConsistent) return undefined;
    const before = steps.length;
    // A position does not keep slight marks, so a step that makes only those would be given again and again.
    const adds = (step: Deduction): boolean =>
      (this.madeBy.get(step) ?? []).some((statement) => !statements.isSlight(statement) && !known.has(statement));
    for (;;) {
      this.tellDirect(known);
      const step = steps.slice(before).find(adds);
      if (step || !deducer.isConsistent) return step;
      if (!deducer.sweep(0, true) && deducer.refuteShortest(REACH.hard) === undefined) return undefined;
    }
  }

  /** What a step says, without its notes. */
  statementsOf(step: Deduction): Statement[] {
    return (this.madeBy.get(step) ?? []).flatMap((statement) => this.deducer.statements.read(statement) ?? []);
  }

  /** The slots of the clues that a step uses. */
  cluesOf(step: Deduction): number[] {
    return (this.sourcesOf.get(step) ?? []).flatMap(({ clues = [] }) => clues);
  }

  /** The unfinished answer that has the marks of these steps, and what the puzzle shows by itself. */
  answerAfter(steps: readonly Deduction[]): Answer {
    const { board, deducer } = this;
    const { ruleSet } = this.sheet;
    const given = this.given.flatMap((statement) => deducer.statements.read(statement) ?? []);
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

  /** Tells the marks that have followed with no what-if since the last step. */
  private tellDirect(known?: ReadonlySet<number>): void {
    const { statements, formula } = this.deducer;
    const { trail } = formula.solver;
    const findings: (Finding & { readonly reason: string })[] = [];
    for (const end = trail.sizeAt(1); this.told < end; this.told++) {
      const literal = trail.literals[this.told];
      const statement = this.statementOf.get(literal);
      if (statement === undefined || known?.has(statement) || this.covered.has(literal)) continue;
      if (this.isGiven(statement)) {
        this.given.push(statement);
        continue;
      }
      if (trail.level[literal >> 1] > 0 && trail.reason[literal >> 1] === NO_REASON) continue;
      const [source, causes] = this.origin(literal);
      if (statements.isQuiet(statement) && (!statements.follows(statement >> 1) || source.rule.owns)) continue;
      // That a cell on the loop holds nothing else goes without saying.
      if (source.rule.derives && !source.rule.derives.hidden && (statements.isQuiet(statement) || statement & 1))
        continue;
      const sources = this.traced(source, [literal], causes);
      const reason = `${this.nameClues(sources)} ${this.nameRules(sources)}`;
      const last = findings.at(-1);
      if (last?.reason === reason && last.made.length < MOST_MARKS_A_STEP) last.made.push(statement);
      else findings.push({ made: [statement], sources, reason });
    }
    for (const finding of findings) {
      const by = listed([...this.nameClues(finding.sources), this.nameRules(finding.sources)]);
      this.add('easy', `By ${by}, ${this.phrase(finding.made)}.`, finding);
    }
  }

  private tellWhatIf(statement: number, length: number): void {
    const { deducer, provenance } = this;
    const { conflict, position } = deducer.formula.solver.trail;
    const clashing = Array.from(conflict.items.subarray(0, conflict.size));
    const broken = this.traced(provenance.broken(clashing), [], clashing, 1);
    const chain = deducer.chain().sort((one, other) => position[one >> 1] - position[other >> 1]);
    const used = chain.map((literal) => this.origin(literal)[0]);
    this.tellDirect();
    const forced = chain
      .flatMap((literal) => this.statementOf.get(literal) ?? [])
      .filter((consequence) => !deducer.statements.isQuiet(consequence));
    const rest = forced.length - REACH.medium;
    const more = rest > 0 ? `, and after ${rest} more ${rest === 1 ? 'mark' : 'marks'}` : ', and';
    const helpers = this.nameClues(used).filter((name) => !this.nameClues(broken).includes(name));
    const by = helpers.length > 0 ? ` (with ${listed(helpers)})` : '';
    const then = forced.length > 0 ? `${this.phrase(forced.slice(0, REACH.medium))}${by}${more} ` : '';
    const clues = this.nameClues(broken);
    const rules = this.nameRules(broken);
    const verb = new Set(broken.map(({ rule }) => rule)).size > 1 ? 'clash' : 'fails';
    const end = `${rules} ${verb}${clues.length > 0 ? ` for ${listed(clues)}` : ''}`;
    const [subject, { one }] = deducer.statements.inWords(statement ^ 1, true);
    const text = `${subject} ${one}, or else ${then}${end}.`;
    this.add(gradeOf(length), text, { made: [statement ^ 1], sources: [...broken, ...used] });
    this.conclusions.set(this.steps[this.steps.length - 1], statement ^ 1);
  }

  /** Whether the puzzle shows this already: a given number, an island's clue, or a solid cell that nothing enters. */
  private isGiven(statement: number): boolean {
    const { statements } = this.deducer;
    const { layer, index } = statements.read(statement) ?? {};
    if (!layer || index === undefined) return false;
    const isInCell = layer.places.site === 'cell';
    if (isInCell && this.board.isSolid(index)) return true;
    const whole = this.sheet.ruleSet.layers.find((other) => other === layer);
    // An island's clue shows that its cell is not shaded, but not what number it holds.
    if (isInCell && this.seeds.has(index) && whole?.blank !== undefined) return true;
    return whole?.settled(this.board, index) !== undefined;
  }

  private origin(literal: Literal): [Source, Literal[]] {
    const { solver } = this.deducer.formula;
    const early = solver.trail.level[literal >> 1] === 0 && this.provenance.early(literal);
    if (early) return early;
    const stack = new IntegerStack();
    if (solver.trail.level[literal >> 1] > 0) solver.addCauses(literal, stack);
    const causes = Array.from(stack.items.subarray(0, stack.size));
    return [this.provenance.behind(literal, causes), causes];
  }

  /** A source, and those behind the causes that were never told. */
  private traced(
    first: Source,
    effects: readonly Literal[],
    causes: readonly Literal[],
    deepest = DEEPEST_TRACE,
  ): Source[] {
    const { statements, formula } = this.deducer;
    const { level, reason } = formula.solver.trail;
    const sources = [first];
    const seen = new Set(effects);
    let front = causes;
    for (let depth = 0; depth < deepest; depth++) {
      front = front.flatMap((literal) => {
        if (literal <= 1 || seen.has(literal)) return [];
        seen.add(literal);
        const statement = this.statementOf.get(literal);
        const claimant = this.claimants.get(literal >> 1);
        if (claimant !== undefined && (depth === 0 || (literal & 1) === 0))
          sources.push({ rule: first.rule, clues: [claimant] });
        if (level[literal >> 1] > 0 && reason[literal >> 1] === NO_REASON) return [];
        if (statement !== undefined && !statements.isQuiet(statement) && !this.isGiven(statement)) return [];
        const [source, earlier] = this.origin(literal);
        const isCovered = (known: Source): boolean => isAboutSomething(known) && (!known.clues || depth > 0);
        if (isAboutSomething(source) && !sources.some(isCovered)) sources.push(source);
        return isAboutSomething(source) || claimant !== undefined ? [] : earlier;
      });
    }
    return sources;
  }

  private nameClues(sources: readonly Source[]): string[] {
    const name = (cell: number): string => formatPoint(this.sheet.point(cell));
    const { slots, texts } = this.sheet;
    const names = sources.flatMap(({ clues = [], region, line, idea }) => {
      if (region) return `the region at ${name(region[0])}`;
      if (line) return nameLine(this.board, line);
      return idea ?? clues.map((slot) => slots.nameClue(slot, texts.clues[slot]));
    });
    const all = [...new Set(names)];
    return all.length > MOST_NAMED
      ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more clues`]
      : all;
  }

  /** The words of the rules behind a step. */
  private quoteRules(sources: readonly Source[]): string[] {
    return [...new Set(sources.map(({ rule }) => rule))].map((rule) => this.sheet.wording.quote(rule));
  }

  private nameRules(sources: readonly Source[]): string {
    const numbers = this.quoteRules(sources).map((says) => this.sheet.wording.all.indexOf(says) + 1);
    return `${numbers.length > 1 ? 'rules' : 'rule'} ${listed(numbers.sort((one, other) => one - other).map(String))}`;
  }

  /** Statements in order, with those that say the same of their subjects run together. */
  private phrase(statements: readonly number[]): string {
    const groups: [subjects: string[], predicate: Predicate][] = [];
    for (const statement of statements) {
      const [subject, predicate] = this.deducer.statements.inWords(statement);
      const last = groups.at(-1);
      if (last?.[1].one === predicate.one) last[0].push(subject);
      else groups.push([[subject], predicate]);
    }
    return groups
      .map(([subjects, { one, many }]) => `${listed(subjects)} ${subjects.length > 1 ? many : one}`)
      .join(', ');
  }

  private add(grade: Grade, text: string, { made: told, sources }: Finding): void {
    const { statements } = this.deducer;
    const { slots } = this.sheet;
    const points = (cells: readonly number[]): Point[] => [...new Set(cells)].map((cell) => this.sheet.point(cell));
    const cellsOf = ({ clues = [], region, line }: Source): readonly number[] =>
      region ?? line ?? clues.map((slot) => slots.cellOf(slot));
    const made = told.flatMap((statement) => {
      const parts = statements.standsFor(statement).flatMap((literal) => this.statementOf.get(literal) ?? []);
      return parts.length > 0 ? parts : statement;
    });
    const step = {
      grade,
      text,
      rules: this.quoteRules(sources),
      clues: points(sources.flatMap(cellsOf)),
      cells: points(made.flatMap((statement) => statements.cellsOf(statement))),
      marks: made.map((statement) => statements.asData(statement)),
    };
    this.steps.push(step);
    this.madeBy.set(step, made);
    this.sourcesOf.set(step, sources);
  }
}

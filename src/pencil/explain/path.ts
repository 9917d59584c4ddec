// A solving path in words.
import type { Allowance } from '../../base/budget.ts';
import { formatPoint, type Point } from '../../base/grid.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { listed } from '../../base/words.ts';
import type { Literal } from '../../sat/literal.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Sheet } from '../core/sheet.ts';
import type { Mark } from '../solve/marks.ts';
import { Deducer, REACH } from './deducer.ts';
import { climb, type Grade, gradeOf } from './grade.ts';
import { Ledger, type Source } from './ledger.ts';

/** One deduction, as plain data. */
export interface Step {
  /** `easy` is a direct deduction, `medium` a short what-if, `hard` a long one, and `extreme` needs a search. */
  readonly grade: Grade;
  readonly text: string;
  /** The sentences of the rules that it uses. */
  readonly rules: readonly string[];
  /** The cells of the clues and regions that it uses. */
  readonly clues: readonly Point[];
  /** The cells that it marks, or marks between. */
  readonly cells: readonly Point[];
  readonly marks: readonly Mark[];
}

const MOST_MARKS_A_STEP = 8;
const MOST_NAMED = 6;
/** How far back the unwritten facts behind a mark are followed to their clues. */
const DEEPEST_TRACE = 3;
const PLURALS: Readonly<Record<string, string>> = { is: 'are', 'has a bulb': 'have bulbs', has: 'have' };

interface Finding {
  readonly statements: number[];
  readonly sources: readonly Source[];
}

/** Follows a deducer, and tells each of its steps. */
export class Path {
  steps: Step[] = [];
  /** The marks that no step tells, since the puzzle shows them. */
  readonly given: Mark[] = [];
  private readonly deducer: Deducer;
  private readonly sheet: Sheet;
  private readonly board: Board;
  private readonly ledger: Ledger;
  /** By literal. */
  private readonly statements = new Map<Literal, number>();
  private readonly claimants = new Map<number, number>();
  private readonly seeds: ReadonlySet<number>;
  private readonly conclusions = new Map<Step, number>();
  /** The trail has been told up to here. */
  private told = 1;

  constructor(sheet: Sheet, solution: Answer | undefined, allow: Allowance) {
    const { ruleSet } = sheet;
    this.sheet = sheet;
    this.ledger = new Ledger(ruleSet.rules.find(({ founds }) => founds) ?? ruleSet.rules[0]);
    this.board = sheet.board(sheet.texts, this.ledger.Board);
    this.deducer = new Deducer(ruleSet, this.board, solution, allow, this.ledger);
    this.deducer.marks.literals.forEach((literal, mark) => {
      if (literal > 1) this.statements.set(literal, 2 * mark).set(literal ^ 1, 2 * mark + 1);
    });
    const { claims } = this.ledger;
    for (let index = 0; index < claims.length; index += 3) this.claimants.set(claims[index] >> 1, claims[index + 2]);
    this.seeds = new Set(this.claimants.values());
    this.deducer.onRefuted = (statement, length) => this.tellWhatIf(statement, length);
  }

  /** Solves a unique puzzle, and yields between steps. */
  *follow(solution: Answer): Generator<void> {
    for (const { grade, statement } of climb(this.deducer, solution)) {
      this.tellDirect();
      if (grade === 'extreme') {
        const text = `No single what-if fails here, but a search shows that ${this.phrase([statement])}.`;
        this.add(grade, text, { statements: [statement], sources: [] });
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
  next(position: Answer): Step | undefined {
    const { deducer, steps } = this;
    const { marks } = deducer;
    const { trail } = deducer.model.solver;
    const known = new Set<number>();
    for (let mark = 0; mark < marks.notesFrom; mark++) {
      const fact = marks.factIn(position, mark);
      if (fact === undefined) continue;
      const statement = 2 * mark + Number(!fact);
      const literal = marks.literalOf(statement);
      known.add(statement);
      // All are set before any is followed up, so that what follows is told from the position as it stands.
      if (trail.value[literal] === 0) trail.assign(literal, NO_REASON);
      else if (trail.value[literal] < 0) return undefined;
    }
    deducer.isConsistent &&= deducer.model.solver.deduce();
    if (!deducer.isConsistent) return undefined;
    const before = steps.length;
    // A position does not keep slight marks, so a step that makes only those would be given again and again.
    const adds = ({ marks: made }: Step): boolean =>
      made.some(({ kind, holds }) => kind !== 'visit' && kind !== 'note' && (holds || kind !== 'number'));
    for (;;) {
      this.tellDirect(known);
      const step = steps.slice(before).find(adds);
      if (step || !deducer.isConsistent) return step;
      if (!deducer.sweep(0, true) && deducer.refuteShortest(REACH.hard) === undefined) return undefined;
    }
  }

  /** Tells the marks that have followed with no what-if since the last step. */
  private tellDirect(known?: ReadonlySet<number>): void {
    const { marks, model } = this.deducer;
    const { trail } = model.solver;
    const findings: (Finding & { readonly reason: string })[] = [];
    for (const end = trail.sizeAt(1); this.told < end; this.told++) {
      const literal = trail.literals[this.told];
      const statement = this.statements.get(literal);
      if (statement === undefined || known?.has(statement)) continue;
      if (this.isGiven(statement)) {
        this.given.push(marks.asData(statement));
        continue;
      }
      if (trail.level[literal >> 1] > 0 && trail.reason[literal >> 1] === NO_REASON) continue;
      const [source, causes] = this.origin(literal);
      if (marks.isQuiet(statement) && (marks.kindOf(statement >> 1) !== 'visit' || source.rule.founds)) continue;
      // That a cell on the loop holds nothing else goes without saying.
      if (source.rule.derives && !source.rule.derives.hidden && (marks.isQuiet(statement) || statement & 1)) continue;
      const sources = this.traced(source, [literal], causes);
      const reason = `${this.nameClues(sources)} ${this.nameRules(sources)}`;
      const last = findings.at(-1);
      if (last?.reason === reason && last.statements.length < MOST_MARKS_A_STEP) last.statements.push(statement);
      else findings.push({ statements: [statement], sources, reason });
    }
    for (const finding of findings) {
      const by = listed([...this.nameClues(finding.sources), this.nameRules(finding.sources)]);
      this.add('easy', `By ${by}, ${this.phrase(finding.statements)}.`, finding);
    }
  }

  private tellWhatIf(statement: number, length: number): void {
    const { deducer, ledger } = this;
    const { conflict, position } = deducer.model.solver.trail;
    const clashing = Array.from(conflict.items.subarray(0, conflict.size));
    const broken = this.traced(ledger.broken(clashing), [], clashing, 1);
    const chain = deducer.chain().sort((one, other) => position[one >> 1] - position[other >> 1]);
    const used = chain.map((literal) => this.origin(literal)[0]);
    this.tellDirect();
    const forced = chain
      .flatMap((literal) => this.statements.get(literal) ?? [])
      .filter((own) => !deducer.marks.isQuiet(own));
    const rest = forced.length - REACH.medium;
    const more = rest > 0 ? `, and after ${rest} more ${rest === 1 ? 'mark' : 'marks'}` : ', and';
    const helpers = this.nameClues(used).filter((name) => !this.nameClues(broken).includes(name));
    const by = helpers.length > 0 ? ` (with ${listed(helpers)})` : '';
    const then = forced.length > 0 ? `${this.phrase(forced.slice(0, REACH.medium))}${by}${more} ` : '';
    const clues = this.nameClues(broken);
    const rules = this.nameRules(broken);
    const end = clues.length > 0 ? `${rules} fails for ${listed(clues)}` : `${rules} fails`;
    const claim = this.phrase([statement ^ 1]);
    const opening = /^r\d/.test(claim) ? claim : claim[0].toUpperCase() + claim.slice(1);
    const text = `${opening}, or else ${then}${end.replace(/^(rules .*) fails/, '$1 clash')}.`;
    this.add(gradeOf(length), text, { statements: [statement ^ 1], sources: [...broken, ...used] });
    this.conclusions.set(this.steps[this.steps.length - 1], statement ^ 1);
  }

  /** Whether the puzzle shows this already: a given number, an island's clue, or a solid cell that nothing enters. */
  private isGiven(statement: number): boolean {
    const { marks } = this.deducer;
    const kind = marks.kindOf(statement >> 1);
    const cells = marks.cellsOf(statement);
    if (kind === 'number')
      return this.sheet.read(this.sheet.texts.grid[cells[0]]).some(([token, clue]) => token.given?.(clue));
    if (kind === 'shaded' && this.seeds.has(cells[0])) return true;
    return this.sheet.ruleSet.loopOn === 'cells' && cells.some((cell) => this.board.isSolid(cell));
  }

  private origin(literal: Literal): [Source, Literal[]] {
    const { solver } = this.deducer.model;
    const early = solver.trail.level[literal >> 1] === 0 && this.ledger.early(literal);
    if (early) return early;
    const stack = new IntegerStack();
    if (solver.trail.level[literal >> 1] > 0) solver.addCauses(literal, stack);
    const causes = Array.from(stack.items.subarray(0, stack.size));
    return [this.ledger.behind(literal, causes), causes];
  }

  /** A source, and those behind the causes that were never told. */
  private traced(
    first: Source,
    effects: readonly Literal[],
    causes: readonly Literal[],
    deepest = DEEPEST_TRACE,
  ): Source[] {
    const { marks, model } = this.deducer;
    const { level, reason } = model.solver.trail;
    const sources = [first];
    const seen = new Set(effects);
    let front = causes;
    for (let depth = 0; depth < deepest; depth++) {
      front = front.flatMap((literal) => {
        if (literal <= 1 || seen.has(literal)) return [];
        seen.add(literal);
        const statement = this.statements.get(literal);
        const claimant = this.claimants.get(literal >> 1);
        if (claimant !== undefined && (depth === 0 || (literal & 1) === 0))
          sources.push({ rule: first.rule, cells: [claimant] });
        if (level[literal >> 1] > 0 && reason[literal >> 1] === NO_REASON) return [];
        if (statement !== undefined && !marks.isQuiet(statement) && !this.isGiven(statement)) return [];
        const [source, earlier] = this.origin(literal);
        if (source.cells.length > 0 && !sources.some(({ shape, cells }) => cells.length > 0 && (shape || depth > 0)))
          sources.push(source);
        return source.cells.length > 0 || claimant !== undefined ? [] : earlier;
      });
    }
    return sources;
  }

  private nameClues(sources: readonly Source[]): string[] {
    const name = (cell: number): string => formatPoint(this.sheet.point(cell));
    const names = sources.flatMap(({ cells, shape }) => {
      if (cells.length === 0) return shape ?? [];
      if (shape?.endsWith('from')) return `${shape} ${name(cells[0])} to ${name(cells[cells.length - 1])}`;
      return shape
        ? `${shape} ${name(cells[0])}`
        : cells.map((cell) => `the ${this.sheet.texts.grid[cell]} at ${name(cell)}`);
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
    const groups: [subjects: string[], predicate: string][] = [];
    for (const statement of statements) {
      const [subject, predicate] = this.deducer.marks.inWords(statement);
      const last = groups.at(-1);
      if (last?.[1] === predicate) last[0].push(subject);
      else groups.push([[subject], predicate]);
    }
    const plural = (predicate: string): string => predicate.replace(/^(is|has a bulb|has)\b/, (verb) => PLURALS[verb]);
    return groups
      .map(([subjects, predicate]) => `${listed(subjects)} ${subjects.length > 1 ? plural(predicate) : predicate}`)
      .join(', ');
  }

  private add(grade: Grade, text: string, { statements, sources }: Finding): void {
    const { marks } = this.deducer;
    const points = (cells: readonly number[]): Point[] => [...new Set(cells)].map((cell) => this.sheet.point(cell));
    this.steps.push({
      grade,
      text,
      rules: this.quoteRules(sources),
      clues: points(sources.flatMap(({ cells }) => cells)),
      cells: points(statements.flatMap((statement) => marks.cellsOf(statement))),
      marks: statements.map((statement) => marks.asData(statement)),
    });
  }
}

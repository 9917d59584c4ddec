// The steps of a solving path, from the inferences that they are made of.
import { formatPoint, type Point } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import type { Difficulty } from '../../core/making.ts';
import { capitalised } from '../../core/says.ts';
import { type Literal, not } from '../../sat/literal.ts';
import { HIDDEN_SINGLE } from '../core/basic-techniques.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Source } from '../core/provenance.ts';
import { DEAREST, gradeOfCost, type Technique } from '../core/technique.ts';
import type { StatementData, Statements } from '../solve/statements.ts';
import type { Why } from './constraints.ts';
import { SEARCH, WHAT_IF } from './grade.ts';
import type { Case, Inference } from './ledger.ts';
import { failureBy } from './naming.ts';
import { Phrases } from './phrases.ts';

/** One step of a solving path, as plain data. */
export interface Deduction {
  /** The name of a technique, `what-if` or `search`. */
  readonly technique: string;
  /** Of a what-if: the number of places that it marks before it fails. */
  readonly depth?: number;
  readonly grade: Difficulty;
  readonly text: string;
  /** The sentences of the rules that it uses. */
  readonly rules: readonly string[];
  /** The cells of the clues, lines and regions that it uses. */
  readonly clues: readonly Point[];
  /** It rests on the clues as a whole too, as when none of them can reach a cell. */
  readonly allClues?: true;
  /** The earlier marks that it uses. */
  readonly restsOn: readonly StatementData[];
  /** The cells that it marks, or marks between. */
  readonly cells: readonly Point[];
  readonly marks: readonly StatementData[];
}

/** One use of a technique, traced back to what has been written down. */
export interface Use {
  readonly lead: Inference;
  /** Its technique, if that is not the lead's. */
  readonly named: Technique | undefined;
  /** What a what-if fails on. */
  readonly broken: Why | undefined;
  readonly cases: readonly Case[] | undefined;
  /** Statements. */
  readonly made: readonly number[];
  readonly premises: readonly number[];
  readonly sources: readonly Source[];
  /** Those of the sources that its sentence names. */
  readonly subjects: readonly Source[];
}

/** Some uses of one technique, and what follows from them as a matter of routine. */
export interface Step {
  readonly technique: Technique;
  readonly cost: number;
  readonly uses: readonly Use[];
  readonly routine: readonly Use[];
}

/** All that a step rests on and makes, in the terms of its formula. */
export interface Citation {
  readonly cost: number;
  readonly made: readonly number[];
  /** What it says that is no part of the answer. */
  readonly notes: readonly number[];
  readonly premises: readonly number[];
  /** By their places in the list. */
  readonly rules: readonly number[];
  readonly slots: readonly number[];
  /** The clues, regions and lines that its sentence names. */
  readonly subjects: readonly Source[];
  readonly needsAllClues: boolean;
}

/** A step that has no clue to name gives the marks that it rests on, if they are no more than this. */
const MOST_PREMISES = 8;

/** Two cases that are each other's opposite cover all the others, and so does one that refutes the conclusion's opposite. */
function withoutSpareCases(cases: readonly Case[], conclusion: Literal): readonly Case[] {
  const single = cases.filter(({ supposed }) => supposed.length === 1);
  const refuting = single.find(({ supposed, broken }) => broken && supposed[0] === not(conclusion));
  if (refuting) return [refuting];
  for (const one of single) {
    const other = single.find(({ supposed }) => supposed[0] === not(one.supposed[0]));
    if (other) return [one, other];
  }
  return cases;
}

const unique = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export class StepWriter {
  private readonly sheet: ClueSheet;
  private readonly statements: Statements;
  private readonly phrases: Phrases;

  constructor(sheet: ClueSheet, statements: Statements) {
    this.sheet = sheet;
    this.statements = statements;
    this.phrases = new Phrases(sheet, statements);
  }

  cite({ cost, uses, routine }: Step): Citation {
    const all = [...uses, ...routine];
    const sources = all.flatMap((use) => use.sources);
    const made = unique(all.flatMap((use) => use.made).flatMap((statement) => this.partsOf(statement)));
    const own = new Set([...made, ...all.flatMap((use) => use.made)]);
    return {
      cost,
      made,
      notes: [...own].filter((statement) => statement >> 1 >= this.statements.notesFrom),
      premises: unique(all.flatMap((use) => use.premises)).filter((statement) => !own.has(statement)),
      rules: this.rulesOf(all),
      slots: unique(sources.flatMap((source) => this.cluesOf(source))),
      subjects: uses.flatMap((use) => use.subjects),
      needsAllClues: sources.some((source) => this.needsAllClues(source)),
    };
  }

  write(step: Step, { made, premises, slots, needsAllClues }: Citation): Deduction {
    const { statements, sheet } = this;
    const { technique, cost, uses, routine } = step;
    const points = (cells: readonly number[]): Point[] => unique(cells).map((cell) => sheet.point(cell));
    const areas = uses.flatMap(({ subjects }) => subjects.flatMap(({ region, line }) => region ?? line ?? []));
    return {
      technique: technique.name,
      ...(technique === WHAT_IF && { depth: uses[0].lead.failure?.places ?? 0 }),
      grade: gradeOfCost(cost),
      text: this.textOf(step),
      rules: this.sentencesOf([...uses, ...routine]),
      clues: points([...slots.map((slot) => sheet.slots.cellOf(slot)), ...areas]),
      ...(needsAllClues && { allClues: true }),
      restsOn: premises.map((statement) => statements.asData(statement)),
      cells: points(made.flatMap((statement) => statements.cellsOf(statement))),
      marks: made.map((statement) => statements.asData(statement)),
    };
  }

  /** A note about a whole area is marked as its borders. */
  private partsOf(statement: number): number[] {
    const parts = this.statements
      .standsFor(statement)
      .flatMap((literal: Literal) => this.statements.statementOf(literal) ?? []);
    return parts.length > 0 ? parts : [statement];
  }

  /** What a rule states of a region or a line may rest on any of its clues there. */
  private cluesOf({ rule, clues, line, region }: Source): readonly number[] {
    const { slots, texts, ruleSet } = this.sheet;
    const isOwn = (cell: number): boolean =>
      slots
        .readings(cell, texts.clues[cell])
        .some(([token]) => !token.given && ruleSet.rules[rule].tokens?.includes(token));
    return clues ?? (region ?? line ?? []).filter(isOwn);
  }

  /** A rule with clues that states something about none of them may have used any. */
  private needsAllClues({ rule, clues, line, region, technique, needsAllClues }: Source): boolean {
    const { ruleSet } = this.sheet;
    const { tokens = [] } = ruleSet.rules[rule];
    // Under a twist, what one number means depends on the others.
    if (needsAllClues || ruleSet.tokens.some(({ hides }) => hides)) return true;
    if (clues || line || region || (technique && ruleSet.layers.some((layer) => layer.hasCandidates))) return false;
    return tokens.length > 0;
  }

  private rulesOf(uses: readonly Use[]): number[] {
    return unique(uses.flatMap(({ sources }) => sources.flatMap(({ rule, leansOn }) => [rule, ...leansOn])));
  }

  private sentencesOf(uses: readonly Use[]): string[] {
    const { ruleSet, wording } = this.sheet;
    return unique(this.rulesOf(uses).map((rule) => wording.quote(ruleSet.rules[rule])));
  }

  private rulesInWords(uses: readonly Use[]): string {
    return this.phrases.rules(this.sentencesOf(uses));
  }

  private textOf({ technique, uses, routine }: Step): string {
    const after = this.withoutImplied(
      routine.flatMap(({ made }) => made),
      uses,
    );
    const then = after.length > 0 ? ` Then ${this.phrases.marks(after)} (${this.rulesInWords(routine)}).` : '';
    if (technique === SEARCH)
      return `No single what-if fails here, but a search shows that ${this.phrases.marks(uses[0].made)}.${then}`;
    if (technique === WHAT_IF && uses[0].broken) return this.whatIfInWords(uses[0], uses[0].broken) + then;
    if (uses[0].cases) return this.casesInWords(uses[0], uses[0].cases) + then;
    const parts = uses[0].broken ? this.analysesInWords(uses) : this.usesInWords(technique, uses);
    return `${capitalised(technique.name)} (${this.rulesInWords(uses)}): ${parts.join('; ')}.${then}`;
  }

  /** Nobody says that a cell is empty, and in the same breath that a line passes through it. */
  private withoutImplied(marks: readonly number[], uses: readonly Use[]): number[] {
    const { statements, sheet } = this;
    const isLine = (statement: number): boolean => {
      const { layer, value, holds } = statements.read(statement) ?? {};
      return layer?.places.site === 'side' && layer.places.points === 'cells' && holds === true && value === true;
    };
    const lines = [...marks, ...uses.flatMap(({ made }) => made)].filter(isLine);
    const passed = new Set(lines.flatMap((statement) => statements.cellsOf(statement)));
    return marks.filter((statement) => {
      const { layer, index = -1 } = statements.read(statement) ?? {};
      const isFill = sheet.ruleSet.shown.some((own) => own === layer && sheet.ruleSet.deriverOf(own));
      return !(isFill && layer?.places.site === 'cell' && passed.has(index));
    });
  }

  /** The clues come last, since a cell that follows a clue's own cell would read as one more of a list. */
  private usesInWords(technique: Technique, uses: readonly Use[]): string[] {
    const { phrases } = this;
    const bySubject = new Map<string, Use[]>();
    for (const use of uses) {
      const subjects = listed(phrases.origins(use.subjects));
      bySubject.set(subjects, [...(bySubject.get(subjects) ?? []), use]);
    }
    return [...bySubject].map(([subjects, own]) => {
      const near = own[0].subjects[0]?.clues?.[0];
      const made = own.flatMap((use) => use.made);
      const marks = phrases.marks(made, { near });
      if (technique === HIDDEN_SINGLE && own.every((use) => this.staysInside(use)))
        return `in ${subjects}, ${this.onlyPlaces(own)}`;
      if (subjects) return `${marks}, by ${subjects}`;
      const premises = unique(own.flatMap((use) => use.premises));
      const isTold = technique.cost > DEAREST.easy && premises.length > 0 && premises.length <= MOST_PREMISES;
      return isTold ? `${marks}, since ${phrases.marks(premises)}` : marks;
    });
  }

  /** Whether a use is about one region or line, and marks nothing outside it. */
  private staysInside({ subjects, made }: Use): boolean {
    const named = subjects.filter(({ isBackground }) => !isBackground);
    const [area, ...others] = unique(named.map(({ region, line }) => region ?? line));
    const cells = made.flatMap((statement) => this.statements.cellsOf(statement));
    return area !== undefined && others.length === 0 && cells.every((cell) => area.includes(cell));
  }

  private onlyPlaces(uses: readonly Use[]): string {
    const { statements } = this;
    const made = uses.flatMap((use) => use.made);
    return listed(made.map((own) => `only ${statements.inWords(own)[0]} can be ${statements.read(own)?.value}`));
  }

  /** The marks of a chain that a solver would write. */
  private told(chain: readonly Literal[]): number[] {
    const { statements } = this;
    return chain.flatMap((literal) => statements.statementOf(literal) ?? []).filter((own) => !statements.isQuiet(own));
  }

  /** Where a rule fails that is about no clue: the cells that most of the clashing marks are in or beside. */
  private placeOfFailure({ causes }: Why, chain: readonly Literal[]): string {
    const { statements, sheet } = this;
    const cellsOf = (literals: readonly Literal[]): number[] =>
      literals.flatMap((literal) => statements.statementOf(literal) ?? []).flatMap((own) => statements.cellsOf(own));
    const cells = cellsOf(causes);
    const countOf = (cell: number): number => cells.filter((other) => other === cell).length;
    const most = Math.max(...cells.map(countOf));
    const busiest = unique(cells).filter((cell) => countOf(cell) === most);
    const named = (own: readonly number[]): string => listed(own.map((cell) => formatPoint(sheet.point(cell))));
    if (busiest.length > 0 && busiest.length <= 4) return ` at ${named(busiest.sort((one, other) => one - other))}`;
    const last = cellsOf(chain).slice(-1);
    return last.length > 0 ? ` near ${named(last)}` : '';
  }

  /** `r1c2 is shaded, and rule 3 fails at the 2 at r1c1` */
  private failureInWords(supposed: readonly Literal[], chain: readonly Literal[], broken: Why): string {
    const { phrases, sheet } = this;
    const { source, propagator } = broken;
    const [subject] = phrases.origins([source]);
    const rule = phrases.rules([sheet.wording.quote(sheet.ruleSet.rules[source.rule])]);
    const forced = this.told(chain);
    const marks = forced.length > 0 ? `${phrases.marks(forced, { isChain: true })}, and ` : '';
    if (subject) return `${marks}${rule} fails at ${subject}`;
    const how = failureBy(propagator);
    return `${marks}${rule} fails${how ? `, as ${how}` : this.placeOfFailure(broken, [...supposed, ...chain])}`;
  }

  /** The clues, regions and lines of a use, but for those at which it fails. */
  private helpersOf({ subjects }: Use, failures: readonly (Why | undefined)[]): string {
    const named = failures.flatMap((why) => (why ? this.phrases.origins([why.source]).slice(0, 1) : []));
    const others = subjects.filter((source) => !this.phrases.origins([source]).every((name) => named.includes(name)));
    return listed(this.phrases.origins(others));
  }

  /** `rules 1 and 2, with the 3 at r1c1` */
  private groundsInWords(use: Use, failures: readonly (Why | undefined)[]): string {
    const helpers = this.helpersOf(use, failures);
    return this.rulesInWords([use]) + (helpers && `, with ${helpers}`);
  }

  /** Marks that have the same reason are told together. */
  private analysesInWords(uses: readonly Use[]): string[] {
    const { statements, phrases } = this;
    const byReason = new Map<string, number[]>();
    for (const use of uses) {
      const { literal, failure } = use.lead;
      const conclusion = statements.statementOf(literal) as number;
      const helpers = this.helpersOf(use, [use.broken]);
      const condition = use.made.every((own) => own === conclusion)
        ? 'otherwise'
        : `if ${phrases.marks([conclusion ^ 1])}, then`;
      const failing = use.broken
        ? ` (${condition} ${this.failureInWords([literal], failure?.chain ?? [], use.broken)})`
        : '';
      const reason = (helpers && `, by ${helpers}`) + failing;
      byReason.set(reason, [...(byReason.get(reason) ?? []), ...use.made]);
    }
    return [...byReason].map(([reason, made]) => phrases.marks(made) + reason);
  }

  private whatIfInWords(use: Use, broken: Why): string {
    const { statements, phrases } = this;
    const { literal, failure } = use.lead;
    const conclusion = statements.statementOf(literal) as number;
    const failing = this.failureInWords([literal], failure?.chain ?? [], broken);
    const result = phrases.marks(unique([conclusion, ...use.made]));
    return `What if ${phrases.marks([conclusion ^ 1])}? Then ${failing}. So ${result} (${this.groundsInWords(use, [broken])}).`;
  }

  private casesInWords(use: Use, all: readonly Case[]): string {
    const { statements, phrases } = this;
    const conclusion = statements.statementOf(use.lead.literal) as number;
    // That a cell with one number has no other goes without saying.
    const isEvident = ({ supposed, chain, broken }: Case): boolean =>
      !broken &&
      this.told(chain).length === 0 &&
      statements.sideOf(conclusion >> 1) === undefined &&
      supposed.every((literal) => statements.cellOfLiteral(literal) === statements.cellOf(conclusion >> 1));
    const covering = withoutSpareCases(all, use.lead.literal);
    const cases = covering.some(({ broken }) => broken) ? covering.filter((one) => !isEvident(one)) : covering;
    const leadingOn = (marks: readonly number[]): string =>
      (marks.length > 0 ? `${phrases.marks(marks, { isChain: true })}, and so ` : '') + phrases.marks([conclusion]);
    const sentences = cases.map(({ supposed, chain, broken }) => {
      const condition = phrases.marks(supposed.flatMap((literal) => statements.statementOf(literal) ?? []));
      const result = broken ? this.failureInWords(supposed, chain, broken) : leadingOn(this.told(chain));
      return `If ${condition}, then ${result}.`;
    });
    const result = phrases.marks(unique([conclusion, ...use.made]));
    // The cases themselves show which cell is split, and the lines that it looks along.
    const clues = { ...use, subjects: use.subjects.filter((source) => source.clues?.length) };
    const grounds = this.groundsInWords(
      clues,
      cases.map(({ broken }) => broken),
    );
    const so = cases.every(({ broken }) => broken) ? 'So' : 'So in any case';
    return `Case split (${grounds}): ${unique(sentences).join(' ')} ${so} ${result}.`;
  }
}

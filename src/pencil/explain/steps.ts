// The steps of a solving path, from the inferences that they are made of.
import type { Point } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import type { Difficulty } from '../../core/making.ts';
import { capitalised } from '../../core/says.ts';
import type { Literal } from '../../sat/literal.ts';
import { HIDDEN_SINGLE } from '../core/basic-techniques.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Source } from '../core/provenance.ts';
import { gradeOfCost, type Technique } from '../core/technique.ts';
import type { StatementData, Statements } from '../solve/statements.ts';
import { SEARCH, WHAT_IF } from './grade.ts';
import type { Case, Inference } from './ledger.ts';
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
  /** What a what-if fails on. */
  readonly broken: Source | undefined;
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
    const after = routine.flatMap(({ made }) => made);
    const then = after.length > 0 ? ` Then ${this.phrases.marks(after)} (${this.rulesInWords(routine)}).` : '';
    if (technique === SEARCH)
      return `No single what-if fails here, but a search shows that ${this.phrases.marks(uses[0].made)}.${then}`;
    if (technique === WHAT_IF && uses[0].broken) return this.whatIfInWords(uses[0], uses[0].broken) + then;
    if (uses[0].cases) return this.casesInWords(uses[0], uses[0].cases) + then;
    const bySubject = new Map<string, Use[]>();
    for (const use of uses) {
      const subjects = listed(this.phrases.origins(use.subjects));
      bySubject.set(subjects, [...(bySubject.get(subjects) ?? []), use]);
    }
    const parts = [...bySubject].map(([subjects, own]) => {
      const near = own[0].subjects[0]?.clues?.[0];
      const marks = this.phrases.marks(
        own.flatMap(({ made }) => made),
        { near },
      );
      if (!subjects) return marks;
      if (!own.every((use) => this.staysInside(use))) return `by ${subjects}, ${marks}`;
      return `in ${subjects}, ${technique === HIDDEN_SINGLE ? this.onlyPlaces(own) : marks}`;
    });
    return `${capitalised(technique.name)} (${this.rulesInWords(uses)}): ${parts.join('; ')}.${then}`;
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

  /** `r1c2 is shaded, and rule 3 fails at the 2 at r1c1` */
  private failureInWords(chain: readonly Literal[], broken: Source): string {
    const { phrases, sheet } = this;
    const [where] = phrases.origins([broken]);
    const rule = phrases.rules([sheet.wording.quote(sheet.ruleSet.rules[broken.rule])]);
    const forced = this.told(chain);
    const marks = forced.length > 0 ? `${phrases.marks(forced, { isChain: true })}, and ` : '';
    return `${marks}${rule} fails${where ? ` at ${where}` : ''}`;
  }

  private whatIfInWords(use: Use, broken: Source): string {
    const { statements, phrases } = this;
    const { literal, failure } = use.lead;
    const conclusion = statements.statementOf(literal) as number;
    const [where] = phrases.origins([broken]);
    const helpers = phrases.origins(use.subjects).filter((name) => name !== where);
    const by = helpers.length > 0 ? `With ${listed(helpers)}, ` : 'Then ';
    const failing = `${by}${this.failureInWords(failure?.chain ?? [], broken)}.`;
    const result = phrases.marks(unique([conclusion, ...use.made]));
    return `What if ${phrases.marks([conclusion ^ 1])}? ${failing} So ${result} (${this.rulesInWords([use])}).`;
  }

  private casesInWords(use: Use, cases: readonly Case[]): string {
    const { statements, phrases } = this;
    const conclusion = statements.statementOf(use.lead.literal) as number;
    const leadingOn = (marks: readonly number[]): string =>
      (marks.length > 0 ? `${phrases.marks(marks, { isChain: true })}, and so ` : '') + phrases.marks([conclusion]);
    const sentences = cases.map(({ supposed, chain, broken }) => {
      const condition = phrases.marks(supposed.flatMap((literal) => statements.statementOf(literal) ?? []));
      const result = broken ? this.failureInWords(chain, broken) : leadingOn(this.told(chain));
      return `If ${condition}, then ${result}.`;
    });
    const result = phrases.marks(unique([conclusion, ...use.made]));
    return `Case split (${this.rulesInWords([use])}): ${unique(sentences).join(' ')} So in any case ${result}.`;
  }
}

// Looks for one change that mends a puzzle.

import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/sheet.ts';
import { answersOf, differing, obeys } from '../solve/trials.ts';
import { type Patch, type Patient, patched } from './patient.ts';

const MOST_REMEMBERED = 6;
const SAMPLE = 4;
/** Changes that take longer than this to judge wait until the others have been tried. */
const QUICK_STEPS = 2 ** 13;

/** Judges single changes. Most are refused with no search, since two answers that were met before obey them. */
export class Singles {
  /** Changes that could not be judged quickly. */
  private readonly slow: Patch[] = [];
  private readonly patient: Patient;
  private readonly keep: Answer | undefined;
  /** Some solutions of the puzzle as it is. */
  private readonly sample: readonly Answer[];
  private remembered: Answer[];
  private readonly tried = new Set<string>();
  /** By a cell and a text: some solutions with that text there, or undefined if that is not quickly known. */
  private readonly outcomes = new Map<string, Answer[] | undefined>();

  constructor(patient: Patient, keep: Answer | undefined) {
    [this.patient, this.keep] = [patient, keep];
    this.sample = this.solve(patient.sheet.texts, SAMPLE, Number.POSITIVE_INFINITY) ?? [];
    this.remembered = [...this.sample];
  }

  /** Clues that tell one solution from the others, or for want of solutions, clues taken out and then clues put right. */
  *likely(): Generator<Patch> {
    const { patient, keep, sample } = this;
    const { vocabulary, sheet } = patient;
    const { texts } = sheet;
    const clues = patient.free.filter((cell) => texts.grid[cell] !== EMPTY);
    for (const cell of sample.length > 0 ? [] : clues) {
      for (const text of [...vocabulary.weaker(texts.grid[cell]), EMPTY]) yield { block: 'grid', cell, text };
    }
    for (const answer of keep ? [keep] : sample) yield* patient.patchesFor(answer, texts, this.nearestFirst());
    for (const cell of keep ? [] : clues) {
      const ground = vocabulary.ground(texts.grid[cell]);
      const answers = ground === texts.grid[cell] ? [] : this.outcome(cell, ground);
      for (const answer of answers ?? []) yield* patient.patchesFor(answer, texts, [cell]);
    }
  }

  /** Every change: the likeliest text in all places before any unlikely one. */
  *all(): Generator<Patch> {
    const { patient } = this;
    const { texts } = patient.sheet;
    const cells = this.nearestFirst();
    for (const cell of cells) yield* patient.regionPatchesAt(cell, texts);
    for (const text of patient.alphabet) {
      for (const cell of cells) if (texts.grid[cell] !== text) yield { block: 'grid', cell, text };
    }
  }

  /** Whether a change that has not been tried yet mends the puzzle. */
  mends(patch: Patch): boolean {
    const { patient, keep } = this;
    const { sheet, vocabulary } = patient;
    const { block, cell, text } = patch;
    const name = `${block} ${cell} ${text}`;
    if (this.tried.has(name)) return false;
    this.tried.add(name);
    patient.allow(0);
    const ground = vocabulary.ground(text);
    const isTighter = block === 'grid' && ground !== text && vocabulary.tightens(text);
    if (!keep && isTighter && this.outcome(cell, ground)?.length === 0) return false;
    const texts = patched(sheet.texts, [patch]);
    const board = sheet.board(texts);
    if (keep && !obeys(sheet.ruleSet, board, keep)) return false;
    let known = keep;
    for (const answer of this.remembered) {
      if (!obeys(sheet.ruleSet, board, answer)) continue;
      if (known && differing(sheet.ruleSet, board, known, answer).length > 0) return false;
      known = answer;
    }
    const answers = this.solve(texts, 2, QUICK_STEPS);
    if (!answers) this.slow.push(patch);
    else if (answers.length > 1) this.remembered = [...answers, ...this.remembered].slice(0, MOST_REMEMBERED);
    return answers?.length === 1;
  }

  /** The changes that were put off and do mend it, the quickest to judge first. */
  *slowMends(): Generator<Patch> {
    let left = this.slow;
    for (let steps = 8 * QUICK_STEPS; left.length > 0; steps *= 8) {
      const undecided: Patch[] = [];
      for (const patch of left) {
        const answers = this.solve(patched(this.patient.sheet.texts, [patch]), 2, steps);
        if (!answers) undecided.push(patch);
        else if (answers.length === 1) yield patch;
      }
      left = undecided;
    }
  }

  /** The free cells, by their distance from where the solutions differ. */
  private nearestFirst(): number[] {
    const { sheet, free } = this.patient;
    const [first, second] = this.sample;
    const open = second ? differing(sheet.ruleSet, sheet.board(), first, second) : [];
    const distance = sheet.distancesFrom(open);
    return free.toSorted((one, other) => distance[one] - distance[other]);
  }

  private outcome(cell: number, text: string): readonly Answer[] | undefined {
    const { texts } = this.patient.sheet;
    if (texts.grid[cell] === text) return this.sample;
    const name = `${cell} ${text}`;
    if (!this.outcomes.has(name))
      this.outcomes.set(name, this.solve(patched(texts, [{ block: 'grid', cell, text }]), SAMPLE, QUICK_STEPS));
    return this.outcomes.get(name);
  }

  private solve(texts: Texts, wanted: number, steps: number): Answer[] | undefined {
    const { sheet, allow } = this.patient;
    return answersOf(sheet.ruleSet, sheet.board(texts), wanted, allow, steps);
  }
}

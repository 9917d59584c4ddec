// Looks for one change that repairs a puzzle.
import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/board.ts';
import { answersOf, differing, obeys } from '../solve/trials.ts';
import { type Patch, type PuzzleUnderRepair, patched } from './under-repair.ts';

const MOST_REMEMBERED = 6;
const SAMPLE = 4;
/** Changes that take longer than this to judge wait until the others have been tried. */
const QUICK_STEPS = 2 ** 13;

/** Judges single changes. Most are refused with no search, since two answers that were met before obey them. */
export class Singles {
  /** Changes that could not be judged quickly. */
  private readonly slow: Patch[] = [];
  private readonly puzzle: PuzzleUnderRepair;
  private readonly keep: Answer | undefined;
  /** Some solutions of the puzzle as it is. */
  private readonly sample: readonly Answer[];
  private remembered: Answer[];
  private readonly tried = new Set<string>();
  /** By a slot and a text: some solutions with that text there, or undefined if that is not quickly known. */
  private readonly outcomes = new Map<string, Answer[] | undefined>();

  constructor(puzzle: PuzzleUnderRepair, keep: Answer | undefined) {
    this.puzzle = puzzle;
    this.keep = keep;
    this.sample = this.solve(puzzle.sheet.texts, SAMPLE, Number.POSITIVE_INFINITY) ?? [];
    this.remembered = [...this.sample];
  }

  get isAmbiguous(): boolean {
    return this.sample.length > 1;
  }

  /** Clues that tell one solution from the others, or for want of solutions, clues taken out and then clues put right. */
  *likely(): Generator<Patch> {
    const { puzzle, keep, sample } = this;
    const { forms, sheet } = puzzle;
    const { texts } = sheet;
    const clues = puzzle.free.filter((slot) => texts.clues[slot] !== EMPTY);
    const suspects = sample.length > 0 ? [] : clues;
    // A setter would rather have such a clue put right than lose it.
    const isAlwaysGiven = (slot: number): boolean =>
      sheet.slots.readings(slot, texts.clues[slot]).some(([token]) => token.isAlwaysGiven);
    for (const slot of suspects) if (!isAlwaysGiven(slot)) yield* this.weakenings(slot);
    for (const answer of keep ? [keep] : sample) yield* puzzle.patchesFor(answer, texts, this.nearestFirst());
    for (const slot of keep ? [] : clues) {
      const ground = forms.ground(slot, texts.clues[slot]);
      const answers = ground === texts.clues[slot] ? [] : this.outcome(slot, ground);
      for (const answer of answers ?? []) yield* puzzle.patchesFor(answer, texts, [slot]);
    }
    for (const slot of suspects) if (isAlwaysGiven(slot)) yield* this.weakenings(slot);
  }

  /** Every change: the likeliest text in all places before any unlikely one. */
  *all(): Generator<Patch> {
    const { puzzle } = this;
    const { texts } = puzzle.sheet;
    const slots = this.nearestFirst();
    for (const slot of slots) yield* puzzle.regionPatchesAt(slot, texts);
    const longest = slots.reduce((most, slot) => Math.max(most, puzzle.alphabetAt(slot).length), 0);
    for (let index = 0; index < longest; index++) {
      for (const slot of slots) {
        const text = puzzle.alphabetAt(slot)[index];
        if (text !== undefined && texts.clues[slot] !== text) yield { block: 'clues', slot, text };
      }
    }
  }

  /** Whether a change that has not been tried yet repairs the puzzle. */
  repairs(patch: Patch): boolean {
    const { puzzle, keep } = this;
    const { sheet, forms } = puzzle;
    const { block, slot, text } = patch;
    const name = `${block} ${slot} ${text}`;
    if (this.tried.has(name)) return false;
    this.tried.add(name);
    puzzle.allow(0);
    const ground = forms.ground(slot, text);
    const isTighter = block === 'clues' && ground !== text && forms.tightens(slot, text);
    if (!keep && isTighter && this.outcome(slot, ground)?.length === 0) return false;
    const texts = patched(sheet.texts, [patch]);
    const board = sheet.board(texts);
    if (sheet.ruleSet.boardBreaches(board).length > 0) return false;
    if (block === 'regions' && !puzzle.keepsShapes(texts)) return false;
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

  /** The changes that were put off and do repair it, the quickest to judge first. */
  *slowRepairs(isWanted: (patch: Patch) => boolean): Generator<Patch> {
    let left = this.slow;
    for (let steps = 8 * QUICK_STEPS; left.length > 0; steps *= 8) {
      const undecided: Patch[] = [];
      for (const patch of left) {
        if (!isWanted(patch)) continue;
        const answers = this.solve(patched(this.puzzle.sheet.texts, [patch]), 2, steps);
        if (!answers) undecided.push(patch);
        else if (answers.length === 1) yield patch;
      }
      left = undecided;
    }
  }

  private weakenings(slot: number): Patch[] {
    const { puzzle } = this;
    const blank = puzzle.alphabetAt(slot).filter((text) => text === EMPTY);
    const texts = [...puzzle.forms.weaker(slot, puzzle.sheet.texts.clues[slot]), ...blank];
    return texts.map((text) => ({ block: 'clues', slot, text }));
  }

  /** The free cells, by their distance from where the solutions differ. */
  private nearestFirst(): number[] {
    const { sheet, free } = this.puzzle;
    const [first, second] = this.sample;
    const open = second ? differing(sheet.ruleSet, sheet.board(), first, second) : [];
    const distance = sheet.distancesFrom(open);
    return free.toSorted((one, other) => distance[one] - distance[other]);
  }

  private outcome(slot: number, text: string): readonly Answer[] | undefined {
    const { texts } = this.puzzle.sheet;
    if (texts.clues[slot] === text) return this.sample;
    const name = `${slot} ${text}`;
    if (!this.outcomes.has(name))
      this.outcomes.set(name, this.solve(patched(texts, [{ block: 'clues', slot, text }]), SAMPLE, QUICK_STEPS));
    return this.outcomes.get(name);
  }

  private solve(texts: Texts, wanted: number, steps: number): Answer[] | undefined {
    const { sheet, allow } = this.puzzle;
    return answersOf(sheet.ruleSet, sheet.board(texts), wanted, allow, steps);
  }
}

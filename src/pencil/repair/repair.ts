import { InputError } from '../../base/errors.ts';
import type { RepairContext } from '../../core/making.ts';
import type { Solution } from '../../core/solution.ts';
import type { Answer } from '../core/answer.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { fromSolution } from '../core/solution.ts';
import { answersOf, TRIAL_BYTES_PER_CELL } from '../solve/trials.ts';
import { severalPatches } from './several.ts';
import { Singles } from './singles.ts';
import { DraftSymmetry } from './symmetry.ts';
import { type Patch, PuzzleUnderRepair, patched } from './under-repair.ts';

/** After so many single changes in vain, several are looked for, so that there is a repair to show if time runs out. */
const SINGLES_BEFORE_SEVERAL = 3000;
/** So many single repairs that spoil the symmetry are tried with their twins. */
const MOST_TRIES_AT_TWINS = 40;
/** Costs, where a change of a clue is 1. An ambiguous puzzle would rather have three more clues than other regions. */
const CUT = 3.5;
const LOST_SYMMETRY = 1000;

function readKept(sheet: ClueSheet, solution: Solution): Answer {
  const board = sheet.board();
  if (sheet.ruleSet.shown.some(({ json }) => json.fields.some((field) => !(field in solution)))) {
    const error = new InputError('this answer cannot be kept: it is unfinished, or its line is not one loop');
    throw Object.assign(error, { cause: 'keep' });
  }
  return fromSolution(sheet.ruleSet, solution, board);
}

/** Looks for the repair of least cost, and offers each that is better than those before. */
class Search {
  private least = Number.POSITIVE_INFINITY;
  private triesAtTwins = 0;
  private hasLookedForSeveral = false;
  private readonly puzzle: PuzzleUnderRepair;
  private readonly keep: Answer | undefined;
  private readonly context: RepairContext;
  private readonly singles: Singles;
  private readonly symmetries: readonly DraftSymmetry[];

  constructor(sheet: ClueSheet, context: RepairContext) {
    this.context = context;
    this.puzzle = new PuzzleUnderRepair(sheet, context.allow);
    this.keep = context.keep && readKept(sheet, context.keep);
    this.singles = new Singles(this.puzzle, this.keep);
    this.symmetries = DraftSymmetry.allOf(this.puzzle);
  }

  run(): void {
    const { puzzle, singles } = this;
    const lastResorts: Patch[] = [];
    let hasClues = false;
    for (const patch of singles.likely()) {
      hasClues = true;
      if (puzzle.isLastResort(patch)) lastResorts.push(patch);
      else this.attempt(patch);
      if (this.isOver) return;
    }
    for (const patch of lastResorts) this.attempt(patch);
    // Adding clues is quick, and gives a repair to show if time runs out.
    if (hasClues && singles.isAmbiguous) this.lookForSeveral();
    let count = 0;
    for (const patch of singles.all()) {
      if (this.isOver) return;
      this.attempt(patch);
      if (++count === SINGLES_BEFORE_SEVERAL && this.least >= LOST_SYMMETRY) this.lookForSeveral();
    }
    if (this.least >= LOST_SYMMETRY) this.lookForSeveral();
    if (this.isOver) return;
    for (const patch of singles.slowRepairs((slow) => this.isWorthTrying(slow))) this.accept(patch);
  }

  private get isOver(): boolean {
    return this.least <= 1 && !this.context.isAll;
  }

  private weightOf({ block }: Patch): number {
    return block === 'regions' && this.singles.isAmbiguous ? CUT : 1;
  }

  private costOf(patches: readonly Patch[]): number {
    const texts = patched(this.puzzle.sheet.texts, patches);
    const lost = this.symmetries.findIndex((symmetry) => symmetry.holdsIn(texts));
    return patches.reduce((sum, patch) => sum + this.weightOf(patch), LOST_SYMMETRY * lost);
  }

  private submit(patches: readonly Patch[]): boolean {
    const { puzzle, context } = this;
    const cost = this.costOf(patches);
    const isListed = context.isAll && patches.length === 1;
    if (cost >= this.least && !isListed) return false;
    const changes = patches.map((patch) => puzzle.asChange(patch));
    if (!context.offer(changes, cost)) return false;
    this.least = Math.min(this.least, cost);
    return true;
  }

  /** Whether a change could give a better repair, by itself or with its twin. */
  private isWorthTrying(patch: Patch): boolean {
    const mayPair = this.triesAtTwins < MOST_TRIES_AT_TWINS && 2 * this.weightOf(patch) < this.least;
    return this.context.isAll || mayPair || this.costOf([patch]) < this.least;
  }

  private attempt(patch: Patch): void {
    if (this.isWorthTrying(patch) && this.singles.repairs(patch)) this.accept(patch);
  }

  /** A change that repairs the puzzle but spoils its symmetry may still do so together with its twins. */
  private accept(patch: Patch): void {
    const { sheet, allow } = this.puzzle;
    this.submit([patch]);
    if (this.costOf([patch]) < LOST_SYMMETRY || this.triesAtTwins++ >= MOST_TRIES_AT_TWINS) return;
    const [answer] = answersOf(sheet.ruleSet, sheet.board(patched(sheet.texts, [patch])), 1, allow);
    for (const symmetry of this.symmetries.slice(0, -1)) {
      for (const patches of symmetry.completionsFor(sheet.texts, patch, answer)) {
        if (this.puzzle.isWellFormed(patched(sheet.texts, patches)) && this.submit(patches)) return;
      }
    }
  }

  /** Without symmetry first, which is the surest way to have a repair in time. */
  private lookForSeveral(): void {
    if (this.hasLookedForSeveral) return;
    this.hasLookedForSeveral = true;
    for (const [lost, symmetry] of [...this.symmetries.entries()].reverse()) {
      if (this.least <= LOST_SYMMETRY * lost + 2) continue;
      for (const patches of severalPatches(this.puzzle, symmetry, this.keep)) {
        if (patches.length > 1) this.submit(patches);
        else if (patches.length === 1) this.attempt(patches[0]);
        // What gives up symmetry is only a stopgap, and is not worth shortening.
        if (lost > 0) break;
      }
    }
  }
}

export function repairPencil(sheet: ClueSheet, context: RepairContext): void {
  context.allow(TRIAL_BYTES_PER_CELL * sheet.size);
  new Search(sheet, context).run();
}

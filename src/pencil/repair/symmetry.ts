// The symmetry that a draft has, and the changes that keep it.
import { EMPTY } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import { HOLE, type Texts } from '../core/board.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { type Patch, type PuzzleUnderRepair, patched } from './under-repair.ts';

/** Fewer clues or gaps than this may face each other by chance. */
const LEAST_FACING = 4;

/** By slot, the slot that a half turn or a mirror takes it to. */
type Twins = readonly number[];

function allTwins({ slots, rows, columns }: ClueSheet): Twins[] {
  const images: ((place: Place) => Place)[] = [
    ([row, column]) => [2 * rows - row, 2 * columns - column],
    ([row, column]) => [row, 2 * columns - column],
    ([row, column]) => [2 * rows - row, column],
  ];
  const isDot = (slot: number): boolean => slots.blockOf(slot) === 'dots';
  return images.map((imageOf) =>
    slots.all().map((slot) => {
      const { place, group } = slots.get(slot);
      return (group ? undefined : slots.allAt(imageOf(place)).find((other) => isDot(other) === isDot(slot))) ?? slot;
    }),
  );
}

const cluesAgree = ({ clues }: Texts, twins: Twins): boolean =>
  clues.every((text, slot) => (text === EMPTY) === (clues[twins[slot]] === EMPTY));

/** Whether each border and each hole faces another. */
function regionsAgree(sheet: ClueSheet, { regions }: Texts, twins: Twins): boolean {
  const agreesAt = (name: string, cell: number, all: readonly string[]): boolean =>
    (name === HOLE) === (all[twins[cell]] === HOLE) &&
    sheet.around(cell).every((next) => (all[next] === name) === (all[twins[next]] === all[twins[cell]]));
  return regions?.every(agreesAt) ?? false;
}

/** It ties the places of clues, not their values. */
export class DraftSymmetry {
  private readonly puzzle: PuzzleUnderRepair;
  private readonly twins: Readonly<Record<Patch['block'], readonly Twins[]>>;

  private constructor(puzzle: PuzzleUnderRepair, clues: readonly Twins[], regions: readonly Twins[]) {
    this.puzzle = puzzle;
    this.twins = { clues, regions };
  }

  /** All that the draft has, then just its half turn if it has more, and last none. */
  static allOf(puzzle: PuzzleUnderRepair): DraftSymmetry[] {
    const { sheet } = puzzle;
    const { texts } = sheet;
    const isMeant = (twins: Twins): boolean => {
      const facing = texts.clues.filter((_, slot) => twins[slot] !== slot);
      const gaps = facing.filter((text) => text === EMPTY).length;
      return Math.min(gaps, facing.length - gaps) >= LEAST_FACING;
    };
    const candidates = allTwins(sheet);
    const clues = candidates.filter((twins) => cluesAgree(texts, twins) && isMeant(twins));
    const regions =
      new Set(texts.regions).size > 1 ? candidates.filter((twins) => regionsAgree(sheet, texts, twins)) : [];
    const most = Math.max(clues.length, regions.length);
    return [...new Set([most, Math.min(most, 1), 0])].map(
      (count) => new DraftSymmetry(puzzle, clues.slice(0, count), regions.slice(0, count)),
    );
  }

  holdsIn(texts: Texts): boolean {
    const { clues, regions } = this.twins;
    return (
      clues.every((twins) => cluesAgree(texts, twins)) &&
      regions.every((twins) => regionsAgree(this.puzzle.sheet, texts, twins))
    );
  }

  /** The other slots that are tied to the one that a patch changes. */
  twinsOf({ block, slot }: Patch): number[] {
    return [...new Set(this.twins[block].map((twins) => twins[slot]))].filter((twin) => twin !== slot);
  }

  /** Each way to add changes at a patch's twins that keeps the symmetry. `cluesAt` gives the clues to try at one. */
  private *completions(texts: Texts, patch: Patch, cluesAt: (slot: number) => readonly string[]): Generator<Patch[]> {
    const { puzzle } = this;
    const twins = this.twinsOf(patch);
    if (twins.length === 0 || this.holdsIn(patched(texts, [patch]))) return yield [patch];
    if (!twins.every((twin) => puzzle.isFree(twin))) return;
    const choicesAt = (slot: number, sofar: readonly Patch[]): Patch[] => {
      if (patch.block === 'regions') return puzzle.regionPatchesAt(slot, patched(texts, sofar));
      const clues = patch.text === EMPTY ? [EMPTY] : [...new Set(cluesAt(slot))].filter((text) => text !== EMPTY);
      return clues.map((text) => ({ block: 'clues', slot, text }));
    };
    function* extended(sofar: Patch[], [slot, ...rest]: readonly number[]): Generator<Patch[]> {
      if (slot === undefined) return yield sofar;
      for (const choice of choicesAt(slot, sofar)) yield* extended([...sofar, choice], rest);
    }
    for (const patches of extended([patch], twins)) {
      puzzle.allow(0);
      if (this.holdsIn(patched(texts, patches))) yield patches;
    }
  }

  /** The same, with clues that are true of an answer, or else like the patch's own. */
  completionsFor(texts: Texts, patch: Patch, answer?: Answer): Generator<Patch[]> {
    const { puzzle } = this;
    return this.completions(texts, patch, (slot) => {
      const offered = answer ? puzzle.patchesFor(answer, texts, [slot]).map(({ text }) => text) : [];
      const alike = [patch.text, puzzle.forms.ground(patch.slot, patch.text)];
      return offered.length > 0 ? offered : alike.filter((text) => puzzle.alphabetAt(slot).includes(text));
    });
  }
}

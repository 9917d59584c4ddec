// Thins the clues that can be switched on and off in one model, so that trials share what they deduce.

import { EMPTY } from '../../core/token.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Model } from '../core/model.ts';
import { Deducer, REACH } from '../explain/deducer.ts';
import { Notes } from '../explain/notes.ts';
import { borrowing } from '../solve/trials.ts';
import { type Lift, withLift } from './lifts.ts';
import type { Draft, Workpiece } from './workpiece.ts';

/** The board is passed over so many times, since one pass would leave its first end bare and its last crowded. */
const ROUNDS = 4;

/** For fewer lifts a model each is as quick. */
const FEWEST_LIFTS = 4;

export const areSwitchable = ({ sheet }: Workpiece, { grid }: Draft, lifts: readonly Lift[]): boolean =>
  lifts.length >= FEWEST_LIFTS &&
  lifts.flat().every(([cell]) => sheet.read(grid[cell]).every(([token]) => token.isSwitchable));

/** Adds each clue to a model that was built without it, behind a literal that switches it on. */
class Switches extends Notes {
  /** By cell. */
  readonly literals: Literal[] = [];
  private readonly piece: Workpiece;
  private readonly draft: Draft;
  private readonly cells: readonly number[];

  constructor(piece: Workpiece, draft: Draft, cells: readonly number[]) {
    super();
    [this.piece, this.draft, this.cells] = [piece, draft, cells];
  }

  override end(model: Model): void {
    const { sheet, ruleSet } = this.piece;
    const { grid, regions } = this.draft;
    const blank = sheet.board({ grid: sheet.map(() => EMPTY), regions });
    for (const cell of this.cells) {
      const [[token, clue]] = sheet.read(grid[cell]);
      const given = token.given?.(clue);
      const rule = ruleSet.rules.find(({ tokens }) => tokens?.includes(token));
      blank.setClues(token, [{ cell, clue }]);
      this.literals[cell] =
        given === undefined ? model.switched(() => rule?.constrain(model, blank)) : model.numbers.literal(cell, given);
      blank.setClues(token, []);
    }
  }
}

/** The place of a cell on a curve that fills one square of the board after another. */
function placeOnCurve({ sheet }: Workpiece, cell: number): number {
  let place = 0;
  for (let bit = 0; bit < 15; bit++)
    place |= (((sheet.row(cell) >> bit) & 1) << (2 * bit + 1)) | (((sheet.column(cell) >> bit) & 1) << (2 * bit));
  return place;
}

/**
 * The lifts that can be made, one after another or else each alone. The list is halved again and again, and
 * what follows from the clues outside a half is deduced once for all trials within it.
 */
export function sift(
  piece: Workpiece,
  draft: Draft,
  lifts: readonly Lift[],
  likely: readonly number[],
  { reach = REACH[piece.difficulty], isEachAlone = false }: { reach?: number; isEachAlone?: boolean } = {},
): Lift[] {
  const switches = new Switches(
    piece,
    draft,
    lifts.flat().map(([cell]) => cell),
  );
  // Neighbours have the most to share.
  const queue = lifts
    .map((lift, index) => ({
      lift,
      round: isEachAlone ? 0 : Math.floor((index * ROUNDS) / lifts.length),
      place: placeOnCurve(piece, lift[0][0]),
    }))
    .sort((one, other) => one.round - other.round || one.place - other.place)
    .map(({ lift }) => lift);
  return borrowing(piece.allow, (allow) => {
    const deducer = new Deducer(
      piece.ruleSet,
      piece.sheet.board(withLift(draft, lifts.flat())),
      draft.answer,
      allow,
      switches,
    );
    let script = likely;
    /** Returns those of the lifts that cannot be made. */
    const needed = (own: readonly Lift[], outside: readonly Lift[]): Lift[] =>
      deducer.granting(
        outside.flat().map(([cell]) => switches.literals[cell]),
        () => {
          allow(0);
          for (const statement of script) deducer.refute(statement, reach);
          if (own.length === 1) deducer.exhaust(reach);
          else deducer.sweep(reach);
          if (deducer.isSolved()) {
            script = [...deducer.refuted];
            return [];
          }
          if (own.length === 1) return [...own];
          const [first, second] = [own.slice(0, own.length >> 1), own.slice(own.length >> 1)];
          const kept = needed(first, second);
          return [...kept, ...needed(second, isEachAlone ? first : kept)];
        },
      );
    const kept = new Set(needed(queue, []));
    return lifts.filter((lift) => !kept.has(lift));
  });
}

// Thins the clues that can be switched on and off in one model, so that trials share what they deduce.
import { flattened } from '../../base/lists.ts';
import { EMPTY } from '../../core/token.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Texts } from '../core/board.ts';
import { Deducer } from '../explain/deducer.ts';
import type { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { type Weakening, weakened } from './weakenings.ts';

/** The board is passed over so many times, since one pass would leave its first end bare and its last crowded. */
const ROUNDS = 4;

/** For fewer weakenings a model each is as quick. */
const FEWEST_SWITCHES = 4;

export const areSwitchable = (
  { sheet }: PencilContext,
  { clues }: Candidate,
  weakenings: readonly Weakening[],
): boolean =>
  weakenings.length >= FEWEST_SWITCHES &&
  flattened(weakenings).every(([slot]) =>
    sheet.slots.readings(slot, clues[slot]).every(([token]) => token.isSwitchable),
  );

/** Adds each clue to a formula that was built without it. Returns, by slot, a literal that switches the clue on. */
export function addSwitches(
  { sheet, ruleSet }: PencilContext,
  formula: Formula,
  texts: Texts,
  slots: readonly number[],
): Literal[] {
  const switches: Literal[] = [];
  const blank = sheet.board({ ...texts, clues: texts.clues.map(() => EMPTY) });
  for (const slot of slots) {
    const [[token, clue]] = sheet.slots.readings(slot, texts.clues[slot]);
    const rule = ruleSet.rules.find(({ tokens }) => tokens?.includes(token));
    blank.put(token, slot, clue);
    // A given is one statement of a layer.
    const layer =
      token.given && ruleSet.layers.find(({ places, settled }) => places.site === 'cell' && settled(blank, slot));
    switches[slot] = layer
      ? formula.literal(layer, slot, layer.settled(blank, slot))
      : formula.builder.switched(() => formula.constrainOn(blank, (model) => rule?.constrain(model, blank)));
    blank.put(token, slot, undefined);
  }
  return switches;
}

/** The place of a slot on a curve that fills one square of the board after another. */
function placeOnCurve({ sheet }: PencilContext, slot: number): number {
  const cell = sheet.slots.cellOf(slot);
  let place = 0;
  for (let bit = 0; bit < 15; bit++)
    place |= (((sheet.row(cell) >> bit) & 1) << (2 * bit + 1)) | (((sheet.column(cell) >> bit) & 1) << (2 * bit));
  return place;
}

/**
 * The weakenings that can be made, one after another or else each alone. The list is halved again and again, and
 * what follows from the clues outside a half is deduced once for all trials within it.
 */
export function weakenBySwitches(
  context: PencilContext,
  candidate: Candidate,
  weakenings: readonly Weakening[],
  likely: readonly number[],
  { reach = context.reach, isEachAlone = false }: { reach?: number; isEachAlone?: boolean } = {},
): Weakening[] {
  const slots = flattened(weakenings).map(([slot]) => slot);
  let switches: Literal[] = [];
  const prepare = (formula: Formula): void => {
    switches = addSwitches(context, formula, candidate, slots);
    // A pattern may need several clues, so techniques see them all, and wait for the switches.
    formula.builder.switches = switches;
    formula.builder.board = context.sheet.board(candidate);
  };
  // Neighbours have the most to share.
  const queue = weakenings
    .map((weakening, index) => ({
      weakening,
      round: isEachAlone ? 0 : Math.floor((index * ROUNDS) / weakenings.length),
      place: placeOnCurve(context, weakening[0][0]),
    }))
    .sort((one, other) => one.round - other.round || one.place - other.place)
    .map(({ weakening }) => weakening);
  return borrowing(context.allow, (allow) => {
    const deducer = new Deducer(
      context.ruleSet,
      context.sheet.board(weakened(candidate, flattened(weakenings))),
      candidate.answer,
      allow,
      { prepare, dearest: context.dearest },
    );
    let script = likely;
    /** Returns those of the weakenings that cannot be made. */
    const needed = (inside: readonly Weakening[], outside: readonly Weakening[]): Weakening[] =>
      deducer.granting(
        flattened(outside).map(([slot]) => switches[slot]),
        () => {
          allow(0);
          for (const statement of script) deducer.refute(statement, reach);
          if (inside.length === 1) deducer.exhaust(reach);
          else deducer.sweep(reach);
          if (deducer.isSolved()) {
            script = [...deducer.refuted];
            return [];
          }
          if (inside.length === 1) return [...inside];
          const first = inside.slice(0, inside.length >> 1);
          const second = inside.slice(inside.length >> 1);
          const kept = needed(first, second);
          return [...kept, ...needed(second, isEachAlone ? first : kept)];
        },
      );
    const kept = new Set(needed(queue, []));
    context.effort += deducer.formula.solver.trail.effort;
    return weakenings.filter((weakening) => !kept.has(weakening));
  });
}

// The moves of the search: each changes a candidate a little, round one cell.
import { EMPTY } from '../../core/token.ts';
import { type Candidate, isAlike, type PencilContext } from './context.ts';
import { cuttingOf, regionsLead } from './cutting.ts';
import { deriveClues } from './derive-clues.ts';
import { countLaid, lay, plotOn, scattersOf } from './plant.ts';
import { settle } from './settle.ts';
import { numberIn } from './surplus.ts';

const STEPS_PER_CELL = 12;
/** How far the number of walls and the like may drift from what is usual. */
const FEWEST = 0.75;
const MOST = 1.4;
/** A clue that gets another value is one of so many nearest the focus, and its number changes by no more than so much. */
const NEAREST_CLUES = 4;
const MOST_CHANGE = 2;
/** How often each move is chosen, in percent of the times that it could be. */
const CHANCE = {
  regions: 70,
  regionsForSomeLayers: 25,
  answerFollows: 80,
  otherClue: 35,
  otherGround: 70,
  imposedClue: 50,
  otherValue: 60,
  inLine: 25,
  ignoreRegions: 50,
  liftGround: 60,
  layAgain: 70,
  layBeside: 60,
} as const;

/** Open slots near the focus, or now and then in line with it, since a clue may look a long way. */
function slotsNear(context: PencilContext, focus: number): number[] {
  const { sheet } = context;
  const isInLine = (slot: number): boolean => sheet.areInLine(slot, focus);
  const radius = 1 + context.random.below(2);
  return context.open.filter(
    context.random.chance(CHANCE.inLine) ? isInLine : (cell) => sheet.distance(cell, focus) <= radius,
  );
}

const isNearValue = (one: string, other: string): boolean =>
  Math.abs((numberIn(one) ?? 0) - (numberIn(other) ?? 0)) <= MOST_CHANGE;

const shaken = (context: PencilContext, { ground, regions, answer }: Candidate, focus: number): string[] | undefined =>
  cuttingOf(context, { clues: ground, regions }, answer).shaken(focus);

/** Another clue for the same answer, or none where that may help. */
function withOtherClue(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const cells = slotsNear(context, focus).filter(
    (cell) => candidate.clues[cell] !== EMPTY || candidate.spared.has(cell),
  );
  if (cells.length === 0) return undefined;
  const cell = context.random.pick(cells);
  const spared = new Set(candidate.spared);
  for (const twin of context.pair(cell)) spared.delete(twin);
  return deriveClues(context, { ...candidate, spared }, [cell]);
}

/** The nearest answer once the clues round the focus are lifted. `changed` or the new texts make it another. */
function resettled(
  context: PencilContext,
  candidate: Candidate,
  focus: number,
  imposed: ReadonlyMap<number, string>,
  changed?: number,
): Candidate | undefined {
  const { sheet } = context;
  const { ground, regions } = candidate;
  const centres = [focus, ...imposed.keys()];
  const distance = sheet.slots
    .all()
    .map((slot) => centres.reduce((least, centre) => Math.min(least, sheet.distance(slot, centre)), sheet.size));
  const radius = 2 + context.random.below(2);
  const isLifted = (slot: number): boolean => distance[slot] <= radius || sheet.areInLine(slot, focus);
  // The constraints for planting know only the clues that a template gives.
  const liftsAll = context.ruleSet.rules.some(({ constrainForPlanting }) => constrainForPlanting);
  const lifted = candidate.clues.map(
    (text, cell) => imposed.get(cell) ?? (liftsAll || isLifted(cell) ? ground[cell] : text),
  );
  const ignoresRegions = context.cutsRegions && !regionsLead(context) && context.random.chance(CHANCE.ignoreRegions);
  const filled = [...context.layout].filter((slot) => lifted[slot] === EMPTY && candidate.clues[slot] !== EMPTY);
  const rank = distance.map((steps) => context.random.below(16) / 16 - steps);
  // The fewer of a layout's givens change, the more stays of what could be deduced.
  for (const slot of filled) if (sheet.slots.tokensAt(slot).some(({ given }) => given)) rank[slot] -= sheet.size;
  const wish = { answer: candidate.answer, rank, changed, filled, ignoresRegions, stepsPerCell: STEPS_PER_CELL };
  const answer = settle(context, sheet.board({ clues: lifted, regions }), wish);
  if (!answer) return undefined;
  const cut = ignoresRegions ? shaken(context, { ...candidate, answer }, focus) : regions;
  if (regions && !cut) return undefined;
  const clues = candidate.clues.map((text, cell) => imposed.get(cell) ?? text);
  const spared = new Set([...candidate.spared].filter((cell) => !imposed.has(cell)));
  return deriveClues(context, { ...candidate, clues, regions: cut, answer, spared });
}

/** Other regions round the focus, and the nearest answer that fits them. */
function recut(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const regions = cuttingOf(context, { clues: candidate.ground, regions: candidate.regions }).shaken(focus);
  return regions && resettled(context, { ...candidate, regions }, focus, new Map());
}

/** Lays, lifts or shifts a wall or the like. */
function withOtherGround(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const scatter = context.random.pick(scattersOf(context));
  const ground = [...candidate.ground];
  const cells = context.random.shuffled(slotsNear(context, focus));
  const share = countLaid(context, ground, scatter) / (scatter.share * context.sheet.size);
  const laid = cells.find((cell) => scatter.texts.includes(ground[cell]));
  const lifts = laid !== undefined && (share >= MOST || context.random.chance(CHANCE.liftGround));
  if (lifts) for (const cell of context.pair(laid)) if (context.isOpen(cell)) ground[cell] = EMPTY;
  if (lifts ? share <= FEWEST || context.random.chance(CHANCE.layAgain) : share < MOST) {
    const near =
      lifts && context.random.chance(CHANCE.layBeside) ? context.random.shuffled(context.sheet.around(laid)) : [];
    [...near, ...cells].some((cell) => lay(context, ground, cell, scatter));
  }
  const changed = context.open.filter((cell) => ground[cell] !== candidate.ground[cell]);
  if (changed.length === 0) return undefined;
  return resettled(context, { ...candidate, ground }, focus, new Map(changed.map((cell) => [cell, ground[cell]])));
}

/** Puts a clue that needs no count where there is none, and bends the answer to it. */
function withClueImposed(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const { forms, sheet } = context;
  const cells = slotsNear(context, focus).filter((slot) => slot < sheet.size && candidate.clues[slot] === EMPTY);
  const texts = sheet.slots
    .tokensAt(focus)
    .map((token) => forms.alphabet(token).filter((text) => !/\d/.test(text) && forms.ground(focus, text) === EMPTY))
    .filter(({ length }) => length > 0);
  if (cells.length === 0 || texts.length === 0) return resettled(context, candidate, focus, new Map(), focus);
  const pair = context
    .pair(context.random.pick(cells))
    .filter((cell) => context.isOpen(cell) && candidate.ground[cell] === EMPTY);
  return resettled(
    context,
    candidate,
    focus,
    new Map(pair.map((cell) => [cell, context.random.pick(context.random.pick(texts))])),
  );
}

/** Gives a clue of the layout another value, and bends the answer to it. The same clues with another answer are no gain. */
function withOtherValue(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const { forms, sheet, random } = context;
  const { clues, ground } = candidate;
  const nearest = random
    .shuffled([...context.layout])
    .sort((one, other) => sheet.distance(one, focus) - sheet.distance(other, focus));
  const slot = random.pick(nearest.slice(0, NEAREST_CLUES));
  const texts = sheet.slots
    .tokensAt(slot)
    .flatMap((token) => forms.alphabet(token).filter((text) => token.given || isNearValue(text, clues[slot])))
    .filter((text) => text !== clues[slot] && text !== ground[slot] && !text.includes('?'));
  if (texts.length === 0) return undefined;
  return resettled(context, candidate, sheet.slots.cellOf(slot), new Map([[slot, random.pick(texts)]]));
}

/** Has a rule that knows how to plant its part of the answer do so again round the focus. */
function replanted(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const { sheet, ruleSet } = context;
  const rule = ruleSet.rules.find(({ replant }) => replant);
  if (!rule) return undefined;
  const plot = plotOn(context, [...candidate.ground]);
  if (!rule.replant?.(plot, candidate.answer, focus)) return undefined;
  const { ground, wishes } = plot;
  const board = sheet.board({ clues: ground, regions: candidate.regions });
  const answer = { ...candidate.answer, ...ruleSet.filled(wishes, board) };
  const clues = candidate.clues.map((text, slot) => (ground[slot] === candidate.ground[slot] ? text : ground[slot]));
  return deriveClues(context, { ...candidate, ground, clues, answer });
}

/** Other borders cannot settle a layer that no rule about regions speaks of. */
function chanceOfRegions({ ruleSet }: PencilContext): number {
  const spokenOf: string[] = ruleSet.rules.flatMap(({ keys, uses }) => (keys?.regions ? uses : []));
  return ruleSet.shown.every(({ name }) => spokenOf.includes(name)) ? CHANCE.regions : CHANCE.regionsForSomeLayers;
}

/** Undefined if the move that was drawn came to nothing. */
export function vary(context: PencilContext, candidate: Candidate, focus: number): Candidate | undefined {
  const planted = replanted(context, candidate, focus);
  if (planted) return planted;
  if (context.cutsRegions && context.random.chance(chanceOfRegions(context))) {
    if (regionsLead(context) && context.random.chance(CHANCE.answerFollows)) return recut(context, candidate, focus);
    const regions = shaken(context, candidate, focus);
    return regions && deriveClues(context, { ...candidate, regions });
  }
  const reclued = context.random.chance(CHANCE.otherClue) ? withOtherClue(context, candidate, focus) : undefined;
  if (reclued && !isAlike(reclued, candidate)) return reclued;
  const { layout, latitude } = context;
  if (layout.size > 0 && context.random.chance(CHANCE.otherValue)) return withOtherValue(context, candidate, focus);
  const kinds = scattersOf(context).flatMap(({ texts }) => texts).length;
  const isGroundFree = layout.size > 0 && latitude.places === 0 ? kinds > 1 : kinds > 0;
  if (isGroundFree && context.random.chance(CHANCE.otherGround)) return withOtherGround(context, candidate, focus);
  return context.random.chance(CHANCE.imposedClue)
    ? withClueImposed(context, candidate, focus)
    : resettled(context, candidate, focus, new Map(), focus);
}

// Gives a puzzle of the right grade the shape that a setter would: a place to begin, no long hunt, and its hard steps in the
// middle. That takes a limited number of moves, and the best that they reach is kept.
import type { Difficulty } from '../../core/making.ts';
import type { Candidate, PencilContext } from './context.ts';
import { deriveClues, missingNear, restored } from './derive-clues.ts';
import { type Graded, type Grading, grade } from './grading.ts';
import { reopened } from './improve.ts';
import { countDepartures } from './layout.ts';
import { thinnedAgain } from './remove-clues.ts';
import { surplusClues, surplusZeros } from './surplus.ts';

/** The shares of all marks that are written before the first stall, and before the middle of the path is over. */
const OPENING = 0.1;
const MIDDLE = 0.8;
/** So many stalls in a row are a hunt, if they yield fewer than so many marks. */
const HUNT = { stalls: 4, marks: 6 };
/** For each hundred cells: the fewest stalls of the puzzle's own grade in its middle, and the most stalls of any kind. */
const STALLS: Readonly<Record<Difficulty, { fewest: number; most: number }>> = {
  easy: { fewest: 0, most: 0 },
  medium: { fewest: 2, most: 7 },
  hard: { fewest: 2, most: 12 },
  extreme: { fewest: 1, most: Number.POSITIVE_INFINITY },
};
/** What a flaw weighs, where a hunt, a stall too many, a 0 too many or a departure from a layout weighs 1. */
const WEIGHT = { noOpening: 4, noMiddle: 4, thinMiddle: 1, clueTooMany: 0.25 };
/** A board of a hundred cells gets so many moves. A larger one gets fewer, since each takes longer. */
const MOVES = { most: 60, fewest: 8 };
/** Each move has to be worth this much weight, so a slight flaw is soon let be. */
const WEIGHT_PER_MOVE = 0.05;
/** The most effort for each hundred cells, since a move takes far longer in some types than in others. */
const MOST_EFFORT = 1.5e6;
/** The percentage of moves that put clues back, where that may help. */
const RESTORING = 60;
const NEAREST_CLUES = 4;

interface Flaws {
  /** It is 0 for a puzzle with a good shape. */
  readonly weight: number;
  /** The cells of the stalls that a further clue should end. */
  readonly stalls: readonly number[];
  readonly zeros: readonly number[];
}

function weightOfMiddle({ sheet, difficulty, lesson }: PencilContext, { stalls, marks }: Grading): number {
  const usual = Math.ceil(STALLS[difficulty].fewest * Math.min(1, sheet.size / 100));
  const fewest = lesson ? Math.min(1, usual) : usual;
  const found = stalls.filter((stall) => stall.isWanted && stall.marks <= MIDDLE * marks).length;
  if (found >= fewest) return 0;
  return found === 0 ? WEIGHT.noMiddle : WEIGHT.thinMiddle;
}

function flawsOf(context: PencilContext, [candidate, grading]: Graded): Flaws {
  const { stalls, marks } = grading;
  const { difficulty, sheet } = context;
  const opening = Math.floor(OPENING * marks);
  const early = stalls.filter((stall) => stall.marks < opening);
  const hunts = stalls.filter(
    (stall, index) =>
      difficulty !== 'extreme' &&
      index + HUNT.stalls <= stalls.length &&
      (stalls[index + HUNT.stalls]?.marks ?? marks) - stall.marks < HUNT.marks,
  );
  const tooMany = Math.max(0, stalls.length - Math.ceil((STALLS[difficulty].most * Math.max(50, sheet.size)) / 100));
  const surplus = context.random.shuffled(stalls).slice(0, tooMany);
  const zeros = surplusZeros(context, candidate);
  const unopened = early.length > 0 ? (WEIGHT.noOpening * (2 - early[0].marks / opening)) / 2 : 0;
  const crowded = WEIGHT.clueTooMany * Math.max(0, surplusClues(context, candidate));
  return {
    weight:
      unopened +
      crowded +
      countDepartures(context, candidate) +
      weightOfMiddle(context, grading) +
      hunts.length +
      tooMany +
      zeros.count,
    stalls: [...early.slice(0, 1), ...hunts, ...surplus].map(({ cell }) => cell),
    zeros: zeros.slots,
  };
}

/** With a further clue near some of these cells. Undefined if there is none to give. */
function helped(context: PencilContext, candidate: Candidate, cells: readonly number[]): Candidate | undefined {
  const { random } = context;
  const full = deriveClues(context, candidate);
  const slots = random
    .shuffled(cells)
    .slice(0, Math.ceil(cells.length / 4))
    .flatMap((cell) =>
      full ? random.shuffled(missingNear(context, candidate, full, cell).slice(0, NEAREST_CLUES)).slice(0, 1) : [],
    );
  return full && slots.length > 0 ? restored(context, candidate, full, slots) : undefined;
}

/** The candidate keeps at least so many steps of its difficulty. */
export function shaped(context: PencilContext, first: Graded, least: number, heedsLooks: boolean): Graded {
  const { sheet, random, latitude } = context;
  let graded = first;
  let flaws = flawsOf(context, graded);
  const moves = Math.max(MOVES.fewest, MOVES.most * Math.min(1, 100 / sheet.size, sheet.size / 50));
  const last = context.effort + (MOST_EFFORT * sheet.size) / 100;
  for (let move = 0; context.effort < last && move < Math.min(moves, flaws.weight / WEIGHT_PER_MOVE); move++) {
    const [candidate] = graded;
    const mayRestore = flaws.stalls.length > 0 && !latitude.mayAdd && random.chance(RESTORING);
    const fuller = mayRestore ? helped(context, candidate, flaws.stalls) : undefined;
    const spots = [...flaws.stalls, ...flaws.zeros.map((slot) => sheet.slots.cellOf(slot)), random.below(sheet.size)];
    const part = fuller ? undefined : reopened(context, candidate, random.pick(spots), heedsLooks);
    const nextGraded: Graded | undefined = fuller
      ? [fuller, grade(context, fuller)]
      : part && thinnedAgain(context, part, graded);
    if (!nextGraded || nextGraded[1].tooHardAt !== undefined || nextGraded[1].steps < least) continue;
    const nextFlaws = flawsOf(context, nextGraded);
    // A clue that is put back has to earn its place.
    if (fuller ? nextFlaws.weight >= flaws.weight : nextFlaws.weight > flaws.weight) continue;
    graded = nextGraded;
    flaws = nextFlaws;
  }
  return graded;
}

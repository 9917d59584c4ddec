// Searches for an answer that the clues of a layout tell from all others. Most answers have a rival that differs in a few
// places, where no clue looks. The same pattern in those places would mostly have that rival again, so the solver that
// plants is forbidden each such pattern, until what it plants has no rival.
import type { Allowance } from '../../base/budget.ts';
import { EMPTY } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { type Literal, not } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import type { Layer } from '../core/layer.ts';
import { cellsAt } from '../core/places.ts';
import type { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { deriveClues } from './derive-clues.ts';
import { trySolving } from './grading.ts';
import { canBeFilled } from './layout.ts';
import { isSatisfiable, plantingFormula } from './settle.ts';

/** Where further clues may be added, a rival or two do no harm. */
const MOST_ROUNDS = { exact: 600, near: 100 };
/** After so many answers that have no rival and that reasoning cannot find, small changes to the best of them do better. */
const MOST_UNSOLVED = 30;
const STEPS_PER_CELL = 50;
/** Rivals are sought within so many half cells of one cell after another, and further only if there are none. */
const RADII = [2, 4, 8, Number.POSITIVE_INFINITY];
const WAYS: readonly Place[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** One place of the answer. */
interface Spot {
  readonly layer: Layer;
  readonly index: number;
  readonly place: Place;
}

/** Givens have too many patterns to forbid, and the solver that plants does not know every clue of some rules. */
export const needsSinglingOut = ({ layout, latitude, cutsRegions, ruleSet }: PencilContext): boolean =>
  layout.size > 0 &&
  (latitude.mayAdd || latitude.places === 0) &&
  !cutsRegions &&
  ruleSet.tokens.every(({ isSwitchable, given }) => isSwitchable && !given) &&
  ruleSet.rules.every(({ constrainForPlanting }) => !constrainForPlanting);

const literalOf = (formula: Formula, answer: Answer, { layer, index }: Spot): Literal =>
  formula.literal(layer, index, layer.valueIn(answer, index));

const isWithin = (one: Place, other: Place, radius: number): boolean =>
  Math.abs(one[0] - other[0]) <= radius && Math.abs(one[1] - other[1]) <= radius;

/** Cells that share a side, or pieces of line that share an end. */
function areJoined({ place: [row, column], layer }: Spot, { place: other }: Spot): boolean {
  if (Math.abs(row - other[0]) + Math.abs(column - other[1]) !== 2) return false;
  const ofFaces = layer.places.points === 'corners' ? 1 : 0;
  const isAcrossFace = [row + other[0], column + other[1]].every((sum) => (sum / 2) % 2 === ofFaces);
  return !isAcrossFace;
}

/** The places in which a rival differs, and those beside them that leave it room. */
function patternOf(
  { sheet, layout }: PencilContext,
  answer: Answer,
  spots: readonly Spot[],
  differing: readonly Spot[],
): Spot[] {
  const isDrawn = ({ layer, index }: Spot): boolean => layer.valueIn(answer, index) !== layer.blank;
  const pattern = spots.filter((spot) => {
    const joined = differing.filter((other) => areJoined(spot, other));
    // Which way a line goes on does not matter to the rival.
    const isWayOn = spot.layer.places.site === 'side' && joined.some(isDrawn);
    return differing.includes(spot) || (joined.length > 0 && !isWayOn);
  });
  if (sheet.ruleSet.linesOn !== 'cells') return pattern;
  // It does matter to a clue that the line passes, such as a pearl, which looks at the next cells too.
  const touched = new Set(
    differing.flatMap(({ place }) => cellsAt(place, sheet)).flatMap((cell) => [cell, ...sheet.around(cell)]),
  );
  const sideAt = ([row, column]: Place, [down, right]: Place, distance: number): Spot | undefined =>
    spots.find(({ place }) => place[0] === row + distance * down && place[1] === column + distance * right);
  const arms = [...touched]
    .filter((cell) => layout.has(cell))
    .flatMap((cell) =>
      WAYS.flatMap((way) => {
        const [first, second] = [1, 3].map((distance) => sideAt(sheet.slots.get(cell).place, way, distance));
        return first && isDrawn(first) ? [first, ...(second ? [second] : [])] : [];
      }),
    );
  return [...new Set([...pattern, ...arms])];
}

/** For some of the nearest rivals of the candidate's answer: the places in which it differs. Undefined if that took too long. */
function rivalsOf(
  context: PencilContext,
  candidate: Candidate,
  spots: readonly Spot[],
  allow: Allowance,
): Spot[][] | undefined {
  const { sheet, random } = context;
  const formula = plantingFormula(context, sheet.board(candidate), allow);
  const { solver } = formula;
  const literals = spots.map((spot) => literalOf(formula, candidate.answer, spot));
  solver.addClause(literals.map(not));
  if (!solver.deduce()) return [];
  const open = spots.flatMap((_, index) => (solver.trail.value[literals[index]] === 0 ? index : []));
  solver.prefer(literals);
  const rivals: Spot[][] = [];
  for (const radius of RADII) {
    const passed = new Set<number>();
    for (const focus of random.shuffled(open)) {
      if (passed.has(focus)) continue;
      const isNear = (index: number, within: number): boolean =>
        isWithin(spots[index].place, spots[focus].place, within);
      solver.assume(open.filter((index) => !isNear(index, radius)).map((index) => literals[index]));
      solver.tryFirst(literals);
      const isFound = isSatisfiable(formula, STEPS_PER_CELL * sheet.size, allow);
      if (isFound === undefined) return undefined;
      const differing = isFound ? open.filter((index) => !solver.holds(literals[index])) : [];
      if (isFound) rivals.push(differing.map((index) => spots[index]));
      for (const index of open) if (isNear(index, radius / 2) || differing.includes(index)) passed.add(index);
    }
    if (rivals.length > 0) break;
  }
  return rivals;
}

/**
 * A candidate that reasoning solves if one is found, and else the nearest to that which was met. Undefined if
 * the layout is to stay as it is, and the patterns of rivals have ruled out every answer.
 */
export function singledOut(context: PencilContext, planted: Candidate): Candidate | undefined {
  const { sheet, ruleSet, layout, latitude } = context;
  const board = sheet.board({ clues: planted.ground, regions: planted.regions });
  const spots = ruleSet.shown.flatMap((layer) =>
    Array.from({ length: layer.places.count(board) }, (_, index) => ({
      layer,
      index,
      place: layer.places.at(index, board),
    })),
  );
  return borrowing(context.allow, (allow) => {
    const formula = plantingFormula(context, board, allow);
    const { solver } = formula;
    const filled = [...layout].filter((slot) => planted.clues[slot] !== EMPTY);
    for (const literal of canBeFilled(context, formula, filled)) solver.addClause([literal]);
    solver.prefer(spots.map((spot) => literalOf(formula, planted.answer, spot)));
    let best = { candidate: planted, doubt: Number.POSITIVE_INFINITY };
    let candidate: Candidate | undefined = planted;
    let unsolvedSoFar = 0;
    for (let round = 0; candidate && round < (latitude.mayAdd ? MOST_ROUNDS.near : MOST_ROUNDS.exact); round++) {
      const current: Candidate = candidate;
      const clues = current.clues.map((text, slot) => (layout.has(slot) ? text : current.ground[slot]));
      const rivals = borrowing(allow, (borrowed) => rivalsOf(context, { ...current, clues }, spots, borrowed));
      if (!rivals) break;
      const open = rivals.length === 0 ? trySolving(context, { ...current, clues }, []).open : [];
      const doubt = rivals.length + open.length / (spots.length + 1);
      if (doubt <= best.doubt) best = { candidate, doubt };
      if (doubt === 0 || (rivals.length === 0 && ++unsolvedSoFar > MOST_UNSOLVED)) break;
      // One solution is not enough if reasoning cannot find it.
      const unsolved = spots.filter(({ place }) => cellsAt(place, sheet).some((cell) => open.includes(cell)));
      const patterns = rivals.map((differing) => patternOf(context, current.answer, spots, differing));
      for (const pattern of rivals.length > 0 ? patterns : [unsolved])
        solver.addClause(pattern.map((spot) => not(literalOf(formula, current.answer, spot))));
      const hasAnother = isSatisfiable(formula, STEPS_PER_CELL * sheet.size, allow);
      if (hasAnother === false && best.doubt >= 1 && !latitude.mayAdd) return undefined;
      if (!hasAnother) break;
      candidate = deriveClues(context, { ...current, answer: formula.answer() });
    }
    return best.candidate;
  });
}

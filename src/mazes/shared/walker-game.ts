// What all games have in common in which a route is walked one move at a time.
import type { Gesture, Objection, Offer, Outcome, Tool, View } from '../../core/play/game.ts';
import { apart } from '../../core/play/strokes.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';
import { withoutBacktracking } from './strokes.ts';

/** A move as a solver sees it. */
export interface WalkerMove {
  readonly cell: number;
  readonly via?: readonly number[];
  readonly label?: string | number;
}

/** The start, and then the moves. */
export type Route = readonly WalkerMove[];

export interface Walker {
  /** The legal moves. There are none once the route is over. */
  ahead(route: Route): readonly WalkerMove[];
  /** Why no move ends on this cell. */
  refusal(route: Route, cell: number): Objection | undefined;
  cellsAlong(places: readonly Place[]): number[];
  place(cell: number): Place;
  name(cell: number): string;
  /** What a move is called, where the name of its cell cannot be read off the board. */
  nameOfMove?(from: number, to: number): string | undefined;
  degrees?(from: number, to: number): number | undefined;
  /** Whether this legal move to the place before leaves things otherwise than they were there. By default none does. */
  isRealStepBack?(route: Route, step: WalkerMove): boolean;
  /** A step back that breaks a rule is refused with its reason, and does not take the last move away. */
  readonly refusesStepBack?: boolean;
}

export const WALK: Tool = {
  name: 'Walk',
  help: 'Click a ringed place, drag along the route, or use the arrow keys. Click where you came from to go back.',
};

export const REAL_STEPS_BACK = 'If that place has a ring, the step counts as a move, and Undo goes back instead.';
export const DEAD_END: Objection = {
  rule: 'This is a dead end: no move leads on from here. Go back and try another way.',
};
const NO_FIRST_MOVE: Objection = { rule: 'No move leads on from this start.' };
const BACK = 'back';

const SEVERAL_WAYS: Objection = { rule: 'Several moves end there. Drag along one, or choose it from the list.' };

export const isWait = (here: number, { cell, via = [] }: WalkerMove): boolean => cell === here && via.length === 0;

const actionOf = ({ cell, via = [], label }: WalkerMove): string => JSON.stringify([cell, via, label]);
export const distinct = (steps: readonly WalkerMove[]): WalkerMove[] => [
  ...new Map(steps.map((step) => [actionOf(step), step])).values(),
];

/** The legal moves, but for a step back that only undoes the last move. */
export function movesOnward(walker: Walker, route: Route): WalkerMove[] {
  const here = route[route.length - 1].cell;
  const isUndoing = (step: WalkerMove): boolean =>
    step.cell === route.at(-2)?.cell && step.cell !== here && !walker.isRealStepBack?.(route, step);
  return walker.ahead(route).filter((step) => !isUndoing(step));
}

const mayUndo = (walker: Walker, route: Route, onward: readonly WalkerMove[]): boolean =>
  walker.ahead(route).length > onward.length;

/** Whether going to the place before, where no move ends, takes the last move away. `further` are the cells still to come. */
function retracts(walker: Walker, route: Route, onward: readonly WalkerMove[], further: readonly number[]): boolean {
  const [before, here] = route.slice(-2).map(({ cell }) => walker.place(cell));
  const jumpsOver = ({ cell }: WalkerMove): boolean => {
    const end = walker.place(cell);
    return further.includes(cell) && apart(here, before) + apart(before, end) < apart(here, end) + 0.01;
  };
  return !onward.some(jumpsOver) && (!walker.refusesStepBack || mayUndo(walker, route, onward));
}

export function walk(walker: Walker, from: Route, gesture: Gesture): Outcome<Route> {
  const takenBack = from.length > 1 ? from.slice(0, -1) : from;
  if (gesture.kind === 'type') return { position: from };
  if (gesture.kind === 'choose') {
    const chosen = walker.ahead(from).filter((step) => actionOf(step) === gesture.action);
    return { position: gesture.action === BACK ? takenBack : [...from, ...chosen] };
  }
  if (gesture.isSecondary) return { position: gesture.isEnded ? takenBack : from };
  const touched = walker.cellsAlong(gesture.places);
  // A drag leads on from the walker. A press may yet become one.
  const isDrag = touched.length > 1;
  if (!isDrag && !gesture.isEnded) return { position: from };
  const cells = isDrag ? withoutBacktracking([from[from.length - 1].cell, ...touched]) : touched;
  let route = from;
  let ahead = movesOnward(walker, route);
  let passed: number[] = [];
  for (const [index, cell] of cells.entries()) {
    const ending = ahead.filter((step) => step.cell === cell);
    const followed = ending.filter(({ via = [] }) => String(via) === String(passed));
    const isUnderWay = isDrag && ahead.some(({ via = [] }) => via[passed.length] === cell);
    const otherwise = isUnderWay ? [] : ending;
    const [step, rival] = followed.length > 0 ? followed : otherwise;
    const isFree = ending.length === 0 && !isUnderWay;
    const isBack = cell === route.at(-2)?.cell && isFree && retracts(walker, route, ahead, cells.slice(index + 1));
    const isHere = cell === route.at(-1)?.cell && (isDrag || ending.length === 0);
    if (isHere && !(step && passed.length > 0)) passed = [];
    else if (isBack || (step && !rival)) {
      route = isBack ? route.slice(0, -1) : [...route, step];
      ahead = movesOnward(walker, route);
      passed = [];
    } else passed.push(cell);
  }
  if (passed.length === 0 || !gesture.isEnded) return { position: route };
  const isAmbiguous = ahead.some(({ cell }) => cell === passed.at(-1));
  const refusal = isAmbiguous ? SEVERAL_WAYS : walker.refusal(route, passed[0]);
  return { position: route, refusal: refusal && { ...refusal, places: [walker.place(passed[0])] } };
}

function offerOf(walker: Walker, here: number, step: WalkerMove, steps: readonly WalkerMove[]): Offer {
  const { cell, via = [], label } = step;
  const hasRival = steps.some((other) => other !== step && other.cell === cell);
  const name = isWait(here, step) ? 'Wait' : (walker.nameOfMove?.(here, cell) ?? walker.name(cell));
  const words = [name, hasRival && via.length > 0 && `by ${via.map(walker.name).join(' ')}`, label];
  return {
    action: actionOf(step),
    label: words.filter((word) => word || word === 0).join(' '),
    at: walker.place(cell),
    degrees: walker.degrees?.(here, via[0] ?? cell),
  };
}

/** The picture with the walker and its legal moves on it. Only a place with no move on is called a dead end, never a trap. */
export function viewOfWalk(
  walker: Walker,
  route: Route,
  picture: Picture,
  { isOver, token }: { isOver: boolean; token?: Partial<Mark> },
): View {
  const here = route[route.length - 1].cell;
  const steps = movesOnward(walker, route);
  const offers = steps.map((step) => offerOf(walker, here, step, steps));
  const at = walker.place(here);
  const marks = [
    ...picture.marks,
    ...steps.map(({ cell }): Mark => ({ shape: 'offer', at: walker.place(cell) })),
    { ...token, shape: 'walker', at } as Mark,
  ];
  if (mayUndo(walker, route, steps))
    offers.push({ ...offerOf(walker, here, { cell: route[route.length - 2].cell }, []), action: BACK, label: 'Back' });
  const deadEnd = route.length > 1 ? DEAD_END : NO_FIRST_MOVE;
  return { picture: { ...picture, marks }, walker: at, offers, mistakes: isOver || steps.length > 0 ? [] : [deadEnd] };
}

export const countOf = (moves: number, noun = 'Moves'): string => `${noun}: ${moves}`;

/** The beginning of a route that is still legal. */
export function legalPart(walker: Walker, start: WalkerMove, route: Route): Route {
  const kept = [start];
  for (const step of route[0].cell === start.cell ? route.slice(1) : []) {
    if (!walker.ahead(kept).some((legal) => actionOf(legal) === actionOf(step))) break;
    kept.push(step);
  }
  return kept;
}

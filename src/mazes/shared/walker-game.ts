// What all games have in common in which a route is walked one move at a time.
import type { Gesture, Objection, Offer, Outcome, Tool, View } from '../../core/play/game.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';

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
  degrees?(from: number, to: number): number | undefined;
  /** Whether going back takes the last move away. By default it does where it is no legal move. */
  readonly retracts?: boolean;
}

export const WALK: Tool = {
  name: 'Walk',
  help: 'Click a marked place or drag along the route. Click where you came from to go back. The arrow keys move too.',
};

const SEVERAL_WAYS: Objection = { rule: 'Several moves end there. Drag along one, or choose it from the list.' };

export const isWait = (here: number, { cell, via = [] }: WalkerMove): boolean => cell === here && via.length === 0;

const actionOf = ({ cell, via = [], label }: WalkerMove): string => JSON.stringify([cell, via, label]);
export const distinct = (steps: readonly WalkerMove[]): WalkerMove[] => [
  ...new Map(steps.map((step) => [actionOf(step), step])).values(),
];

export function walk(walker: Walker, from: Route, gesture: Gesture): Outcome<Route> {
  if (gesture.kind === 'type') return { position: from };
  if (gesture.kind === 'choose')
    return { position: [...from, ...walker.ahead(from).filter((step) => actionOf(step) === gesture.action)] };
  if (gesture.isSecondary) return { position: gesture.isEnded && from.length > 1 ? from.slice(0, -1) : from };
  const cells = walker.cellsAlong(gesture.places);
  // A drag leads on from the walker. A press may yet become one.
  const isDrag = cells.length > 1;
  if (!isDrag && !gesture.isEnded) return { position: from };
  let route = from;
  let ahead = walker.ahead(route);
  let passed: number[] = [];
  for (const cell of cells) {
    const ending = ahead.filter((step) => step.cell === cell);
    const followed = ending.filter(({ via = [] }) => String(via) === String(passed));
    const isUnderWay = isDrag && ahead.some(({ via = [] }) => via[passed.length] === cell);
    const otherwise = isUnderWay ? [] : ending;
    const [step, rival] = followed.length > 0 ? followed : otherwise;
    const isBack = cell === route.at(-2)?.cell && (walker.retracts ?? (ending.length === 0 && !isUnderWay));
    const isHere = cell === route.at(-1)?.cell && (isDrag || ending.length === 0);
    if (isHere && !(step && passed.length > 0)) passed = [];
    else if (isBack || (step && !rival)) {
      route = isBack ? route.slice(0, -1) : [...route, step];
      ahead = walker.ahead(route);
      passed = [];
    } else passed.push(cell);
  }
  if (passed.length === 0 || !gesture.isEnded) return { position: route };
  const isAmbiguous = ahead.some(({ cell }) => cell === passed.at(-1));
  const refusal = isAmbiguous ? SEVERAL_WAYS : walker.refusal(route, passed[0]);
  return { position: route, refusal: refusal && { ...refusal, places: [walker.place(passed[0])] } };
}

function offersOf(walker: Walker, route: Route): Offer[] {
  const steps = walker.ahead(route);
  const here = route[route.length - 1].cell;
  return steps.map((step) => {
    const { cell, via = [], label } = step;
    const hasRival = steps.some((other) => other !== step && other.cell === cell);
    const name = isWait(here, step) ? 'Wait' : walker.name(cell);
    const words = [name, hasRival && via.length > 0 && `by ${via.map(walker.name).join(' ')}`, label];
    const degrees = walker.degrees?.(here, via[0] ?? cell);
    return {
      action: actionOf(step),
      label: words.filter((word) => word || word === 0).join(' '),
      at: walker.place(cell),
      degrees,
    };
  });
}

/** The picture with the walker and its legal moves on it. */
export function viewOfWalk(walker: Walker, route: Route, picture: Picture, token: Partial<Mark> = {}): View {
  const offers = offersOf(walker, route);
  const at = walker.place(route[route.length - 1].cell);
  const marks = [
    ...picture.marks,
    ...offers.map((offer): Mark => ({ shape: 'offer', at: offer.at as Place })),
    { ...token, shape: 'walker', at } as Mark,
  ];
  return { picture: { ...picture, marks }, walker: at, offers };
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

// Where a player of a fractal maze stands, and what can be done from there.
import { faultOfFinish, placesOf } from './addresses.ts';
import type { Fractal } from './fractal.ts';

export interface Position {
  readonly route: readonly string[];
  /** For each move, the copy that its wire lies in, as the beginning of an address. */
  readonly copies: readonly string[];
  readonly shown: string;
}

/** To a terminal of this copy. */
export interface Move {
  readonly copy: string;
  readonly terminal: number;
  readonly address: string;
}

export const isOver = (fractal: Fractal, { route }: Position): boolean =>
  route.length > 1 && !faultOfFinish(fractal, route[0], route[route.length - 1]);

/** The walker's terminal in the copy that is shown, if it has one there. */
export const terminalIn = (fractal: Fractal, { route, shown }: Position): number | undefined =>
  placesOf(fractal, route.at(-1) ?? '').find(({ copy }) => copy === shown)?.terminal;

/** A port lies in two copies. This is the one that is not shown. */
export const copyAcross = (fractal: Fractal, { route, shown }: Position): string | undefined =>
  placesOf(fractal, route.at(-1) ?? '').find(({ copy }) => copy !== shown)?.copy;

/** The legal moves in whichever copy, but for that back to the address before, which could only undo the last one. */
export function movesOnward(fractal: Fractal, position: Position): Move[] {
  const { names, ports, circuit } = fractal;
  const { route } = position;
  if (route.length === 0) return ports.map((address, terminal) => ({ copy: '', terminal, address }));
  if (isOver(fractal, position)) return [];
  return placesOf(fractal, route[route.length - 1])
    .flatMap(({ copy, terminal: here }) =>
      circuit.wires.columns(here).map((terminal) => ({ copy, terminal, address: copy + names[terminal] })),
    )
    .filter(({ address }) => !route.slice(-2).includes(address));
}

/** The view follows through a port, unless nothing leads on beyond it. */
export function afterMove(fractal: Fractal, { route, copies }: Position, move: Move): Position {
  const moved = {
    route: [...route, move.address],
    copies: route.length > 0 ? [...copies, move.copy] : [],
    shown: move.copy,
  };
  const beyond = movesOnward(fractal, moved).find(({ copy }) => copy !== move.copy);
  return beyond ? { ...moved, shown: beyond.copy } : moved;
}

export function takenBack(position: Position): Position {
  const { route, copies } = position;
  return copies.length > 0
    ? { route: route.slice(0, -1), copies: copies.slice(0, -1), shown: copies[copies.length - 1] }
    : position;
}

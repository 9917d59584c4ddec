// Where the boxes and terminals of a diagram stand, on a grid of tracks. A port lies at the same place of every box.
import type { Point } from '../../../base/grid.ts';
import type { Fractal } from '../fractal.ts';

/** Clockwise from north. */
export const WAYS: readonly Point[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const SMALLEST_MODULE = 7;
const ROOM_FOR_END = 4;

/** Each row of wires has a pin of its own on a terminal, since rows do not merge. */
export interface Pad {
  readonly terminal: number;
  readonly pins: readonly Point[];
  /** The way in which its wires leave. */
  readonly way: number;
}

export interface Box {
  readonly from: Point;
  readonly to: Point;
  readonly name?: string;
}

export interface Plan {
  readonly rim: Box;
  readonly modules: readonly Box[];
  readonly pads: readonly Pad[];
}

export const stepped = ([row, column]: Point, way: number, count = 1): Point => [
  row + count * WAYS[way][0],
  column + count * WAYS[way][1],
];

/** The ports of each side, clockwise from the top. */
const sidesOf = (ports: number): number[][] =>
  [0, 1, 2, 3].map((side) =>
    Array.from({ length: ports }, (_, port) => port).filter((port) => Math.floor((4 * port) / ports) === side),
  );

const lengthNeeded = (widths: readonly number[]): number =>
  Math.max(...sidesOf(widths.length).map((ports) => ports.reduce((sum, port) => sum + widths[port] + 1, 2)));

function padsOf(
  { from, to }: Box,
  first: number,
  widths: readonly number[],
  pinsOf: (terminal: number) => number,
): Pad[] {
  const corners: Point[] = [from, [from[0], to[1]], to, [to[0], from[1]]];
  return sidesOf(widths.length).flatMap((ports, side) => {
    const onward = (side + 1) % 4;
    const spare =
      (side % 2 === 0 ? to[1] - from[1] : to[0] - from[0]) - ports.reduce((sum, port) => sum + widths[port] + 1, 2);
    let used = 2;
    return ports.map((port, index) => {
      const terminal = first + port;
      const begin =
        used + Math.floor((spare * (index + 1)) / (ports.length + 1)) + ((widths[port] - pinsOf(terminal)) >> 1);
      used += widths[port] + 1;
      const pins = Array.from({ length: pinsOf(terminal) }, (_, pin) => stepped(corners[side], onward, begin + pin));
      return { terminal, pins, way: first === 0 ? (side + 2) % 4 : side };
    });
  });
}

/** `degrees` has the number of rows that each terminal is in, and `gap` the tracks between two modules. */
export function planOf({ ports, modules, names }: Fractal, degrees: readonly number[], gap: number): Plan {
  const pinsOf = (terminal: number): number => Math.max(1, degrees[terminal]);
  const outer = ports.map((_, port) => pinsOf(port));
  const inner = ports.map((_, port) =>
    Math.max(1, ...modules.map((_, module) => degrees[(module + 1) * ports.length + port])),
  );
  const side = Math.max(SMALLEST_MODULE, lengthNeeded(inner));
  const across = Math.max(1, Math.ceil(Math.sqrt(modules.length)));
  const down = Math.ceil(modules.length / across);
  const ends = [names.length - 2, names.length - 1];
  const least = Math.max(lengthNeeded(outer), 2 * gap + Math.max(...ends.map(pinsOf)));
  const [height, width] = [
    down * (side + gap) + gap,
    across * (side + gap) + gap + 2 * (ROOM_FOR_END + (gap >> 1)),
  ].map((side) => Math.max(side, least));
  const rim: Box = { from: [0, 0], to: [height, width] };
  const boxes = modules.map((name, module): Box => {
    const row = Math.floor(module / across);
    const inRow = Math.min(across, modules.length - row * across);
    const top = ((height - down * (side + gap) + gap) >> 1) + row * (side + gap);
    const left = ((width - inRow * (side + gap) + gap) >> 1) + (module % across) * (side + gap);
    return { from: [top, left], to: [top + side, left + side], name };
  });
  const inset = ROOM_FOR_END + (gap >> 1);
  const endPads = ends.flatMap((terminal, end): Pad[] => {
    const top: Point = [(height - degrees[terminal] + 1) >> 1, end === 0 ? inset : width - inset];
    const pins = Array.from({ length: degrees[terminal] }, (_, pin) => stepped(top, 2, pin));
    return pins.length > 0 ? [{ terminal, pins, way: end === 0 ? 1 : 3 }] : [];
  });
  const pads = [rim, ...boxes].flatMap((box, copy) =>
    padsOf(box, copy * ports.length, copy === 0 ? outer : inner, pinsOf),
  );
  return { rim, modules: boxes, pads: [...pads, ...endPads] };
}

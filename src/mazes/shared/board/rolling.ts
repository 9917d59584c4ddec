// Solids with triangular faces, which roll from triangle to triangle.
import { boardKey, choice, variantKey, wholeNumber } from '../../../core/keys.ts';
import { defineToken, EMPTY } from '../../../core/token.ts';
import { type BoardKind, grid, laidGrid } from './boards.ts';
import { listOf, oneOf } from './fields.ts';
import type { Maze } from './maze.ts';
import { SURFACES } from './surfaces.ts';
import { Triangles } from './triangles.ts';

type SurfaceName = keyof typeof SURFACES;

export interface Paint {
  readonly colour: string | undefined;
  /** Thirds of a turn, clockwise. */
  readonly spin: number;
}

const paint = defineToken<Paint>({
  looks: 'r b y g, > or <, or both as in r>',
  means: 'a red, blue, yellow or green triangle; > turns what lands on it a third clockwise, and < anticlockwise',
  read(text) {
    const match = /^([rbyg])?([<>])?$/.exec(text.toLowerCase());
    return match && text ? { colour: match[1], spin: ['>', '<'].indexOf(match[2]) + 1 } : undefined;
  },
  write: ({ colour = '', spin }) => colour + ['', '>', '<'][spin],
  draw: ({ colour, spin }) => [
    ...(colour ? [{ shape: 'colour', name: colour } as const] : []),
    ...(spin ? [{ shape: 'text', text: spin === 1 ? '↻' : '↺' } as const] : []),
  ],
});

const flat = grid({ [EMPTY]: 'a white triangle' }, { tokens: [paint], walls: false });

export const triangles: BoardKind<Paint> = {
  ...flat,
  keys: {
    grid: {
      layout: 'grid',
      means: 'the triangles, row by row',
      tokens: [...flat.symbols, paint],
      required: true,
      widths(rows, textOf) {
        const name = textOf('surface') || 'icosahedron';
        // A wrong name has a message of its own, once the keys are read.
        return Object.hasOwn(SURFACES, name) ? SURFACES[name as SurfaceName].widths(rows) : undefined;
      },
    },
  },
  lay({ grid: rows = [] }, keys) {
    const surface = SURFACES[keys.surface as SurfaceName];
    const widths = rows.map(({ length }) => length);
    return laidGrid(new Triangles(widths, surface), rows);
  },
};

const SURFACE_NAMES = { icosahedron: 'on an icosahedron', plane: 'on a flat board', dodecahedron: 'on a dodecahedron' };

export const rollingKeys = {
  hand: boardKey(
    choice('the order of blue, yellow and green at the start, seen from outside', 'clockwise', 'anticlockwise'),
    (hand) => `blue, yellow and green running ${hand}`,
  ),
  blue: boardKey(
    wholeNumber("the corner of the start that blue is at, clockwise from the triangle's tip; else any", 1, 3),
    (corner) =>
      `blue starting ${['at', 'one corner clockwise from', 'one corner anticlockwise from'][corner - 1]} the tip of S`,
  ),
  surface: variantKey(
    choice<SurfaceName>('what the triangles cover', 'icosahedron', 'plane', 'dodecahedron'),
    (surface) => SURFACE_NAMES[surface],
  ),
};

const colour = oneOf(['r', 'b', 'y', 'g']);

/** The colour that points outward, and those at the corners of the triangle, clockwise from its tip. */
export const pose = { top: colour, corners: listOf(colour, 3) };

export interface Rolled {
  readonly cell: number;
  readonly top: string;
  readonly corners: readonly string[];
}

const turned = (corners: readonly string[], thirds: number): string[] =>
  corners.map((_, corner) => corners[(corner + 3 - thirds) % 3]);

export function startingPoses({ keys }: Maze<Paint, { hand: string; blue?: number }>): Omit<Rolled, 'cell'>[] {
  const corners = keys.hand === 'clockwise' ? ['b', 'y', 'g'] : ['b', 'g', 'y'];
  return (keys.blue ? [keys.blue] : [1, 2, 3]).map((label) => ({
    top: 'r',
    corners: turned(corners, label - 1),
    label,
  }));
}

/** A roll over each side. The two colours at that side stay where they are, unless `swaps`. */
export function rolls({ cell, top, corners }: Rolled, maze: Maze<Paint>, swaps: boolean): Rolled[] {
  const { joins } = maze.layout as Triangles;
  return [0, 1, 2].flatMap((side) => {
    const join = joins[3 * cell + side];
    if (join < 0) return [];
    const next = (join / 3) | 0;
    const [first, second, lifted] = turned(corners, (3 - side) % 3);
    const landed = swaps ? [first, second, top] : [second, first, top];
    return { cell: next, top: lifted, corners: turned(landed, (join + (maze.clue(next)?.spin ?? 0)) % 3) };
  });
}

export const matchesTop = (from: Rolled, to: Rolled, maze: Maze<Paint>): boolean =>
  (maze.clue(to.cell)?.colour ?? from.top) === from.top;

export const colourName = (letter: string): string =>
  ['red', 'blue', 'yellow', 'green'].find((name) => name[0] === letter) ?? letter;

export const showTop = ({ top }: Rolled): string => `${colourName(top)} is on top`;

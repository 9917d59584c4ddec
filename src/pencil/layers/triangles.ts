// Triangles that shade half of a cell.
import { MIRRORS } from '../../picture/glyphs.ts';
import type { Corner } from '../../picture/picture.ts';
import { ROUTINE } from '../core/basic-techniques.ts';
import type { Literal } from '../core/builder.ts';
import type { Layer } from '../core/layer.ts';
import { CELLS } from '../core/places.ts';
import { has, is } from '../core/value.ts';
import { characterRows } from './rows.ts';

export type Triangle = (typeof MIRRORS)[Corner];

export const NO_TRIANGLE = '.';
export type TriangleOrNone = Triangle | typeof NO_TRIANGLE;

declare module '../core/answer.ts' {
  interface Answer {
    readonly triangles: readonly (TriangleOrNone | undefined)[];
  }
}

declare module '../core/model.ts' {
  interface Model {
    /** For each of the four triangles and for `.`, which is none, and then by cell: it is drawn there. */
    readonly triangles: Readonly<Record<TriangleOrNone, readonly Literal[]>>;
  }
}

/** Clockwise, which is the order in which clicks go through them. */
const CORNERS: readonly Corner[] = ['NW', 'NE', 'SE', 'SW'];
const FOUR: readonly Triangle[] = CORNERS.map((corner) => MIRRORS[corner]);
const VALUES: readonly TriangleOrNone[] = [NO_TRIANGLE, ...FOUR];
/** In half cells: a click that is nearer than this to a middle line of its cell means no corner. */
const OFF_MIDDLE = 0.1;

/** The triangle that fills the corner which lies so far down and across from the middle of its cell. */
export const triangleTowards = (down: number, across: number): Triangle =>
  FOUR[down < 0 ? Number(across >= 0) : 2 + Number(across < 0)];

export const isTriangle = (value: TriangleOrNone | undefined): boolean | undefined => value && value !== NO_TRIANGLE;

export const TRIANGLES: Layer<TriangleOrNone> = {
  name: 'triangles',
  kind: 'triangle',
  aim: 'Shade half of some cells, as a triangle in one of the four corners.',
  ban: 'hold no triangle',
  keyDigit: {
    what: 'triangles',
    count: ({ triangles }, line) => line.filter((cell) => isTriangle(triangles[cell])).length,
  },
  places: CELLS,
  values: () => VALUES,
  blank: NO_TRIANGLE,
  settled: (board, cell) => (board.isSolid(cell) ? NO_TRIANGLE : undefined),
  encode(builder, board) {
    const choices = VALUES.map((value) => {
      const onSolid = value === NO_TRIANGLE ? builder.always : builder.never;
      return { value, literals: board.map((cell) => (board.isSolid(cell) ? onSolid : builder.fresh())) };
    });
    for (const cell of board.cells((place) => !board.isSolid(place))) {
      const here = choices.map(({ literals }) => literals[cell]);
      builder.by(ROUTINE, () => builder.exactly(1, here));
    }
    return { forRules: Object.fromEntries(choices.map(({ value, literals }) => [value, literals])), choices };
  },
  fill: (_board, values) => values,
  valueIn: ({ triangles }, cell) => triangles[cell],
  turned(value, turn) {
    if (value === NO_TRIANGLE) return value;
    const [level, hand] = CORNERS[FOUR.indexOf(value)];
    return triangleTowards(...turn.point([level === 'N' ? -1 : 1, hand === 'W' ? -1 : 1]));
  },
  say(value, holds) {
    if (value === NO_TRIANGLE) return holds ? has('no triangle') : has('a triangle', 'triangles');
    return is(holds ? value : `not ${value}`);
  },
  draw: (value, at) =>
    value === NO_TRIANGLE ? [] : [{ shape: 'half-shade', corner: CORNERS[FOUR.indexOf(value)], at }],
  paper: 'faint',
  json: characterRows('symbols', new Map(VALUES.map((value) => [value, value]))),
  text: {
    looks: [...FOUR, ...CORNERS],
    read: (text) => FOUR.find((triangle, index) => triangle === text || CORNERS[index] === text.toUpperCase()),
    readDrawn: (text) => FOUR.find((triangle) => text.includes(triangle)) ?? NO_TRIANGLE,
  },
  pencil: {
    gesture: 'fill',
    tool: 'Triangle',
    help: 'Click in the corner that is to be shaded, or drag clockwise round a slanted rectangle. A click in the middle of a cell gives each triangle in turn.',
    isSparse: true,
    markOf: (value) => (value === NO_TRIANGLE ? 'dot' : value),
    valueOf: (mark) => (mark === 'dot' ? NO_TRIANGLE : FOUR.find((triangle) => triangle === mark)),
    valueOfClick: (down, across) =>
      Math.min(Math.abs(down), Math.abs(across)) < OFF_MIDDLE ? undefined : triangleTowards(down, across),
    valueOfDrag(down, across) {
      const isDiagonal = Math.abs(down) < 2 * Math.abs(across) && Math.abs(across) < 2 * Math.abs(down);
      // The shading lies to the left of the pen.
      return isDiagonal ? triangleTowards(-across, down) : undefined;
    },
  },
  sketch: ({ wishes, random }, board) =>
    board.map((cell) => (wishes.triangles?.[cell] as TriangleOrNone | undefined) ?? random.pick(VALUES)),
};

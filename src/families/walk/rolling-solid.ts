import { InputError } from '../../base/errors.ts';
import type { Solid } from '../../picture/solid.ts';
import { foldedTriangles } from '../../rules/maze/folding.ts';
import {
  colourName,
  pose,
  type Rolled,
  rollingKeys,
  showTop,
  startingPoses,
  triangles,
} from '../../rules/maze/rolling.ts';
import { SURFACES } from '../../rules/maze/surfaces.ts';
import type { Recipe } from './draft.ts';
import type { Display } from './play.ts';

const recipe: Recipe = {
  cells: () => [...'..rbyg'],
  widths({ rows, columns }, { surface = 'icosahedron' }) {
    if (surface === 'plane') return Array(rows ?? 5).fill(columns ?? 11);
    const isNet = surface === 'icosahedron';
    const [own, widest] = isNet ? [rows ?? 6, (10 * (rows ?? 6)) / 3] : [12, 5];
    if (own % 3 === 0 && (rows ?? own) === own && (columns ?? widest) === widest)
      return SURFACES[isNet ? 'icosahedron' : 'dodecahedron'].widths(own) ?? [];
    throw new InputError(
      isNet
        ? 'the net of an icosahedron has the size 3x10, 6x20, 9x30 and so on'
        : 'a cumulated dodecahedron has the size 12x5',
    );
  },
  longest: (cells) => 24 * cells,
};

export const displayOf = (faces: Solid['faces']): Display<Rolled, Parameters<typeof foldedTriangles>[0]> => ({
  facts: (state) => [
    showTop(state),
    `at the corners, clockwise from the tip: ${state.corners.map(colourName).join(', ')}`,
  ],
  solid: ({ top, corners }, maze, trail) => ({
    triangles: foldedTriangles(maze),
    trail,
    faces,
    colours: [top, ...corners],
  }),
});

/** What the definitions of the rolling solids have in common. */
export const rollingSolid = {
  board: triangles,
  keys: rollingKeys,
  reversible: true,
  state: pose,
  start: startingPoses,
  startLabel: 'blue',
  drawnKeys: ['surface'],
  show: showTop,
  alphabet: (): string[] =>
    ['', '>', '<'].flatMap((spin) => ['r', 'b', 'y', 'g', ''].map((colour) => colour + spin)).filter(Boolean),
  recipe,
};

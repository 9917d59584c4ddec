import { InputError } from '../../base/errors.ts';
import type { Solid } from '../../picture/solid.ts';
import { foldedTriangles } from '../shared/board/folding.ts';
import type { Maze } from '../shared/board/maze.ts';
import {
  colourName,
  type Paint,
  pose,
  type Rolled,
  rollingKeys,
  showTop,
  startingPoses,
  triangles,
} from '../shared/board/rolling.ts';
import { SURFACES } from '../shared/board/surfaces.ts';
import type { Triangles } from '../shared/board/triangles.ts';
import type { ValuesOf } from '../shared/define.ts';
import type { Display } from './display.ts';
import type { Recipe } from './drafting/recipe.ts';

const recipe: Recipe = {
  cells: () => [...'..rbyg'],
  widths({ rows, columns }, { surface = 'icosahedron' }) {
    if (surface === 'plane') return Array(rows ?? 5).fill(columns ?? 11);
    const isNet = surface === 'icosahedron';
    const [netRows, widest] = isNet ? [rows ?? 6, (10 * (rows ?? 6)) / 3] : [12, 5];
    if (netRows % 3 === 0 && (rows ?? netRows) === netRows && (columns ?? widest) === widest)
      return SURFACES[isNet ? 'icosahedron' : 'dodecahedron'].widths(netRows) ?? [];
    throw new InputError(
      isNet
        ? 'the net of an icosahedron has the size 3x10, 6x20, 9x30 and so on'
        : 'a cumulated dodecahedron has the size 12x5',
    );
  },
  longest: (cells) => 24 * cells,
};

const cornersInWords = ({ cell }: Rolled, { layout }: Maze): string[] => (layout as Triangles).cornersInWords(cell);

export const displayOf = (faces: Solid['faces']): Display<Rolled, Parameters<typeof foldedTriangles>[0]> => ({
  facts(state, maze) {
    const places = cornersInWords(state, maze);
    const corners = state.corners.map((colour, corner) => `${colourName(colour)} ${places[corner]}`);
    return [showTop(state), `at the corners: ${corners.join(', ')}`];
  },
  corners: ({ corners }) => corners,
  start: (state, maze) => `with blue at the ${cornersInWords(state, maze)[state.corners.indexOf('b')]} corner`,
  solid: ({ top, corners }, maze, trail) => ({
    triangles: foldedTriangles(maze),
    trail,
    faces,
    colours: [top, ...corners],
  }),
});

type RollingMaze = Maze<Paint, ValuesOf<typeof rollingKeys>>;

const aboutSpins = (maze?: RollingMaze): string | false =>
  (!maze || maze.kinds.some(({ clue }) => clue?.spin)) &&
  'A round arrow spins the solid that lands on it by a third of a turn, in the direction shown.';

const aboutNet = (maze?: RollingMaze): string | false =>
  maze?.keys.surface !== 'plane' &&
  `The board ${maze ? 'is' : 'may be'} an unfolded surface, seen from outside. Two edges with the same small letter are one edge, so a roll over one comes in at the other.`;

function startInWords({ keys: { hand, blue }, layout, start }: RollingMaze): string[] {
  const corners = (layout as Triangles).cornersInWords(start);
  const where = blue ? `Blue is at the ${corners[blue - 1]} corner.` : 'You choose the corner that blue is at.';
  return [`At the start, blue, yellow and green run ${hand} round the corners of S. ${where}`];
}

const NEVER_STRAIGHT = 'no way leads straight on across a triangle';

/** What the definitions of the rolling solids have in common. */
export const rollingSolid = {
  board: triangles,
  keys: rollingKeys,
  reversible: true,
  state: pose,
  start: startingPoses,
  startLabel: 'blue',
  revisits: 'triangle',
  isStepwise: true,
  legend: [aboutSpins, aboutNet],
  givens: startInWords,
  show: showTop,
  alphabet: (): string[] =>
    ['', '>', '<'].flatMap((spin) => ['r', 'b', 'y', 'g', ''].map((colour) => colour + spin)).filter(Boolean),
  recipe,
  refuses: {
    'must-turn': NEVER_STRAIGHT,
    'no-straight-run': NEVER_STRAIGHT,
    'alternate-colours': 'its triangles have colours that mean something else',
  },
};

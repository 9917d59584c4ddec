import type { Drawing } from '../../../core/abilities.ts';
import { oncePerPuzzle } from '../../../core/once.ts';
import { diagramOf, pictureOfFractal } from '../diagram/picture.ts';
import { spellOut } from '../solution.ts';
import { fractalOf } from '../type.ts';

export const diagramFor = oncePerPuzzle((puzzle) => diagramOf(fractalOf(puzzle)));

export const drawing: Drawing = {
  picture: (puzzle, solution) => pictureOfFractal(fractalOf(puzzle), diagramFor(puzzle), solution),
  spellOut: (_, solution) => spellOut(solution),
  isDrawnByCheck: false,
};

import type { Drawing } from '../../../core/abilities.ts';
import type { Puzzle } from '../../../core/puzzle-type.ts';
import { annotated, spellRoute } from '../../shared/picture.ts';
import { type AssemblyName, assemblyMazeOf, assemblyTypeOf } from '../define.ts';
import { eprAppearance } from '../epr/picture.ts';
import { foursquareAppearance } from '../foursquare/picture.ts';
import { jigsawAppearance } from '../jigsaw/picture.ts';
import type { Appearance, AssemblyMaze } from '../mechanics.ts';
import { phaseAppearance } from '../phase/picture.ts';
import { blockAppearance } from '../some-assembly/picture.ts';

const APPEARANCES: Record<AssemblyName, Appearance<AssemblyMaze>> = {
  epr: eprAppearance,
  foursquare: foursquareAppearance,
  jigsaw: jigsawAppearance,
  phase: phaseAppearance,
  'some-assembly': blockAppearance,
};

export const appearanceOf = (puzzle: Puzzle): Appearance<AssemblyMaze> => APPEARANCES[assemblyTypeOf(puzzle).name];

export const drawing: Drawing = {
  picture: (puzzle, solution = {}, marked = []) =>
    annotated(puzzle, appearanceOf(puzzle).draw(assemblyMazeOf(puzzle), solution), marked),
  spellOut: (puzzle, solution) => [...(appearanceOf(puzzle).spellOut?.(solution) ?? []), ...spellRoute(solution)],
};

import type { PuzzleType } from '../../families/puzzle-type.ts';
import { epr } from './epr.ts';
import { foursquare } from './foursquare.ts';
import { jigsaw } from './jigsaw.ts';
import { phase } from './phase.ts';
import { someAssembly } from './some-assembly.ts';

export const ASSEMBLY_MAZES: readonly PuzzleType[] = [jigsaw, foursquare, epr, phase, someAssembly];

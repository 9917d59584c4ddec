import type { Playing } from '../../../core/abilities.ts';
import { playFractal } from '../play.ts';
import { fractalOf } from '../type.ts';
import { diagramFor } from './drawing.ts';

export const playing: Playing = { play: (puzzle) => playFractal(fractalOf(puzzle), diagramFor(puzzle)) };

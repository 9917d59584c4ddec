import type { Playing } from '../../../core/abilities.ts';
import { playWalls } from '../play.ts';
import { wallsOf } from '../puzzle.ts';

export const playing: Playing = { play: (puzzle) => playWalls(wallsOf(puzzle), 'grid' in puzzle.blocks) };

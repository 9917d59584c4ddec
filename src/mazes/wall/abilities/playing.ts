import type { Playing } from '../../../core/abilities.ts';
import { playWalls } from '../play.ts';

export const playing: Playing = { play: playWalls };

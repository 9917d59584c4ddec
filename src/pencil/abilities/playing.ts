import type { Playing } from '../../core/abilities.ts';
import { playPencil } from '../play/game.ts';
import { pencilTypeOf } from '../type.ts';

export const playing: Playing = {
  play(puzzle) {
    const { ruleSet, key } = pencilTypeOf(puzzle);
    return playPencil(ruleSet, key, puzzle);
  },
};

import type { Composers } from '../../core/registry.ts';
import { composing as walk } from '../../mazes/walk/abilities/composing.ts';
import { composing as pencil } from '../../pencil/variants/composing.ts';

export const COMPOSERS: Composers = { pencil: () => pencil, walk: () => walk };

import type { PuzzleType } from '../../../core/puzzle-type.ts';
import { Registry } from '../../../core/registry.ts';
import { LAZY_LISTINGS } from '../../../workshop/lazy-types.ts';

export const registryOf = (ownTypes: readonly PuzzleType[] = []): Registry => new Registry(LAZY_LISTINGS, ownTypes);

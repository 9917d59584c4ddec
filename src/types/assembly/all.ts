import type { PuzzleType } from '../../families/puzzle-type.ts';

export const ASSEMBLY_MAZES: readonly PuzzleType[] = [];

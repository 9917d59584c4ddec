import type { Token } from '../../../core/token.ts';
import { drawWays, readWays, turnArrows, writeWays } from '../arrows.ts';
import type { AssemblyMaze } from '../mechanics.ts';

/** A clue is a set of arrows, with this bit added for a splitter. */
const SPLITS = 16;

export type PhaseMaze = AssemblyMaze<number, { readonly splitters: 'any' | 'all' }>;

export const splitterToken = (means: string): Token<number> => ({
  looks: '* and arrows',
  means,
  read(text) {
    const ways = text.includes('*') ? readWays(text.replace('*', '')) : undefined;
    return ways && ways | SPLITS;
  },
  write: (clue) => `*${writeWays(clue)}`,
  turned: turnArrows,
  draw: (clue) => [{ shape: 'splitter' }, drawWays(clue)],
});

/** No beam leaves the finish, whatever a key has put it on. */
const clueAt = (maze: PhaseMaze, cell: number): number => (maze.isFinish(cell) ? 0 : (maze.clue(cell) ?? 0));

export const arrowsAt = (maze: PhaseMaze, cell: number): number => clueAt(maze, cell) & ~SPLITS;

export const isSplitter = (maze: PhaseMaze, cell: number): boolean => clueAt(maze, cell) >= SPLITS;

export const splittersOf = (maze: PhaseMaze): number[] => maze.cells().filter((cell) => isSplitter(maze, cell));

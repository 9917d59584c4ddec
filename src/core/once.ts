import type { Puzzle } from './puzzle-type.ts';

type Warn = (message: string) => void;

/** Builds what a type makes of a puzzle the first time that it is asked for, and keeps it as long as the puzzle's blocks. */
export function oncePerPuzzle<Built>(
  build: (puzzle: Puzzle, warn: Warn) => Built,
): (puzzle: Puzzle, warn?: Warn) => Built {
  const known = new WeakMap<object, Built>();
  return (puzzle, warn = () => {}) => {
    const built = known.get(puzzle.blocks) ?? build(puzzle, warn);
    known.set(puzzle.blocks, built);
    return built;
  };
}

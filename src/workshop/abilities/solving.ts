import { byFamily, type Solving } from '../../core/abilities.ts';
import type { Solve } from '../../core/puzzle-type.ts';
import { solving as assembly } from '../../mazes/assembly/abilities/solving.ts';
import { solving as fractal } from '../../mazes/fractal/abilities/solving.ts';
import { solving as walk } from '../../mazes/walk/abilities/solving.ts';
import { solving as wall } from '../../mazes/wall/abilities/solving.ts';
import { auditedSolving as pencil } from '../../pencil/abilities/auditing.ts';

export const solvingOf = byFamily<Solving>({ pencil, walk, assembly, fractal, wall });

export const solve: Solve = (puzzle, wanted, allow) => solvingOf(puzzle.type).solve(puzzle, wanted, allow);

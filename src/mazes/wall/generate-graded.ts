import { borrowing } from '../../base/budget.ts';
import { controls } from '../../base/controls.ts';
import { InputError } from '../../base/errors.ts';
import { listed, plural } from '../../base/words.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { generateWalls } from './generate.ts';
import { gradeWalls, MOST_CELLS } from './grade.ts';
import { wallsOf } from './puzzle.ts';

const MOST_ATTEMPTS = 2000;

/** Makes mazes until one has the difficulty, so that each method keeps its look. */
export function generateGraded(context: GeneratorContext): PuzzleData {
  const { difficulty, type } = context;
  if (difficulty === undefined) return generateWalls(context);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const warnings: string[] = [];
    const warn = (message: string): void => void warnings.push(message);
    const made = borrowing(context.allow, (allow) => generateWalls({ ...context, allow, warn }));
    const walls = wallsOf({ ...made, type });
    if (walls.size > MOST_CELLS)
      throw new InputError(
        `a wall maze of more than ${MOST_CELLS} cells is not graded; leave out ${controls.option('difficulty')}`,
      );
    if (gradeWalls(walls, context.allow)?.difficulty === difficulty) {
      for (const message of warnings) context.warn(message);
      return made;
    }
    context.reached(`${plural(attempt, 'maze')}, of which none is ${difficulty}`);
    context.allow(0);
  }
  const given = (['algorithm', 'length', 'braid'] as const).filter((part) => context[part] !== undefined);
  const means = listed(
    ['size', ...given].map((part) => controls.option(part)),
    'or',
  );
  throw new InputError(`none of ${MOST_ATTEMPTS} such mazes was ${difficulty}; try another ${means}`);
}

// Each step of a path follows from just the rules, the clues and the marks that it cites. Wider: RUNS=10 npx vitest run reasons
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { format } from '../../../src/index.ts';
import { Path } from '../../../src/pencil/explain/path.ts';
import { typeNames } from '../../support/examples.js';
import { sheetOf, solvedExample } from '../../support/pencil/boards.js';
import { unfounded } from '../../support/pencil/reasons.js';
import { RUNS, randomFor } from '../../support/runs.js';

const STEPS_TRIED = 6 * RUNS;

test.each(typeNames('pencil'))('the steps of %s follow from what they cite', (name) => {
  const { puzzle, answer } = solvedExample(name);
  const sheet = sheetOf(puzzle);
  const path = new Path(sheet, answer, UNLIMITED);
  for (const _ of path.follow());
  const steps = randomFor(name).shuffled(path.steps.filter(({ technique }) => technique !== 'search'));
  expect(steps.length).toBeGreaterThan(0);
  // One of each technique first.
  const tried = [...new Set([...new Map(steps.map((step) => [step.technique, step])).values(), ...steps])].slice(
    0,
    STEPS_TRIED,
  );
  const faults = tried.filter((step) => unfounded(sheet, answer, path, step)).map(({ text }) => text);
  expect(faults, format(puzzle)).toEqual([]);
});

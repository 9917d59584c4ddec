import { test } from 'vitest';
import { definePencilPuzzle, parse } from '../../../src/index.ts';
import { latinSquare } from '../../../src/pencil/rules/numbers/latin-square.ts';
import { runSums } from '../../../src/pencil/rules/numbers/run-sums.ts';
import { file } from '../../support/examples.js';
import { ruleSetOf } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { randomFor } from '../../support/runs.js';

// No rule has made just the cells of these runs differ, so their sums cannot be stated as sets of digits.
const type = definePencilPuzzle({ name: 'latin-sums', rules: [latinSquare(), runSums()] });

test.each(['grid: / \\3 . . / . . . / . . .', 'top: . 5 . / grid: / . . . / . . . / . # .', 'grid: / 4\\ . / . .'])(
  'sums hold without the rule on runs in %s',
  (text) => {
    const puzzle = { ...parse(file(`type: kakuro / ${text}`)), type };
    compareWithBruteForce(ruleSetOf(type), { puzzle }, randomFor(text));
  },
);

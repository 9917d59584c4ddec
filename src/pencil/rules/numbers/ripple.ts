// Ripple Effect's rules.

import { DOWN, RIGHT } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionDigits } from '../../layers/numbers/digits.ts';
import { regionsKey } from '../regions-key.ts';
import { checkDifferent, checkRange } from './different.ts';
import { checkGivens, checkGivensFitRegions, given } from './givens.ts';
import { plantRipple } from './plant-ripple.ts';

const DIGITS = regionDigits();

export const regionsNumbered = ruleKind('regions-numbered', {}, () => ({
  says: 'Write a number in every cell. The thick lines divide the board into regions, and each has the numbers from 1 to its size.',
  saysLater: 'Write a number in every cell. Each region has the numbers from 1 to its size.',
  uses: ['numbers'],
  owns: DIGITS,
  tokens: [given],
  keys: { regions: regionsKey({ holes: true }) },
  constrain: (model) => model.eachRegion((cells) => model.numbers.different(cells)),
  checkBoard: checkGivensFitRegions,
  check(answer, board, report) {
    checkGivens(answer, board, report);
    for (const cells of board.regions) {
      const open = cells.filter((cell) => !board.isSolid(cell));
      checkRange(answer, open, [1, cells.length], report);
      checkDifferent(answer, cells, report);
    }
  },
}));

export const equalsSpaced = ruleKind('equals-spaced', {}, () => ({
  says: 'Where a row or a column has a number twice, at least that many cells lie between the two.',
  uses: ['numbers'],
  plant: plantRipple,
  constrain(model) {
    const { choices } = model.numbers;
    model.eachLine((line) => {
      for (const { value, literals } of choices) {
        for (let first = 0; first < line.length; first++) {
          const literal = literals[line[first]];
          if (literal === model.never) continue;
          for (let second = first + 1; second <= first + value && second < line.length; second++) {
            if (literals[line[second]] !== model.never) model.clause([not(literal), not(literals[line[second]])]);
          }
        }
      }
    });
  },
  check({ numbers }, board, report) {
    numbers.forEach((number, cell) => {
      if (!number) return;
      for (const direction of [RIGHT, DOWN] as const) {
        const ray = board.ray(cell, direction);
        const between = ray.findIndex((other) => numbers[other] === number);
        if (between < 0 || between >= number) continue;
        report([cell, ray[between]], `these ${number}s have ${plural(between, 'cell')} between them`);
      }
    });
  },
}));

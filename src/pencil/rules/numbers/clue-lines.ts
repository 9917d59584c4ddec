// Lines through cells that say something of the numbers along them.
import { numberParameter } from '../../../core/rule-kind.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { LETTERS, LETTERS_AND_SIZES } from './kinds-of-number.ts';
import { onLines } from './on-lines.ts';
import { sumOf } from './sums.ts';

function relateNeighbours(model: Model, cells: readonly number[], test: (one: number, next: number) => boolean): void {
  for (let index = 1; index < cells.length; index++) model.numbers.relate(cells[index - 1], cells[index], test);
}

export const thermometers = ruleKind('thermometers', {}, () => ({
  says: 'Along a thermometer, from its round bulb to its tip, each number is larger than the one before.',
  saysOfEmpty: 'Every cell of a thermometer has a number.',
  phrase: 'thermometers',
  excludes: LETTERS,
  ...onLines({
    block: 'thermometers',
    means: 'the cells of a thermometer, from its bulb',
    called: 'thermometer',
    style: 'thermometer',
    sizes: [3, 6],
    constrain: (model, cells) => relateNeighbours(model, cells, (one, next) => one < next),
    problemOf(numbers) {
      const written = numbers.filter((number) => number !== undefined);
      const fall = written.findIndex((number, index) => number >= written[index + 1]);
      return fall < 0 ? undefined : `does not rise from ${written[fall]} to ${written[fall + 1]}`;
    },
  }),
}));

export const sumArrows = ruleKind('sum-arrows', {}, () => ({
  says: 'The number in a circle is the sum of the numbers along its arrow, which may repeat if the other rules allow.',
  saysOfEmpty: "An arrow's circle has a number, and an empty cell on the arrow adds nothing.",
  phrase: 'arrows',
  excludes: LETTERS_AND_SIZES,
  ...onLines({
    block: 'sum-arrows',
    means: 'the cells of an arrow, from its circle',
    called: 'arrow',
    style: 'arrow',
    sizes: [3, 4],
    numbered: 1,
    constrain(model, cells) {
      const { numbers } = model;
      // The state is what the rest of the shaft has to make.
      model.sequence<number>(
        cells.map((cell) => [numbers.isEmpty(cell), ...numbers.choice(cell)]),
        {
          start: 0,
          next(left, number, position) {
            if (position === 0) return number || undefined;
            return number <= left ? left - number : undefined;
          },
          accepts: (left) => left === 0,
        },
      );
    },
    problemOf([circle, ...shaft]) {
      const total = sumOf(shaft.map((number) => number ?? 0));
      const isWhole = !shaft.includes(undefined);
      if (circle === undefined || (isWhole ? total === circle : total <= circle)) return undefined;
      return `should make ${circle}, but ${isWhole ? '' : 'already '}makes ${total}`;
    },
  }),
}));

const USUAL_WHISPER = 5;

export const germanWhispers = ruleKind(
  'german-whispers',
  { options: [numberParameter('gap', `the least difference, if that is not ${USUAL_WHISPER}`, 1, USUAL_WHISPER)] },
  ({ gap = USUAL_WHISPER }: { gap?: number } = {}) => ({
    says: `Two numbers that follow one another on a green, hollow line differ by at least ${gap}.`,
    saysOfEmpty: 'Every cell of a green line has a number.',
    phrase: 'German whispers',
    excludes: LETTERS,
    ...onLines({
      block: 'whispers',
      means: 'the cells of a green line',
      called: 'green line',
      style: 'green',
      sizes: [3, 7],
      constrain: (model, cells) => relateNeighbours(model, cells, (one, next) => Math.abs(one - next) >= gap),
      problemOf(numbers) {
        const near = numbers.findIndex((one, index) => Math.abs(Number(one) - Number(numbers[index + 1])) < gap);
        return near < 0 ? undefined : `has ${numbers[near]} next to ${numbers[near + 1]}`;
      },
    }),
  }),
);

export const renban = ruleKind('renban', {}, () => ({
  says: 'The numbers on a purple, beaded line are all different, and in some order they follow one another without a gap.',
  saysOfEmpty: 'Every cell of a purple line has a number.',
  phrase: 'Renban lines',
  excludes: LETTERS,
  ...onLines({
    block: 'renban',
    means: 'the cells of a purple line',
    called: 'purple line',
    style: 'purple',
    sizes: [3, 5],
    constrain({ numbers }, cells) {
      const areNear = (one: number, other: number): boolean => one !== other && Math.abs(one - other) < cells.length;
      for (const [index, cell] of cells.entries())
        for (const later of cells.slice(index + 1)) numbers.relate(cell, later, areNear);
    },
    problemOf(numbers) {
      const written = numbers.filter((number) => number !== undefined).sort((one, other) => one - other);
      const twice = written.find((number, index) => number === written[index + 1]);
      if (twice) return `has ${twice} twice`;
      const [lowest, highest] = [written[0], written[written.length - 1]];
      return highest - lowest >= numbers.length ? `is too short to run from ${lowest} to ${highest}` : undefined;
    },
  }),
}));

export const palindromes = ruleKind('palindromes', {}, () => ({
  says: 'The numbers on a grey line that has no bulb read the same from both ends.',
  saysOfEmpty: 'Every cell of a grey line has a number.',
  phrase: 'palindromes',
  excludes: LETTERS,
  ...onLines({
    block: 'palindromes',
    means: 'the cells of a grey line',
    called: 'grey line',
    sizes: [3, 5],
    constrain(model, cells) {
      const { numbers } = model;
      const half = cells.length >> 1;
      model.clause([not(numbers.isEmpty(cells[half]))]);
      for (let index = 0; index < half; index++)
        numbers.relate(cells[index], cells[cells.length - 1 - index], (one, other) => one === other);
    },
    problemOf(numbers) {
      const mirrored = numbers.toReversed();
      const odd = numbers.findIndex((number, index) => number && mirrored[index] && number !== mirrored[index]);
      return odd < 0 ? undefined : `has ${numbers[odd]} from one end where it has ${mirrored[odd]} from the other`;
    },
  }),
}));

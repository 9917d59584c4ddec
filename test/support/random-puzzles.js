import fc from 'fast-check';
import { check, parse } from '../../src/index.ts';

export const runs = (count) => ({ numRuns: count * Number(process.env.RUNS ?? 1) });

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const numbers = (first, last) => range(first, last).map(String);
const pointing = (texts) => texts.flatMap((text) => [...'^>v<'].map((arrow) => text + arrow));

const ARROWS = ['#', '#', '#', '#', ...pointing(['0', '1']), '2>', '?<'];
const CASTLE = ['w', 'b', 'g', 'b', ...pointing(['w1', 'b0', 'b1', 'g2']), 'b?>'];
const WALLS = ['#', '#', '?', ...numbers(0, 3)];
const SIZES = ['?', ...numbers(1, 6)];
const GIVENS = ['?', ...numbers(1, 5), '7', '13'];
const REGIONS = {
  tokens: ['?', ...numbers(0, 5)],
  blanks: 10,
  regions: 'abc',
  walls: true,
  keys: ['skip-regions: yes'],
};

/** For each type: its tokens, how many empty cells there are to a clue, and the sides of boards that brute force can do. */
export const RECIPES = {
  slitherlink: { tokens: ['?', ...numbers(0, 4), '2', '3'], blanks: 2, sides: [3, 4], keys: ['full: yes'] },
  masyu: { tokens: ['o', 'o', '*'], blanks: 6, sides: [4, 5], keys: ['full: yes'] },
  yajilin: { tokens: ARROWS, blanks: 8, sides: [4, 5], keys: ['shaded-outside: yes'] },
  akari: { tokens: WALLS, blanks: 4, sides: [3, 4] },
  nurikabe: { tokens: SIZES, blanks: 5, sides: [3, 4] },
  fillomino: { tokens: GIVENS, blanks: 5, sides: [3, 3], walls: true, keys: ['max-size: 3', 'max-size: 6'] },
  'country-road': { ...REGIONS, sides: [4, 4] },
  'castle-wall': { tokens: CASTLE, blanks: 9, sides: [4, 5] },
  'out-of-sight': { tokens: ['r', 'g', '?', ...pointing(['r', 'g', '?'])], blanks: 1, sides: [3, 4] },
  'international-borders': { tokens: ['a', 'a', 'b', 'b', 'c', '?', 'a1', 'b2', '?1', '?0'], blanks: 4, sides: [3, 4] },
  'double-back': { regions: 'aaaabbbb#', walls: true, sides: [4, 4] },
  'akari-ex': {
    tokens: [...WALLS, '(0)', '(1)', '(2)', '(?)', '#NE', '#SE', '#SW', '#NW', '#NE', '#SE', '#SW', '#NW'],
    blanks: 2,
    sides: [3, 4],
  },
  'line-nurikabe': { tokens: SIZES, blanks: 5, sides: [2, 6] },
  'liar-slitherlink': { tokens: ['?', ...numbers(0, 3), '2', '2'], blanks: 0.2, sides: [3, 3] },
  'nonconsecutive-fillomino': { tokens: GIVENS, blanks: 6, sides: [2, 5], walls: true },
  'castle-wall-masyu': { tokens: [...CASTLE, ...'oooooooooo****'], blanks: 9, sides: [4, 5] },
  'yajilin-akari': { tokens: ARROWS, blanks: 8, sides: [4, 5] },
  'nurikabe-fillomino': { tokens: [...SIZES, '()', '()', '()', '(1)', '(2)', '(3)', '(5)'], blanks: 3, sides: [3, 3] },
  'double-back-country-road': { ...REGIONS, regions: 'ab', sides: [4, 4] },
};

export const block = (name, rows) =>
  `${name}:\n${rows.map((row) => `${row.join(' ')}${row.length === 1 ? ',' : ''}\n`).join('')}`;

function randomPuzzle(type, sides, stream) {
  const recipe = RECIPES[type];
  const chance = (share) => stream.next().value < share * 10_000;
  const pick = (items) => items[stream.next().value % items.length];
  const [rows, columns] = (chance(0.5) ? sides : sides.toReversed()).map((side) =>
    chance(0.85) ? side : pick(range(1, side)),
  );
  const cells = (valueAt) =>
    range(1, rows).map((row) => range(1, columns).map((column) => valueAt(row - 1, column - 1)));
  let text = `type: ${type}\n${recipe.keys && chance(0.3) ? `${pick(recipe.keys)}\n` : ''}`;
  if (recipe.regions) {
    const centres = range(1, pick([2, 3, 4])).map(() => ({
      row: pick(range(0, rows - 1)),
      column: pick(range(0, columns - 1)),
      name: pick(recipe.regions.replace('#', '')),
    }));
    const distance = (centre, row, column) => Math.abs(centre.row - row) + Math.abs(centre.column - column);
    const nearest = (row, column) =>
      centres.reduce((best, centre) => (distance(centre, row, column) < distance(best, row, column) ? centre : best));
    text += block(
      'regions',
      cells((row, column) => (chance(0.06) ? pick(recipe.regions) : nearest(row, column).name)),
    );
  }
  if (recipe.tokens)
    text += block(
      'grid',
      cells(() => (chance(1 / (1 + recipe.blanks)) ? pick(recipe.tokens) : '.')),
    );
  if (recipe.walls && chance(0.25)) {
    const place = (row, column) =>
      (row + column) % 2 === 0 ? (row % 2 === 0 ? 'o' : '.') : chance(0.08) ? '-|'[row % 2] : '.';
    text += block(
      'walls',
      range(0, 2 * rows).map((row) => range(0, 2 * columns).map((column) => place(row, column))),
    );
  }
  return text;
}

/**
 * Random boards of a type, as puzzle files. Most are of the full size, which `sides` may override. Few boards of some
 * types have a solution, so half of the time several are drawn to find one that has.
 */
export function randomPuzzles(type, sides = RECIPES[type].sides) {
  // Drawing from one stream keeps fast-check's bias to small values from making most boards trivial.
  return fc.noBias(fc.infiniteStream(fc.nat(9999))).map((stream) => {
    let text = randomPuzzle(type, sides, stream);
    for (let tries = stream.next().value % 2 ? 25 : 0; tries > 0 && check(parse(text)).count === 0; tries--) {
      text = randomPuzzle(type, sides, stream);
    }
    return text;
  });
}

import { InputError } from '../../../base/errors.ts';
import { formatSize } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { variantKey, wholeNumber, withFallback } from '../../../core/keys.ts';
import { type Answer, countTrue, type Report, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { symbolsApart } from '../apart.ts';
import { regionsKey } from '../regions-key.ts';
import { lineTechniques, starRegionTechniques } from './star-techniques.ts';

const STAR_COUNT = withFallback(
  variantKey(wholeNumber('the stars in each row, column and region', 1), (count) => plural(count, 'star')),
  1,
);
/** The customary number of stars rises by one at each of these sizes. */
const SIZES_FOR_MORE_STARS = [9, 14, 17, 21];

const starsOf = ({ keys }: Board): number => (keys.stars as number | undefined) ?? STAR_COUNT.fallback;

const starsInWords = (board?: Board): string =>
  board ? `exactly ${plural(starsOf(board), 'star')}` : 'the given number of stars';

function requireStars(model: Model, board: Board, cells: readonly number[]): void {
  const stars = cells.map((cell) => model.stars[cell]);
  model.exactly(starsOf(board), stars);
}

function checkStars({ stars }: Answer, board: Board, cells: readonly number[], name: string, report: Report): void {
  const { least, most } = tally(cells.map((cell) => stars[cell]));
  if (least > starsOf(board)) report(cells, `this ${name} has ${plural(least, 'star')}`);
  if (most < starsOf(board))
    report(cells, `this ${name} has ${most === 0 ? 'no star' : `only ${plural(most, 'star')}`}`);
}

const notSquare = (size: Pick<Board, 'rows' | 'columns'>): string =>
  `as many stars in each row as in each column need a square board, and not ${formatSize(size)}`;

export const starsPerLine = ruleKind('stars-per-line', {}, () => ({
  says: (board) => `Each row and each column has ${starsInWords(board)}.`,
  lifted: 'stars counted only in regions',
  uses: ['stars'],
  keys: { stars: STAR_COUNT },
  techniques: lineTechniques(starsOf),
  usualKeys: ({ rows }) => ({ stars: String(1 + SIZES_FOR_MORE_STARS.filter((size) => size <= rows).length) }),
  plant({ grid }) {
    if (grid.rows !== grid.columns) throw new InputError(notSquare(grid));
  },
  constrain(model, board) {
    if (board.rows === board.columns) model.eachLine((line) => requireStars(model, board, line));
    else model.clause([]);
  },
  check(answer, board, report) {
    for (const [index, line] of board.lines().entries())
      checkStars(answer, board, line, index < board.rows ? 'row' : 'column', report);
  },
  checkBoard(board, report) {
    if (board.rows !== board.columns) report([], notSquare(board));
  },
}));

export const starsPerRegion = ruleKind('stars-per-region', {}, () => ({
  says: (board) => `The thick lines divide the board into regions, and each has ${starsInWords(board)}.`,
  saysLater: (board) => `Each region has ${starsInWords(board)}.`,
  lifted: 'no regions',
  uses: ['stars'],
  keys: { regions: regionsKey(), stars: STAR_COUNT },
  techniques: starRegionTechniques(starsOf),
  regionSizes: (board) => ({
    count: board.rows,
    smallest: starsOf(board) + 1,
    usual: board.columns,
    largest: Math.round(2.4 * board.columns),
  }),
  regionPenalty: (cells, _isMember, { stars }, board) =>
    Math.abs(countTrue(cells.map((cell) => stars[cell])) - starsOf(board)),
  constrain: (model, board) => model.eachRegion((cells) => requireStars(model, board, cells)),
  check(answer, board, report) {
    for (const cells of board.regions) checkStars(answer, board, cells, 'region', report);
  },
  checkBoard({ regions, rows }, report) {
    if (regions.length !== rows)
      report([], `this board has ${plural(regions.length, 'region')}, and should have ${rows}`);
  },
}));

export const starsApart = ruleKind('stars-apart', {}, () => symbolsApart('stars'));

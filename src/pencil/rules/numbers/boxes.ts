import { InputError } from '../../../base/errors.ts';
import { formatSize, Grid, type Size } from '../../../base/grid.ts';
import { listed, plural } from '../../../base/words.ts';
import { defineToken, EMPTY } from '../../../core/token.ts';
import type { Board } from '../../core/board.ts';
import { isRectangle } from '../../core/places.ts';
import type { Origin } from '../../core/provenance.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionsKey } from '../regions-key.ts';
import { checkDifferent } from './different.ts';
import { yWing } from './y-wing.ts';

/** By the side of a board: the rows of a box. */
const BOX_HEIGHTS = new Map([
  [4, 2],
  [6, 2],
  [8, 2],
  [9, 3],
  [12, 3],
  [16, 4],
  [25, 5],
]);

/** Collections write an empty cell so. Its clean spelling is a dot, so no board has it. */
const zero = defineToken<true>({
  looks: '0',
  means: 'an empty cell',
  read: (text) => text === '0' || undefined,
  write: () => EMPTY,
  offers: () => [],
});

/** The cells of each box, unless the size has none. */
function usualBoxes({ rows, columns }: Size): number[][] | undefined {
  const height = rows === columns ? BOX_HEIGHTS.get(rows) : undefined;
  if (height === undefined) return undefined;
  const width = rows / height;
  const grid = new Grid(rows, columns);
  return Array.from({ length: rows }, (_, box) =>
    grid.rectangle(box - (box % height), (box % height) * width, height, width),
  );
}

export const boxesOf = (board: Board): readonly (readonly number[])[] | undefined =>
  board.texts.regions ? board.regions : usualBoxes(board);

export const asBox = (board: Board, region: readonly number[]): Origin =>
  isRectangle(board, region) ? { region, idea: `the box at ${board.shownName(region)}` } : { region };

function lacksBoxes(size: Size): string {
  const sizes = [...BOX_HEIGHTS.keys()].map((side) => `${side}x${side}`);
  return `a board of ${formatSize(size)} has no usual boxes; draw them under regions:, or make it ${listed(sizes, 'or')}`;
}

/** What Sudoku adds to a Latin square. */
export const boxes = ruleKind('boxes', {}, () => ({
  says: (board) =>
    `The thick lines divide the board into ${board?.texts.regions ? 'regions' : 'boxes'}, and none has a number twice.`,
  saysLater: 'No region has a number twice.',
  uses: ['numbers'],
  excludes: ['sized-groups'],
  tokens: [zero],
  techniques: [yWing(boxesOf)],
  keys: { regions: { ...regionsKey(), means: 'regions in place of the usual boxes', required: false } },
  sideOfOneLine: 9,
  usualSymmetry: 'rotational',
  usualRegions(size) {
    const all = usualBoxes(size);
    const names: string[] = [];
    for (const [box, cells] of all?.entries() ?? []) for (const cell of cells) names[cell] = String(box + 1);
    return all && names;
  },
  plant({ grid, regions }) {
    if (!regions && !usualBoxes(grid)) throw new InputError(lacksBoxes(grid));
  },
  regionSizes: ({ rows, columns }) => ({ count: rows, smallest: columns, usual: columns, largest: columns }),
  regionPenalty: (cells, _isMember, { numbers }) => cells.length - new Set(cells.map((cell) => numbers[cell])).size,
  constrain(model, board) {
    const constrain = (cells: readonly number[]): void =>
      model.from(asBox(board, cells), () => model.numbers.different(cells));
    if (board.texts.regions) return model.eachRegion(constrain);
    const all = usualBoxes(board);
    if (!all) return model.clause([]);
    for (const cells of all) constrain(cells);
  },
  check(answer, board, report) {
    const all = boxesOf(board);
    if (!all) report([0], lacksBoxes(board));
    for (const cells of all ?? []) checkDifferent(answer, cells, report);
  },
  checkBoard(board, report) {
    const all = boxesOf(board);
    const side = Math.max(board.rows, board.columns);
    if (!all) report([], lacksBoxes(board));
    for (const cells of all ?? []) {
      if (cells.length !== side)
        report([cells[0]], `this region has ${plural(cells.length, 'cell')}, and should have ${side}`);
    }
  },
}));

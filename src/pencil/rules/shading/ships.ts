import type { Grid } from '../../../base/grid.ts';
import { listed, plural } from '../../../base/words.ts';
import { valueKey, variantKey, withFallback } from '../../../core/keys.ts';
import type { Fact, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';

/** The length of each ship, the longest first. */
type Fleet = readonly number[];

/** The customary fleet gains a longer ship, and one more of each other length, at each of these sides. */
const SIDES_FOR_MORE_SHIPS = [4, 6, 9, 13];

/** One ship of this length, two that are a cell shorter, and so on. */
const customaryFleet = (longest: number): Fleet =>
  Array.from({ length: longest }, (_, shorter) => Array<number>(shorter + 1).fill(longest - shorter)).flat();

function readFleet(text: string): Fleet | undefined {
  const words = text.split(/[\s,]+/);
  if (!words.every((word) => /^[1-9]\d{0,2}$/.test(word))) return undefined;
  return words.map(Number).sort((one, other) => other - one);
}

const USUAL_FLEET = withFallback(
  variantKey(
    valueKey('lengths, such as 3 2 2 1 1 1', 'the length of each ship', readFleet, (fleet) => fleet.join(' ')),
    (fleet) => `fleet ${fleet.join(' ')}`,
  ),
  customaryFleet(4),
);

// A solver needs the fleet beside the board, even if it is the usual one.
const FLEET = { ...USUAL_FLEET, isVariant: 'always' } as const;

const fleetOf = ({ keys }: Pick<Board, 'keys'>): Fleet => (keys.fleet as Fleet | undefined) ?? FLEET.fallback;

const shipsOf = (fleet: Fleet, length: number): number => fleet.filter((own) => own === length).length;

function fleetInWords(board?: Board): string {
  if (!board) return 'the given fleet';
  const fleet = fleetOf(board);
  const kinds = [...new Set(fleet)].map(
    (length) => `${plural(shipsOf(fleet, length), 'ship')} of ${plural(length, 'cell')}`,
  );
  return `the fleet: ${listed(kinds)}`;
}

/** The cells of each way to lay a ship. */
function berths(grid: Grid, length: number): number[][] {
  const shapes =
    length === 1
      ? [[1, 1]]
      : [
          [1, length],
          [length, 1],
        ];
  return shapes
    .flatMap(([rows, columns]) => grid.map((cell) => grid.rectangle(grid.row(cell), grid.column(cell), rows, columns)))
    .filter((cells) => cells.length === length);
}

/** The cells that touch a ship. */
const shoreOf = (grid: Grid, cells: readonly number[]): number[] =>
  [...new Set(cells.flatMap((cell) => grid.touching(cell)))].filter((cell) => !cells.includes(cell));

function plantFleet(plot: Plot): void {
  const { grid, random, wishes } = plot;
  const shaded = grid.map(() => false);
  for (const length of fleetOf(plot)) {
    const isFree = (cells: number[]): boolean => [...cells, ...shoreOf(grid, cells)].every((cell) => !shaded[cell]);
    for (const cell of random.shuffled(berths(grid, length)).find(isFree) ?? []) shaded[cell] = true;
  }
  wishes.shaded = shaded;
}

const diagonalPairs = (grid: Grid): number[][] =>
  grid.cells().flatMap((cell) => {
    const others = [-1, 1].flatMap((across) => grid.at(grid.row(cell) + 1, grid.column(cell) + across) ?? []);
    return others.map((other) => [cell, other]);
  });

function checkFleet(shaded: readonly Fact[], board: Board, report: Report): void {
  const fleet = fleetOf(board);
  const groups = board.areas((cell) => shaded[cell] === true);
  const isFinished = (group: number[]): boolean =>
    group.every((cell) => board.around(cell).every((next) => shaded[next] !== undefined));
  for (const group of groups) if (group.length > fleet[0]) report(group, 'no ship is so long');
  for (let length = 1; length <= fleet[0]; length++) {
    const ships = groups.filter((group) => group.length === length && isFinished(group));
    const wanted = shipsOf(fleet, length);
    if (ships.length > wanted || (ships.length < wanted && !shaded.includes(undefined))) {
      const found = `${plural(ships.length, 'ship')} of ${plural(length, 'cell')}`;
      report(ships.flat(), `the board has ${found}, and the fleet has ${wanted}`);
    }
  }
}

export const fleet = ruleKind('fleet', {}, () => ({
  says: (board) =>
    `The shaded cells are ${fleetInWords(board)}. A ship is a straight line of cells. No two ships touch, not even at a corner.`,
  uses: ['shaded'],
  keys: { fleet: FLEET },
  usualKeys({ rows, columns }) {
    const longest = 1 + SIDES_FOR_MORE_SHIPS.filter((side) => side * side <= rows * columns).length;
    return { fleet: customaryFleet(longest).join(' ') };
  },
  plant: plantFleet,
  matters: () => true,
  constrain(model, board) {
    const { shaded } = model;
    const ships = fleetOf(board);
    const lengths = [...new Set(ships)];
    for (const pair of diagonalPairs(board)) model.neverAll(shaded, pair);
    const placements = lengths.flatMap((length) => berths(board, length)).map((cells) => ({ cells }));
    const laid = model.pieces(placements, shaded);
    placements.forEach(({ cells }, index) => {
      const shore = shoreOf(board, cells).map((cell) => shaded[cell]);
      for (const literal of shore) model.clause([not(laid[index]), not(literal)]);
    });
    for (const length of lengths) {
      const ofLength = laid.filter((_, index) => placements[index].cells.length === length);
      model.exactly(shipsOf(ships, length), ofLength);
    }
    const cells = ships.reduce((sum, length) => sum + length, 0);
    model.exactly(cells, shaded);
  },
  checkBoard(board, report) {
    const ships = fleetOf(board);
    // Each ship takes the water below it and to its right too, which may lie off the board.
    const room = ships.reduce((sum, length) => sum + 2 * (length + 1), 0);
    if (room <= (board.rows + 1) * (board.columns + 1) && ships[0] <= Math.max(board.rows, board.columns)) return;
    const which = board.keys.fleet ? 'the fleet' : 'there is no line "fleet:", and the usual fleet';
    report([], `${which} ${ships.join(' ')} does not fit on this board`);
  },
  check({ shaded }, board, report) {
    const touching = diagonalPairs(board).filter((pair) => pair.every((cell) => shaded[cell]));
    for (const pair of touching) report(pair, 'these touch at a corner');
    if (touching.length === 0) checkFleet(shaded, board, report);
  },
}));

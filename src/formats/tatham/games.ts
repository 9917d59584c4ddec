// Those of Simon Tatham's games that have the rules of one of our types.
import { InputError } from '../../base/errors.ts';
import { Grid, type Size } from '../../base/grid.ts';
import type { Span } from '../../base/text/lines.ts';
import { atComma, type Code, cutShort, placeInAlphabet, readClues, readPlaces, runsAnd } from './description.ts';

/** A parameter that changes the rules. */
interface Refusal {
  readonly pattern: RegExp;
  readonly asksFor: string;
}

export interface Game {
  readonly type: string;
  /** Matches one of the parameters after the size that leave the rules as they are. */
  readonly allows?: RegExp;
  readonly refuses?: readonly Refusal[];
  /** Where its size is not the width and the height of the board. */
  sizeOf?(first: number, second: number, parameters: Span): Size;
  /** The keys and blocks, as lines of a puzzle file. `first` is the first number of the size. */
  read(description: Span, grid: Grid, first: number): string[];
}

const DIFFICULTY = /d\w/;
const DIGITS = runsAnd(/\d/);
const NUMBERS = runsAnd(/\d+/);

const block = (name: string, grid: Grid, tokens: readonly string[]): string[] => [
  `${name}:`,
  ...grid.toRows(tokens).map((row) => row.join(' ')),
];

const margin = (name: string, clues: readonly string[]): string =>
  `${name}: ${clues.map((clue) => clue || '.').join(' ')}`;

const inCells =
  (code: Code) =>
  (description: Span, grid: Grid): string[] =>
    block('grid', grid, readPlaces(description, grid.size, code));

/** Each cell has one character: the digits, then the small letters, and then the capitals. */
const SINGLES: Code = {
  pattern: /[\da-zA-Z]/,
  read: (text) => [0, String(Number.parseInt(text, 36) + (/[A-Z]/.test(text) ? 26 : 0))],
};

/** A letter is the empty cells before a tree. */
const TREES: Code = {
  pattern: /[_a-z]/,
  read: (text) => (text === 'z' ? [25] : [text === '_' ? 0 : placeInAlphabet(text), 'T']),
};

/** A letter is a dot with the empty places before it, and a capital is a black one. */
const DOTS: Code = {
  pattern: /[a-zA-Y]/,
  read: (text) => (text === 'z' ? [25] : [placeInAlphabet(text) - 1, /[a-y]/.test(text) ? 'o' : '*']),
  endsOpen: true,
};

function readTents(description: Span, grid: Grid): string[] {
  const [trees, counts] = atComma(description);
  // One more tree, beyond the last cell, closes the board.
  const cells = readPlaces(trees, grid.size + 1, TREES).slice(0, -1);
  if (!counts) throw cutShort(description, 'it has no counts of tents');
  const clues = readClues(counts, ',', grid.columns + grid.rows, /^\d+$/);
  return [
    margin('top', clues.slice(0, grid.columns)),
    margin('left', clues.slice(grid.columns)),
    ...block('grid', grid, cells),
  ];
}

const totalOf = (clues: readonly string[]): number =>
  clues.flatMap((clue) => clue.split('+')).reduce((sum, run) => sum + Number(run), 0);

function readPattern(description: Span, grid: Grid): string[] {
  const [runs, givens] = atComma(description);
  if (givens)
    throw new InputError(
      'this game ID has cells that are filled in from the start, which a nonogram cannot have',
      givens,
    );
  const clues = readClues(runs, '/', grid.columns + grid.rows, /^(\d+(\.\d+)*)?$/).map(
    (clue) => clue.replaceAll('.', '+') || '0',
  );
  const [top, left] = [clues.slice(0, grid.columns), clues.slice(grid.columns)];
  // A last clue that has lost its end is still a clue, but the totals give it away.
  if (totalOf(left) < totalOf(top)) throw cutShort(runs, 'its rows have fewer shaded cells than its columns');
  return [margin('top', top), margin('left', left)];
}

function readTowers(description: Span, grid: Grid): string[] {
  const [margins, givens] = atComma(description);
  const side = grid.rows;
  const clues = readClues(margins, '/', 4 * side, /^\d*$/);
  return [
    ...['top', 'bottom', 'left', 'right'].map((name, index) =>
      margin(name, clues.slice(index * side, (index + 1) * side)),
    ),
    ...(givens ? inCells(NUMBERS)(givens, grid) : []),
  ];
}

function readSolo(description: Span, grid: Grid, boxRows: number): string[] {
  const boxColumns = grid.rows / boxRows;
  const boxOf = (cell: number): string =>
    String(1 + boxRows * Math.floor(grid.row(cell) / boxRows) + Math.floor(grid.column(cell) / boxColumns));
  const hasUsualBoxes = ['2x2', '2x3', '2x4', '3x3', '3x4', '4x4', '5x5'].includes(`${boxRows}x${boxColumns}`);
  return [...inCells(NUMBERS)(description, grid), ...(hasUsualBoxes ? [] : block('regions', grid, grid.map(boxOf)))];
}

function readGalaxies(description: Span, { rows, columns }: Grid): string[] {
  const inner = new Grid(2 * rows - 1, 2 * columns - 1);
  const dots = readPlaces(description, inner.size, DOTS);
  const lattice = new Grid(2 * rows + 1, 2 * columns + 1);
  const tokenAt = (place: number): string => {
    const [row, column] = [lattice.row(place), lattice.column(place)];
    const token = dots[inner.at(row - 1, column - 1) ?? -1] ?? '.';
    return token === '.' && row % 2 === 0 && column % 2 === 0 ? '+' : token;
  };
  return block('dots', lattice, lattice.map(tokenAt));
}

function readSlant(description: Span, { rows, columns }: Grid): string[] {
  const corners = new Grid(rows + 1, columns + 1);
  return block('corners', corners, readPlaces(description, corners.size, DIGITS));
}

/** Without an `n`, its areas have as many cells as the board is wide. */
function palisadeSize(columns: number, rows: number, parameters: Span): Size {
  if (parameters.text === '' && columns !== 5)
    throw new InputError(`this game ID has areas of ${columns} cells, and only those of five can be read`, parameters);
  return { rows, columns };
}

export const GAMES: Readonly<Record<string, Game>> = {
  bridges: {
    type: 'hashi',
    allows: /m2(?!\d)|[ied]\d+/,
    refuses: [
      { pattern: /m\d+/, asksFor: 'another limit than two bridges between islands' },
      { pattern: /L/, asksFor: 'bridges that close no loop' },
    ],
    read: inCells(runsAnd(/[1-9A-G]/, (text) => String(Number.parseInt(text, 36)))),
  },
  filling: {
    type: 'fillomino',
    read: (description, grid) => [
      'max-size: 9',
      ...inCells(runsAnd(/\d/, (text) => text.replace('0', '.')))(description, grid),
    ],
  },
  galaxies: { type: 'spiral-galaxies', allows: DIFFICULTY, read: readGalaxies },
  lightup: {
    type: 'akari',
    allows: /[bsd]\d+|r/,
    read: inCells(runsAnd(/[0-4B]/, (text) => text.replace('B', '#'))),
  },
  loopy: {
    type: 'slitherlink',
    allows: /t0(?!\d)|d\w/,
    refuses: [{ pattern: /t\d+/, asksFor: 'a grid of other shapes than squares' }],
    read: inCells(DIGITS),
  },
  palisade: {
    type: 'five-cells',
    allows: /n5(?!\d)/,
    refuses: [{ pattern: /n\d+/, asksFor: 'areas of another size than five' }],
    sizeOf: palisadeSize,
    read: inCells({ ...DIGITS, endsOpen: true }),
  },
  pattern: { type: 'nonogram', read: readPattern },
  pearl: {
    type: 'masyu',
    allows: /d\w|n/,
    read: inCells(runsAnd(/[BW]/, (text) => (text === 'B' ? '*' : 'o'))),
  },
  range: { type: 'kurodoko', read: inCells(NUMBERS) },
  rect: { type: 'shikaku', allows: /e[\d.]+|a/, read: inCells(NUMBERS) },
  singles: { type: 'hitori', allows: DIFFICULTY, read: inCells(SINGLES) },
  slant: { type: 'slant', allows: DIFFICULTY, read: readSlant },
  solo: {
    type: 'sudoku',
    allows: /d\w|r\d|md?\d|a/,
    refuses: [
      { pattern: /x/, asksFor: 'different numbers along the diagonals' },
      { pattern: /j/, asksFor: 'jigsaw regions' },
      { pattern: /k/, asksFor: 'killer cages' },
    ],
    sizeOf: (boxRows, boxColumns) => ({ rows: boxRows * boxColumns, columns: boxRows * boxColumns }),
    read: readSolo,
  },
  tents: { type: 'tents', allows: DIFFICULTY, read: readTents },
  towers: {
    type: 'skyscrapers',
    allows: DIFFICULTY,
    sizeOf: (side) => ({ rows: side, columns: side }),
    read: readTowers,
  },
};

// Boards of any size, each planted round a solution so that no generator is needed. They need not be unique.
import { format, generate } from 'mazewright';
import { seeded } from './measure.ts';

type Chance = () => number;
type TokenAt = (row: number, column: number) => string | number;
type Box = readonly [top: number, left: number, rows: number, columns: number];

export interface Family {
  /** The usual side, and one with about ten times the cells. */
  readonly sides: readonly [number, number];
  plant(side: number, chance: Chance): string;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const below = (count: number, chance: Chance): number => Math.floor(chance() * count);
const count = (values: readonly unknown[]): number => values.filter(Boolean).length;

const table = <Value>(side: number, at: (row: number, column: number) => Value): Value[][] =>
  upTo(side).map((row) => upTo(side).map((column) => at(row, column)));

const block = (name: string, side: number, at: TokenAt): string =>
  `${name}:\n${table(side, at)
    .map((row) => `${row.join(' ')}\n`)
    .join('')}`;

const columnsOf = <Value>(rows: Value[][]): Value[][] => table(rows.length, (row, column) => rows[column][row]);

function margins<Value>(rows: Value[][], clueOf: (line: Value[]) => string | number): string {
  return `top: ${columnsOf(rows).map(clueOf).join(' ')}\nleft: ${rows.map(clueOf).join(' ')}\n`;
}

/** Cuts a box into ones of at most twelve cells. */
function boxesOf([top, left, rows, columns]: Box, chance: Chance): Box[] {
  if (rows * columns <= 12) return [[top, left, rows, columns]];
  const cut = 1 + below(Math.max(rows, columns) - 1, chance);
  const halves: Box[] =
    rows > columns
      ? [
          [top, left, cut, columns],
          [top + cut, left, rows - cut, columns],
        ]
      : [
          [top, left, rows, cut],
          [top, left + cut, rows, columns - cut],
        ];
  return halves.flatMap((half) => boxesOf(half, chance));
}

function shikaku(side: number, chance: Chance): string {
  const cells = table<string | number>(side, () => '.');
  for (const [top, left, rows, columns] of boxesOf([0, 0, side, side], chance))
    cells[top + below(rows, chance)][left + below(columns, chance)] = rows * columns;
  return `type: shikaku\n${block('grid', side, (row, column) => cells[row][column])}`;
}

function galaxies(side: number, chance: Chance): string {
  const boxes = boxesOf([0, 0, side, side], chance);
  const dots = new Set(boxes.map(([top, left, rows, columns]) => `${2 * top + rows},${2 * left + columns}`));
  const blank: TokenAt = (row, column) => (row % 2 || column % 2 ? '.' : '+');
  return `type: spiral-galaxies\n${block('dots', 2 * side + 1, (row, column) => (dots.has(`${row},${column}`) ? 'o' : blank(row, column)))}`;
}

/** Each island is joined to the one above it or to the one on its left. */
function hashi(side: number, chance: Chance): string {
  const bridges = table(side, () => 0);
  for (let row = 0; row < side; row += 2) {
    for (let column = row ? 0 : 2; column < side; column += 2) {
      const isUp = column === 0 || (row > 0 && chance() < 0.5);
      const width = 1 + below(2, chance);
      bridges[row][column] += width;
      bridges[isUp ? row - 2 : row][isUp ? column : column - 2] += width;
    }
  }
  return `type: hashi\n${block('grid', side, (row, column) => bridges[row][column] || '.')}`;
}

/** A line runs along the top and the right side of each box, where that is more than a cell. */
function numberlink(side: number, chance: Chance): string {
  const cells = table<string | number>(side, () => '.');
  for (const [index, [top, left, rows, columns]] of boxesOf([0, 0, side, side], chance).entries())
    if (rows * columns > 1) cells[top][left] = cells[top + rows - 1][left + columns - 1] = index + 1;
  return `type: numberlink\n${block('grid', side, (row, column) => cells[row][column])}`;
}

/** A ring round a rectangle in each square of four cells a side. */
function severalLoops(side: number, chance: Chance): string {
  const sizes = table(side, () => [1 + below(3, chance), 1 + below(3, chance)]);
  const isInside = (row: number, column: number): boolean => {
    if (Math.min(row, column) < 0 || Math.max(row, column) >= side) return false;
    const [rows, columns] = sizes[row >> 2][column >> 2];
    return row % 4 < rows && column % 4 < columns;
  };
  const clue: TokenAt = (row, column) =>
    count(
      [-1, 1]
        .flatMap((step) => [isInside(row + step, column), isInside(row, column + step)])
        .map((other) => other !== isInside(row, column)),
    );
  return `type: slitherlink\nwith: several-loops\n${block('grid', side, (row, column) => (chance() < 0.8 ? clue(row, column) : '.'))}`;
}

/** For an odd side. Each cell belongs to the nearest star. */
function starBattle(side: number): string {
  const regionOf: TokenAt = (row, column) => {
    const distances = upTo(side).map((star) => Math.abs(star - row) + Math.abs(((2 * star) % side) - column));
    return distances.indexOf(Math.min(...distances)) + 1;
  };
  return `type: star-battle\nstars: 1\n${block('regions', side, regionOf)}`;
}

function tents(side: number, chance: Chance): string {
  const cells = table(side, () => '.');
  for (let tries = side * side; tries > 0; tries--) {
    const [row, column] = [below(side, chance), below(side, chance)];
    const step = chance() < 0.5 ? 1 : -1;
    const [treeRow, treeColumn] = chance() < 0.5 ? [row + step, column] : [row, column + step];
    const isCrowded = table(3, (down, across) => cells[row + down - 1]?.[column + across - 1])
      .flat()
      .includes('tent');
    if (isCrowded || cells[row][column] !== '.' || cells[treeRow]?.[treeColumn] !== '.') continue;
    cells[row][column] = 'tent';
    cells[treeRow][treeColumn] = 'T';
  }
  const grid = block('grid', side, (row, column) => (cells[row][column] === 'T' ? 'T' : '.'));
  return `type: tents\n${grid}${margins(cells, (line) => count(line.map((cell) => cell === 'tent')))}`;
}

/** A loop has a `/` and a `\` side by side at its top, so no row has them in that order. */
function slant(side: number, chance: Chance): string {
  const turns = upTo(side).map(() => below(side, chance));
  const falls = table(side, (row, column) => column < turns[row]);
  const clue: TokenAt = (row, column) =>
    count([
      falls[row - 1]?.[column - 1],
      falls[row]?.[column],
      falls[row - 1]?.[column] === false,
      falls[row]?.[column - 1] === false,
    ]);
  return `type: slant\n${block('corners', side + 1, (row, column) => (chance() < 0.6 ? clue(row, column) : '.'))}`;
}

const SHAKASHAKA = ['.......', '...3...', '3......', '.....#2', '....2..', '#......', '....0.#'];

/** Copies of one puzzle, with walls between them. */
const shakashaka = (side: number): string =>
  `type: shakashaka\n${block('grid', side, (row, column) => SHAKASHAKA[row % 8]?.[column % 8] ?? '#')}`;

/** Two combs, one within the other. */
function yinYang(side: number, chance: Chance): string {
  const isBlack = (row: number, column: number): boolean => column === 0 || (column < side - 1 && row % 2 === 0);
  const circle: TokenAt = (row, column) => (isBlack(row, column) ? '*' : 'o');
  return `type: yin-yang\n${block('grid', side, (row, column) => (chance() < 0.4 ? circle(row, column) : '.'))}`;
}

function nonogram(side: number, chance: Chance): string {
  const runsOf = (line: string[]): string => (line.join('').match(/#+/g) ?? ['']).map((run) => run.length).join('+');
  return `type: nonogram\n${margins(
    table(side, () => (chance() < 0.65 ? '#' : '.')),
    runsOf,
  )}`;
}

/** For a side that is a square. */
function sudokuDigit(side: number, row: number, column: number): number {
  const box = Math.sqrt(side);
  return 1 + ((box * row + Math.floor(row / box) + column) % side);
}

const givens = (side: number, chance: Chance, at: TokenAt): string =>
  block('grid', side, (row, column) => (chance() < 0.6 ? at(row, column) : '.'));

const sudoku = (side: number, chance: Chance): string =>
  `type: sudoku\n${givens(side, chance, (row, column) => sudokuDigit(side, row, column))}`;

function killer(side: number, chance: Chance): string {
  const cages = upTo(side).flatMap((row) =>
    upTo(side >> 1).map((pair) => {
      const sum = sudokuDigit(side, row, 2 * pair) + sudokuDigit(side, row, 2 * pair + 1);
      return `${sum} r${row + 1}c${2 * pair + 1} r${row + 1}c${2 * pair + 2}\n`;
    }),
  );
  return `with: killer-cages\n${sudoku(side, chance)}cages:\n${cages.join('')}`;
}

function skyscrapers(side: number, chance: Chance): string {
  const heights = table(side, (row, column) => 1 + ((row + column) % side));
  const seen = (line: number[]): number =>
    count(line.map((height, place) => height > Math.max(0, ...line.slice(0, place))));
  return `type: skyscrapers\n${givens(side, chance, (row, column) => heights[row][column])}${margins(heights, seen)}`;
}

function easyAsAbc(side: number, chance: Chance): string {
  const letters = table(side, (row, column) => 'ABCD'[(row + column) % side] ?? '.');
  const first = (line: string[]): string => line.find((letter) => letter !== '.') ?? '.';
  return `type: easy-as-abc\nsymbols: 4\n${givens(side, chance, (row, column) => letters[row][column])}${margins(letters, first)}`;
}

function thinWalls(side: number, chance: Chance): string {
  const last = side - 1;
  const grid = block('grid', side, (row, column) => (row === last && column === last ? 'F' : 1 + below(2, chance)));
  const wall: TokenAt = (row, column) => {
    if (row % 2 === column % 2) return row % 2 ? '.' : '+';
    if (chance() > 0.1) return '.';
    return row % 2 ? '|' : '-';
  };
  return `type: number-jump\nstart: r1c1\n${grid}${block('walls', 2 * side + 1, wall)}`;
}

const tiled = (tiling: string): Family => ({
  sides: [20, 63],
  plant: (side) => format(generate('wall', { size: `${side}x${side}`, seed: 1, set: { tiling } })),
});

export const FAMILIES: Readonly<Record<string, Family>> = {
  'borders, shikaku': { sides: [10, 32], plant: shikaku },
  'borders, spiral-galaxies': { sides: [10, 32], plant: galaxies },
  'lines, hashi': { sides: [11, 35], plant: hashi },
  'lines, numberlink': { sides: [10, 32], plant: numberlink },
  'several loops, slitherlink': { sides: [10, 32], plant: severalLoops },
  'stars, star-battle': { sides: [9, 29], plant: starBattle },
  'tents, tents': { sides: [10, 32], plant: tents },
  'slants, slant': { sides: [10, 32], plant: slant },
  'triangles, shakashaka': { sides: [7, 23], plant: shakashaka },
  'circles, yin-yang': { sides: [10, 32], plant: yinYang },
  'margins, nonogram': { sides: [15, 47], plant: nonogram },
  'digits, sudoku': { sides: [9, 25], plant: sudoku },
  'digits, sudoku with cages': { sides: [9, 25], plant: killer },
  'digits, skyscrapers': { sides: [6, 19], plant: skyscrapers },
  'letters, easy-as-abc': { sides: [6, 19], plant: easyAsAbc },
  'thin walls, number-jump': { sides: [10, 32], plant: thinWalls },
  'hexagons, wall': tiled('hex'),
  'triangles, wall': tiled('triangle'),
  'rings, wall': tiled('polar'),
  'weave, wall': tiled('weave'),
};

export const boardOf = ({ plant }: Family, side: number): string => plant(side, seeded(side));

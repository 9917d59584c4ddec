import { InputError } from '../../../base/errors.ts';
import { formatSize, type Grid, type Point } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import {
  type Counted,
  defineToken,
  EMPTY,
  numbersFrom,
  numberToken,
  readCount,
  symbolToken,
  unknownCount,
  writeCount,
} from '../../../core/token.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS } from '../../layers/borders.ts';
import { type Cut, type Cutter, crowding, plantedBy } from './cutting.ts';
import { areaAt, checkAreas } from './drawn-areas.ts';

const GREY = 'g';
const GREY_BLOCK = { shape: 'block', tone: 'grey' } as const;
/** The sizes that a new puzzle's parts aim at. */
const PART_SIZES = [2, 3, 3, 4, 4, 4, 5, 5, 6, 7];
const LEAST_MEAN_SIZE = 6;
const TRIES_PER_SIZE = 25;
const CELLS_PER_DOMINO = 30;

const greyCell = defineToken({
  ...symbolToken(GREY, 'a grey cell', GREY_BLOCK),
  offers: () => [],
  weaker: () => [],
});

/** A part gets one number at most, as in published puzzles. */
function sizeOffered(cell: number, answer: Answer, board: Board, texts: readonly string[]): string[] {
  const part = areaAt(answer, board, cell).filter((other) => isGrey(board, other) === isGrey(board, cell));
  return part.some((other) => other !== cell && /\d/.test(texts[other])) ? [] : [String(part.length)];
}

const whiteNumber = defineToken<Counted>({
  ...numberToken('a white cell, with the size of its part', 1),
  offers: sizeOffered,
  weaker: () => [EMPTY],
});

const greyNumber = defineToken<Counted>({
  looks: 'g1, g2 and so on, g?',
  means: 'a grey cell, with the size of its part',
  read: (text) => (/^g/i.test(text) ? readCount(text.slice(1), 1) : undefined),
  write: (clue) => GREY + writeCount(clue),
  values: (largest) => numbersFrom(1, Math.max(1, largest)).map((number) => GREY + number),
  draw: (clue) => [GREY_BLOCK, { shape: 'text', text: writeCount(clue) }],
  legend: unknownCount,
  ground: GREY,
  offers: (...place) => sizeOffered(...place).map((number) => GREY + number),
  weaker: () => [GREY],
});

const isGrey = (board: Board, cell: number): boolean =>
  (board.clueAt(greyCell, cell) ?? board.clueAt(greyNumber, cell)) !== undefined;

const numberAt = (board: Board, cell: number): number | undefined =>
  (board.clueAt(whiteNumber, cell) ?? board.clueAt(greyNumber, cell))?.count;

/** By cell: it is in one area with this one. */
function areaLiterals(model: Model, board: Board, cell: number): Literal[] {
  const members = board.map((other) => (other === cell ? model.always : model.fresh()));
  board.eachPair((first, second, direction) => {
    const border = model.borders.at(first, direction);
    model.clause([border, not(members[first]), members[second]]);
    model.clause([border, members[first], not(members[second])]);
    model.clause([not(border), not(members[first]), not(members[second])]);
  });
  model.connected(members);
  return members;
}

const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];

function oriented([row, column]: Point, orientation: number): Point {
  const [down, across] = orientation & 4 ? [column, row] : [row, column];
  return [orientation & 1 ? -down : down, orientation & 2 ? -across : across];
}

/** A text that two sets of cells share just if one is the other, shifted. */
function outline(points: readonly Point[]): string {
  const sorted = points.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  return sorted.map(([row, column]) => `${row - sorted[0][0]},${column - sorted[0][1]}`).join(' ');
}

function areCongruent(grid: Grid, one: readonly number[], other: readonly number[]): boolean {
  const wanted = outline(one.map((cell) => grid.point(cell)));
  return ORIENTATIONS.some((way) => outline(other.map((cell) => oriented(grid.point(cell), way))) === wanted);
}

function isConnected(grid: Grid, cells: readonly number[]): boolean {
  const left = new Set(cells.slice(1));
  const reached = cells.slice(0, 1);
  for (const cell of reached) reached.push(...grid.around(cell).filter((next) => left.delete(next)));
  return left.size === 0;
}

function checkArea(board: Board, cells: readonly number[], isClosed: boolean, report: Report): void {
  const grey = cells.filter((cell) => isGrey(board, cell));
  const white = cells.filter((cell) => !isGrey(board, cell));
  const numbered = cells.filter((cell) => numberAt(board, cell) !== undefined);
  const number = numbered.length > 0 ? numberAt(board, numbered[0]) : undefined;
  const larger = Math.max(grey.length, white.length);
  if (numbered.some((cell) => numberAt(board, cell) !== number)) report(numbered, 'these numbers share an area');
  else if (number !== undefined && (larger > number || (isClosed && larger < number)))
    report(cells, `the number is ${number}, but the area has ${plural(larger, 'cell')} of one colour`);
  else if (!isClosed) return;
  else if (grey.length !== white.length)
    report(cells, `this area has ${plural(white.length, 'white cell')} and ${plural(grey.length, 'grey cell')}`);
  else if (!isConnected(board, grey) || !isConnected(board, white))
    report(cells, 'the cells of one colour in this area are not connected');
  else if (!areCongruent(board, grey, white)) report(cells, 'the two parts of this area differ in shape');
}

/** A connected set of free cells that has this one, as large as wanted if there is room. */
function blob({ grid, random }: Plot, start: number, size: number, isFree: (cell: number) => boolean): number[] {
  const cells = [start];
  while (cells.length < size) {
    const next = cells.flatMap((cell) => grid.around(cell)).filter((cell) => isFree(cell) && !cells.includes(cell));
    if (next.length === 0) break;
    cells.push(random.pick(next));
  }
  return cells;
}

/** A copy of a part in free cells beside it, if one random try finds room. */
function copyBeside({ grid, random }: Plot, part: readonly number[], isFree: (cell: number) => boolean): number[] {
  const isRoom = (cell: number | undefined): cell is number =>
    cell !== undefined && isFree(cell) && !part.includes(cell);
  const target = grid.sides[4 * random.pick(part) + random.below(4)];
  if (!isRoom(target)) return [];
  const orientation = random.pick(ORIENTATIONS);
  const points = part.map((cell) => oriented(grid.point(cell), orientation));
  const [top, left] = random.pick(points);
  const copy = points.map(([row, column]) =>
    grid.at(grid.row(target) + row - top, grid.column(target) + column - left),
  );
  return copy.every(isRoom) ? copy : [];
}

function cutTwins(plot: Plot, cell: number, isFree: (cell: number) => boolean): Cut | undefined {
  const { grid, ground, random } = plot;
  // Parts take the colour of what is round them, so that the colours form patches and do not give the areas away.
  const greyness = (part: readonly number[]): number =>
    part
      .flatMap((member) => [member, ...grid.around(member)])
      .filter((near) => !isFree(near) || !plot.isOpen(near))
      .reduce((sum, near) => sum + (ground[near].startsWith(GREY) ? 1 : -1), random.below(2) - 0.5);
  for (const part = blob(plot, cell, random.pick(PART_SIZES), isFree); part.length > 0; part.pop()) {
    for (let tries = 0; tries < TRIES_PER_SIZE; tries++) {
      const copy = copyBeside(plot, part, isFree);
      if (copy.length === 0) continue;
      const grey = greyness(part) > greyness(copy) ? part : copy;
      const cells = [...part, ...copy];
      return { cells, laid: cells.map((member) => [member, grey.includes(member) ? GREY : EMPTY]) };
    }
  }
  return undefined;
}

const CUTTER: Cutter = { cut: cutTwins, choices: 2, groundOf: (text) => (text.startsWith(GREY) ? GREY : EMPTY) };

const PLANTING = plantedBy(CUTTER);

/** Double Choco's rule. */
export const twinParts = ruleKind('twin-parts', {}, () => ({
  says: 'Divide the board into areas along its lines. Each is a connected white part and a connected grey part of the same shape, which may be turned or mirrored. A number counts the cells of its part.',
  uses: ['borders'],
  owns: BORDERS,
  tokens: [greyCell, whiteNumber, greyNumber],
  replant: PLANTING.replant,
  plant(plot) {
    if (plot.grid.size % 2 === 1)
      throw new InputError(`areas of two equal parts need an even number of cells, unlike ${formatSize(plot.grid)}`);
    PLANTING.plant?.(plot);
  },
  penalty({ borders }, board) {
    const areas = borders.areas();
    const dominoes = areas.filter(({ length }) => length === 2).length;
    return (
      Math.max(0, dominoes - 1 - Math.floor(board.size / CELLS_PER_DOMINO)) + crowding(areas, board, LEAST_MEAN_SIZE)
    );
  },
  constrain(model, board) {
    const colours = board.map((cell) => isGrey(board, cell));
    model.borders.pairParts({ isGrey: colours, sizes: board.map((cell) => numberAt(board, cell) ?? 0) });
    for (const token of [whiteNumber, greyNumber]) {
      const cells = new Set(model.possibleClues(token).map(({ placed }) => placed.cell));
      const areas = new Map([...cells].map((cell) => [cell, areaLiterals(model, board, cell)]));
      model.eachPossibleClue(token, ({ cell, clue }) => model.exactly(2 * Number(clue.count), areas.get(cell) ?? []));
    }
  },
  check(answer, board, report) {
    // The smallest area has one cell of each colour.
    const isIndivisible = (cells: readonly number[]): boolean =>
      [true, false].some((grey) => cells.filter((cell) => isGrey(board, cell) === grey).length < 2);
    checkAreas(answer, board, report, (cells, isClosed) => checkArea(board, cells, isClosed, report), isIndivisible);
  },
}));

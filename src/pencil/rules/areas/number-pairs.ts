import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, numberToken, writeCount } from '../../../core/token.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS, type ClaimedArea } from '../../layers/borders.ts';
import { type Cutter, crowding, type Laid, plantedBy } from './cutting.ts';
import { areaAt, checkAreas } from './drawn-areas.ts';

/** How far a new number may be from the size of its area. The nearest, which tell most, come up most. */
const GAPS = [1, 1, 1, 1, 1, 2];
const CONFLICTS_BEFORE_DETOURS = 100;
const SIZES_MADE = [3, 4, 4, 5, 5, 6, 6, 7, 8];
const LARGEST_MADE = 12;
const LEAST_MEAN_SIZE = 4.4;
const PAIRS_TRIED = 12;

/** A number on the other side of the area's size from the one that the area has already. */
function boundsOffered(cell: number, answer: Answer, board: Board, texts: readonly string[]): string[] {
  const area = areaAt(answer, board, cell);
  const others = area
    .filter((other) => other !== cell && /^\d+$/.test(texts[other]))
    .map((other) => Number(texts[other]));
  const signs = [-1, 1].filter((sign) => others.every((number) => Math.sign(number - area.length) !== sign));
  return signs
    .flatMap((sign) => GAPS.map((gap) => area.length + sign * gap).filter((number) => number > 0))
    .map(String);
}

const bound = defineToken<Counted>({
  ...numberToken("one of the two numbers between which its area's size lies"),
  draw: (clue) => [{ shape: 'circle' }, { shape: 'text', text: writeCount(clue) }],
  scatter: { texts: ['?'], share: 0.36 },
  ground: '?',
  numerals: 'relative',
  offers: boundsOffered,
  silent: () => ({ count: undefined }),
});

/** An area is known by its higher number. A `?` ranks above all numbers, and above each `?` before it. */
function mayBeLower(lower: Placed<Counted>, higher: Placed<Counted>): boolean {
  if (higher.clue.count === undefined) return lower.clue.count !== undefined || lower.cell < higher.cell;
  return lower.clue.count !== undefined && lower.clue.count + 2 <= higher.clue.count;
}

/** The cells within reach of a number as the higher of its area, by ways that pass one lower number at most. */
function cellsInReach(
  board: Board,
  higher: Placed<Counted>,
  most: number,
  numberAt: readonly Placed<Counted>[],
): number[] {
  const cells = new Set([higher.cell]);
  // Twice a cell, and one more once the way has passed a number.
  const seen = new Set([2 * higher.cell]);
  let ring = [...seen];
  for (let size = 2; size <= most && ring.length > 0; size++) {
    const nextRing: number[] = [];
    for (const state of ring) {
      for (const next of board.around(state >> 1)) {
        const number = numberAt[next];
        if (board.isSolid(next) || (number && (state & 1 || !mayBeLower(number, higher)))) continue;
        const nextState = 2 * next + (number ? 1 : state & 1);
        // A way that fills the area has to have its lower number in it.
        if (seen.has(nextState) || (size === most && (nextState & 1) === 0)) continue;
        seen.add(nextState);
        cells.add(next);
        nextRing.push(nextState);
      }
    }
    ring = nextRing;
  }
  return [...cells];
}

function areaOf(
  model: Model,
  board: Board,
  higher: Placed<Counted>,
  numberAt: readonly Placed<Counted>[],
): ClaimedArea[] {
  const { count } = higher.clue;
  const most = Math.min(board.size, (count ?? Number.POSITIVE_INFINITY) - 1);
  const cells = cellsInReach(board, higher, most, numberAt);
  if (!cells.some((cell) => cell !== higher.cell && numberAt[cell])) return [];
  // A search tries a new literal as false first, and to give a cell to an area tells it more than to refuse one.
  const literals = cells.map(() => not(model.fresh()));
  const [isUsed] = literals;
  const byNumber = new Map<number | undefined, Literal[]>();
  for (let member = 1; member < cells.length; member++) {
    const lower = numberAt[cells[member]]?.clue;
    if (lower) byNumber.set(lower.count, [...(byNumber.get(lower.count) ?? []), literals[member]]);
  }
  model.about([higher], () => {
    for (const literal of literals.slice(1)) model.clause([not(literal), isUsed]);
    model.exactly(1, [not(isUsed), ...[...byNumber.values()].flat()]);
    model.atMost(most, literals);
    const lowest = Math.min(...[...byNumber.keys()].map((number) => number ?? 0));
    if (count !== undefined) model.atLeast(lowest + 1, literals, isUsed);
    for (const [number, partners] of byNumber) {
      if (number === undefined) continue;
      const isPartner = model.any(partners);
      if (count !== undefined) {
        if (number > lowest) model.atLeast(number + 1, literals, isPartner);
        continue;
      }
      // Beside a `?`, a number may be either bound.
      const isBelow = model.fresh();
      model.atLeast(number + 1, literals, model.all([isPartner, isBelow]));
      model.atMost(number - 1, literals, model.all([isPartner, not(isBelow)]));
    }
  });
  return [{ cells, literals, most: most < cells.length ? most : undefined, clue: higher }];
}

/** Implied reasoning for areas that stretch a long way from one number to the other. */
function limitDetours(model: Model, board: Board, { cells, literals, most = cells.length }: ClaimedArea): void {
  const claims = new Map(cells.map((cell, member) => [cell, literals[member]]));
  const [higher, ...others] = cells;
  for (const cell of others)
    model.clause([not(claims.get(cell) as Literal), ...board.around(cell).flatMap((next) => claims.get(next) ?? [])]);
  for (const lower of others.filter((cell) => board.clueAt(bound, cell))) {
    const isOpen = (cell: number): boolean =>
      claims.has(cell) && (cell === higher || cell === lower || !board.clueAt(bound, cell));
    const [fromHigher, fromLower] = [higher, lower].map((start) => {
      const steps = new Map([[start, 0]]);
      for (const [cell, count] of steps)
        for (const next of board.around(cell)) if (isOpen(next) && !steps.has(next)) steps.set(next, count + 1);
      return (cell: number): number => steps.get(cell) ?? Number.POSITIVE_INFINITY;
    });
    model.spend(cells.length);
    // A walk round a tree through three cells takes each of its steps twice.
    for (const cell of others.filter(isOpen)) {
      if (fromHigher(cell) + fromLower(cell) + fromHigher(lower) > 2 * (most - 1))
        model.clause([not(claims.get(lower) as Literal), not(claims.get(cell) as Literal)]);
    }
  }
}

function checkArea(board: Board, cells: readonly number[], isClosed: boolean, report: Report): void {
  const clues = cells.filter((cell) => board.clueAt(bound, cell));
  const numbers = clues.flatMap((cell) => board.clueAt(bound, cell)?.count ?? []).sort((one, other) => one - other);
  const size = cells.length;
  if (clues.length > 2) report(clues, 'these numbers share an area');
  else if (isClosed && clues.length < 2)
    report(cells, `this area has ${clues.length === 1 ? 'only one' : 'no'} number`);
  else if (numbers.length === 2 && (size >= numbers[1] || (isClosed && size <= numbers[0])))
    report(cells, `the numbers are ${numbers[0]} and ${numbers[1]}, but the area has ${plural(size, 'cell')}`);
  else if (isClosed && numbers.includes(size))
    report(cells, `this area has ${plural(size, 'cell')}, as its number does`);
}

/** Numbers that lie far apart leave their area few ways to go. */
function layNumbers({ grid, random }: Plot, cells: readonly number[]): Laid[] {
  const apart = ([one, other]: readonly number[]): number =>
    Math.abs(grid.row(one) - grid.row(other)) + Math.abs(grid.column(one) - grid.column(other));
  const pairs = Array.from({ length: PAIRS_TRIED }, () => random.shuffled(cells).slice(0, 2));
  return pairs.reduce((best, pair) => (apart(pair) > apart(best) ? pair : best)).map((cell) => [cell, '?']);
}

/** Free cells that grow from the newest that has room, and so wind. */
function windingArea({ grid, random }: Plot, start: number, size: number, isFree: (cell: number) => boolean): number[] {
  const cells = [start];
  const roomAt = (cell: number): number[] => grid.around(cell).filter((next) => isFree(next) && !cells.includes(next));
  while (cells.length < size) {
    const from = cells.findLast((cell) => roomAt(cell).length > 0);
    if (from === undefined) break;
    cells.push(random.pick(roomAt(from)));
  }
  return cells;
}

const CUTTER: Cutter = {
  cut(plot, cell, isFree) {
    const cells = windingArea(plot, cell, plot.random.pick(SIZES_MADE), isFree);
    return cells.length > 1 ? { cells, laid: layNumbers(plot, cells) } : undefined;
  },
  choices: 2,
  layAgain: layNumbers,
};

/** Araf's rule. */
export const numberPairs = ruleKind('number-pairs', {}, () => ({
  says: 'Divide the board into areas along its lines. Each holds exactly two numbers, and has more cells than one of them and fewer than the other.',
  uses: ['borders'],
  owns: BORDERS,
  tokens: [bound],
  ...plantedBy(CUTTER),
  penalty({ borders }, board) {
    const areas = borders.areas();
    const tooMany = crowding(areas, board, LEAST_MEAN_SIZE);
    return areas.reduce((sum, { length }) => sum + Math.max(0, length - LARGEST_MADE), tooMany);
  },
  constrain(model, board) {
    const numberAt: Placed<Counted>[] = [];
    for (const placed of board.clues(bound)) numberAt[placed.cell] = placed;
    const areas = board.clues(bound).flatMap((placed) => areaOf(model, board, placed, numberAt));
    model.borders.share(areas);
    model.whenHard(CONFLICTS_BEFORE_DETOURS, () => {
      for (const area of areas) limitDetours(model, board, area);
    });
    model.borders.balance({ weights: board.map((cell) => (numberAt[cell] ? 1 : 0)), modulus: 2 });
  },
  check(answer, board, report) {
    const isIndivisible = (cells: readonly number[]): boolean =>
      cells.filter((cell) => board.clueAt(bound, cell)).length < 4;
    checkAreas(answer, board, report, (cells, isClosed) => checkArea(board, cells, isClosed, report), isIndivisible);
  },
}));

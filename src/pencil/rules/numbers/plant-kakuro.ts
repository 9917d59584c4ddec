// Random digits give sums with a great many solutions. So blocks are laid as a setter would, and then digits are
// changed until quick reasoning on their sums leaves few candidates. The generator takes it from there.
import type { Grid } from '../../../base/grid.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';
import { BLOCK, bitOf, combinations, LARGEST_DIGIT, runsOf } from './runs.ts';

const ALL_DIGITS = 2 ** LARGEST_DIGIT - 1;
const BLOCK_SHARE = 0.29;
/** Longer runs are welcome, but only a few. */
const USUAL_LONGEST = 6;
const LAYOUT_MOVES_PER_CELL = 25;
const DIGIT_MOVES_PER_CELL = 150;
/** In each round of so many moves, the last few are made whatever comes of them, to shake a stubborn corner loose. */
const SHAKE = { round: 400, moves: 6 };
/** The percentage of moves that may make things a little worse, so that a search gets out of a local minimum. */
const NOISE = 10;
const FAULT_WEIGHT = 4;

/** About how many cells are amiss: those in runs of one or of more than nine, and those that are cut off. */
export function layoutPenalty(grid: Grid, isBlock: (cell: number) => boolean, runs = runsOf(grid, isBlock)): number {
  let penalty = 0;
  for (const { length } of runs) penalty += length === 1 ? 1 : Math.max(0, length - LARGEST_DIGIT);
  return penalty + Math.abs(grid.areas((cell) => !isBlock(cell)).length - 1);
}

function layBlocks({ grid, ground, open, random, twin, allow }: Plot): void {
  const isBlock = (cell: number): boolean => ground[cell] !== EMPTY;
  const isOpen = new Set(open);
  // A small board has room for few blocks that leave no run of one.
  const wanted = BLOCK_SHARE * (grid.size - grid.rows - grid.columns);
  const costNow = (): number => {
    const runs = runsOf(grid, isBlock);
    const longRuns = runs.filter(({ length }) => length > USUAL_LONGEST).length;
    const miscount = Math.abs(grid.cells(isBlock).length - wanted);
    return FAULT_WEIGHT * layoutPenalty(grid, isBlock, runs) + longRuns + miscount / 2;
  };
  let cost = costNow();
  const moves = LAYOUT_MOVES_PER_CELL * open.length;
  for (let move = 0; move < moves && cost > 1; move++) {
    allow(0);
    const first = random.pick(open);
    const beside = random.chance(50) ? grid.touching(first).filter((cell) => isOpen.has(cell)) : [];
    const cells = beside.length > 0 ? [first, random.pick(beside)] : [first];
    const flipped = [...new Set(cells.flatMap((cell) => [cell, twin(cell)]))].filter((cell) => isOpen.has(cell));
    const flip = (): void => {
      for (const cell of flipped) ground[cell] = isBlock(cell) ? EMPTY : BLOCK;
    };
    flip();
    const next = costNow();
    if (next <= cost + (2 * move < moves && random.chance(NOISE) ? FAULT_WEIGHT : 0)) cost = next;
    else flip();
  }
}

const isSingle = (set: number): boolean => (set & (set - 1)) === 0;

function sizeOf(set: number): number {
  let size = 0;
  for (let left = set; left !== 0; left &= left - 1) size++;
  return size;
}

/** Digits for the runs of a board, and the candidates that their sums leave. */
class Filling {
  readonly digits: number[];
  readonly candidates: Int32Array;
  private readonly runs: readonly number[][];
  /** By cell: its two runs. */
  private readonly runsAt: number[][];
  private readonly isWaiting: Uint8Array;

  constructor(grid: Grid, runs: readonly number[][]) {
    this.runs = runs;
    this.digits = grid.map(() => 0);
    this.candidates = new Int32Array(grid.size);
    this.isWaiting = new Uint8Array(runs.length);
    this.runsAt = grid.map((): number[] => []);
    for (const [index, run] of runs.entries()) for (const cell of run) this.runsAt[cell].push(index);
  }

  /** The cells that share a run with this one, and itself. */
  peers(cell: number): number[] {
    return this.runsAt[cell].flatMap((run) => this.runs[run]);
  }

  /** The digits that neither of the cell's runs has. */
  free(cell: number): number[] {
    let used = 0;
    for (const run of this.runsAt[cell]) for (const peer of this.runs[run]) used |= 1 << this.digits[peer];
    const free: number[] = [];
    for (let digit = 1; digit <= LARGEST_DIGIT; digit++) if (!((used >> digit) & 1)) free.push(digit);
    return free;
  }

  /** Strikes out candidates, and returns how many wrong ones are left. */
  ambiguity(): number {
    const { candidates, digits, runs, isWaiting } = this;
    for (let cell = 0; cell < digits.length; cell++) candidates[cell] = digits[cell] ? ALL_DIGITS : 0;
    const queue = [...runs.keys()];
    isWaiting.fill(1);
    for (let index = 0; index < queue.length; index++) {
      isWaiting[queue[index]] = 0;
      this.narrow(runs[queue[index]], queue);
    }
    let left = 0;
    for (const set of candidates) if (set !== 0) left += sizeOf(set) - 1;
    return left;
  }

  private narrow(run: readonly number[], queue: number[]): void {
    const { candidates, digits } = this;
    let sum = 0;
    let placed = 0;
    let seen = 0;
    let seenTwice = 0;
    for (const cell of run) {
      sum += digits[cell];
      if (isSingle(candidates[cell])) placed |= candidates[cell];
      seenTwice |= seen & candidates[cell];
      seen |= candidates[cell];
    }
    let possible = 0;
    let needed = ALL_DIGITS;
    for (const set of combinations(run.length, sum)) {
      let fits = (set & seen) === set;
      for (let index = 0; fits && index < run.length; index++) fits = (candidates[run[index]] & set) !== 0;
      if (!fits) continue;
      possible |= set;
      needed &= set;
    }
    for (let index = 0; index < run.length; index++) {
      const cell = run[index];
      const old = candidates[cell];
      if (isSingle(old)) continue;
      let set = old & needed & ~seenTwice || old & possible & ~placed;
      if (run.length === 2) set &= partnersOf(candidates[run[1 - index]], sum);
      if (set === old) continue;
      candidates[cell] = set;
      for (const other of this.runsAt[cell]) {
        if (!this.isWaiting[other]) queue.push(other);
        this.isWaiting[other] = 1;
      }
    }
  }
}

/** The digits that make up the sum with one of these. */
function partnersOf(set: number, sum: number): number {
  let partners = 0;
  for (let digit = 1; digit <= LARGEST_DIGIT && digit < sum; digit++)
    if (set & bitOf(digit)) partners |= bitOf(sum - digit);
  return partners;
}

function wishDigits({ grid, ground, random, wishes, allow }: Plot): void {
  const isBlock = (cell: number): boolean => ground[cell] !== EMPTY;
  const filling = new Filling(grid, runsOf(grid, isBlock));
  const { digits } = filling;
  const cells = grid.cells((cell) => !isBlock(cell));
  for (let tries = 0; cells.some((cell) => !digits[cell]); tries++) {
    if (tries > cells.length) return;
    for (const cell of cells.filter((open) => !digits[open])) {
      const free = filling.free(cell);
      if (free.length > 0) digits[cell] = random.pick(free);
      else digits[random.pick(filling.peers(cell))] = 0;
    }
  }
  const stillOpen = (): number[] => cells.filter((cell) => !isSingle(filling.candidates[cell]));
  let ambiguity = filling.ambiguity();
  let open = stillOpen();
  for (let move = 0; move < DIGIT_MOVES_PER_CELL * cells.length && ambiguity > 0; move++) {
    allow(0);
    const focus = random.pick(open);
    const cell = random.chance(50) ? focus : random.pick(filling.peers(focus));
    const free = filling.free(cell);
    if (free.length === 0) continue;
    const old = digits[cell];
    digits[cell] = random.pick(free);
    const next = filling.ambiguity();
    const isForced = move % SHAKE.round >= SHAKE.round - SHAKE.moves;
    if (!isForced && next > ambiguity + (random.chance(NOISE) ? FAULT_WEIGHT : 0)) {
      digits[cell] = old;
      continue;
    }
    ambiguity = next;
    open = stillOpen();
  }
  wishes.numbers = digits;
}

export function plantKakuro(plot: Plot): void {
  // A template that marks just the places of the blocks has had them all laid.
  const isLaidOut = plot.open.every((cell) => plot.ground[cell] !== EMPTY);
  if (!plot.isCramped && !isLaidOut) layBlocks(plot);
  wishDigits(plot);
}

// Cuts a board into regions that fit an answer, by moving one cell at a time.
import { OPEN_PLACE } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { type Board, HOLE, type Texts } from '../core/board.ts';
import type { PencilContext } from './context.ts';
import { regionSizesOf, type Sizes } from './region-sizes.ts';
import { misfitOf, NONE, regionTexts } from './region-texts.ts';

/** Regions are split no further once their mean size is this share of the usual one. */
const LEAST_MEAN = 0.76;
const MOVES_PER_CELL = 50;
const MOVES_AFTER_SHAKE = 400;
/** The percentage of moves for the worse that are made all the same. */
const NOISE = 6;
const STRADDLING = 80;
/** In percent: a region gives a cell away rather than takes one, a cell starts a new region, and a shake begins so. */
const CHANCE = { giveCell: 50, newRegion: 10, newRegionInShake: 30 };

/** The regions that a template draws take no part: no cell leaves or joins them. */
export class Partition {
  private readonly context: PencilContext;
  private readonly board: Board;
  private readonly answer: Answer | undefined;
  /** The template's regions. */
  private readonly given: readonly string[];
  /** How many cells are ours to cut. */
  private readonly room: number;
  private readonly sizes: Sizes;
  private readonly regionOf: number[];
  private readonly members: number[][];
  private readonly penalties: number[];

  /** Cells that are still open belong to no region. The grid should have only the clues that regions must fit. */
  constructor(context: PencilContext, texts: Texts, answer?: Answer) {
    const { sheet } = context;
    this.context = context;
    this.board = sheet.board(texts);
    this.answer = answer;
    this.sizes = regionSizesOf(context.ruleSet, this.board);
    this.given = sheet.texts.regions ?? [];
    this.room = sheet.cells((cell) => context.isUncut(cell)).length;
    this.members = this.board.regions
      .filter(([first]) => context.isUncut(first) && texts.regions?.[first] !== OPEN_PLACE)
      .map((cells) => [...cells]);
    this.regionOf = sheet.map(() => NONE);
    for (const [region, cells] of this.members.entries()) for (const cell of cells) this.regionOf[cell] = region;
    this.penalties = this.members.map(() => 0);
  }

  /** Fills the open cells with random regions. */
  static grown(context: PencilContext, texts: Texts, answer?: Answer): Partition {
    const partition = new Partition(context, texts, answer);
    const { sheet } = context;
    const { regionOf } = partition;
    const isLeft = (cell: number): boolean => regionOf[cell] === NONE && texts.regions?.[cell] === OPEN_PLACE;
    let left = context.random.shuffled(sheet.cells(isLeft));
    let seeds = partition.seedsFor(left.length);
    for (const cell of left) {
      context.allow(0);
      if (seeds > 0 && isLeft(cell)) seeds -= partition.move(cell, NONE)?.length ?? 1;
    }
    left = left.filter(isLeft);
    while (left.length > 0) {
      context.allow(0);
      const before = left.length;
      for (const cell of left) if (isLeft(cell)) partition.join(cell);
      left = context.random.shuffled(left.filter(isLeft));
      const isStuck = (cell: number): boolean => !sheet.around(cell).some((next) => partition.mayJoin(cell, next));
      if (left.length === before && left.every(isStuck)) partition.move(left[0], NONE);
      left = left.filter(isLeft);
    }
    return partition;
  }

  texts(): string[] {
    return regionTexts(this.context, this.regionOf);
  }

  /** Moves borders until every region fits the rules. Undefined if the moves were too few. */
  fitted(moves = MOVES_PER_CELL * this.board.size): string[] | undefined {
    const { context, members, penalties, board } = this;
    for (const region of members.keys()) penalties[region] = this.penaltyOf(region);
    for (let move = 0; move < moves; move++) {
      if (move % 256 === 0) context.allow(0);
      const misfits: number[] = [];
      for (let region = 0; region < penalties.length; region++) if (penalties[region] > 0) misfits.push(region);
      if (misfits.length === 0) return this.texts();
      const member = context.random.pick(members[context.random.pick(misfits)]);
      const next = context.random.pick(board.around(member));
      const [cell, target] = context.random.chance(CHANCE.giveCell) ? [member, next] : [next, member];
      if (next === undefined) return undefined;
      if (this.regionOf[cell] !== this.regionOf[target]) this.attempt(cell, target, false);
      else if (context.random.chance(CHANCE.newRegion)) this.attempt(cell, NONE, false);
    }
    return undefined;
  }

  /** Disturbs the borders round a cell, and fits them again. */
  shaken(focus: number): string[] | undefined {
    const { context, board } = this;
    const near = board.cells((cell) => context.sheet.distance(cell, focus) < 2);
    if (context.random.chance(CHANCE.newRegionInShake)) this.attempt(focus, NONE, true);
    for (let left = 1 + context.random.below(3), tries = 0; left > 0 && tries < 20; tries++) {
      const cell = context.random.pick(near);
      const target = context.random.pick(board.around(cell)) ?? cell;
      if (this.regionOf[cell] !== this.regionOf[target] && this.attempt(cell, target, true)) left--;
    }
    return this.fitted(MOVES_AFTER_SHAKE);
  }

  /** How many regions to begin in so many open cells. */
  private seedsFor(cells: number): number {
    const { context, sizes, board } = this;
    const drawn = board.regions.filter(([first]) => board.regionName(first) !== OPEN_PLACE);
    if (sizes.count !== undefined) return sizes.count - drawn.length;
    const usual = Math.ceil(cells / sizes.usual);
    return context.isCramped ? context.random.below(1 + usual) : usual;
  }

  private maySplit(): boolean {
    const { context, sizes, members, room } = this;
    if (sizes.count !== undefined) return false;
    return context.isCramped || members.filter(({ length }) => length > 0).length * LEAST_MEAN * sizes.usual < room;
  }

  private mayJoin(cell: number, target: number): boolean {
    const { context, regionOf } = this;
    const twin = context.regionTwin(cell);
    const across = context.regionTwin(target);
    if (regionOf[target] === NONE || target === twin) return false;
    return twin !== cell || regionOf[target] === regionOf[across];
  }

  private join(cell: number): void {
    const targets = this.board.around(cell).filter((next) => this.mayJoin(cell, next));
    if (targets.length > 0) this.move(cell, this.context.random.pick(targets));
  }

  /** Puts a cell in the region of another or in a new one, and its twin likewise. Returns each with its old region. */
  private move(cell: number, target: number): [cell: number, region: number][] | undefined {
    const { context, regionOf, given } = this;
    const twin = context.regionTwin(cell);
    const isMovable = (place: number): boolean => given[place] === OPEN_PLACE && this.board.regionName(place) !== HOLE;
    if (!isMovable(cell) || (target !== NONE && !this.mayJoin(cell, target))) return undefined;
    const goals = [[cell, target]];
    // A new region on the axis may be its own twin.
    const straddles = target === NONE && this.board.around(cell).includes(twin) && context.random.chance(STRADDLING);
    let across: number;
    if (straddles) across = cell;
    else if (target === NONE) across = NONE;
    else across = context.regionTwin(target);
    if (twin !== cell && isMovable(twin) && (across === NONE || straddles || regionOf[across] !== NONE))
      goals.push([twin, across]);
    return goals.map(([moving, goal]) => {
      const old = regionOf[moving];
      this.put(moving, goal === NONE ? this.vacant() : regionOf[goal]);
      return [moving, old];
    });
  }

  /** Makes a move if every region stays in one piece, and the penalty grows no worse or the move is forced. */
  private attempt(cell: number, target: number, isForced: boolean): boolean {
    const { penalties, regionOf, context } = this;
    const moved = target !== NONE || this.maySplit() ? this.move(cell, target) : undefined;
    if (!moved) return false;
    const regions = [...new Set(moved.flatMap(([movedCell, old]) => [old, regionOf[movedCell]]))];
    if (regions.every((region) => this.isWhole(region))) {
      const after = regions.map((region) => this.penaltyOf(region));
      const worse = regions.reduce((sum, region, index) => sum + after[index] - penalties[region], 0);
      if (isForced || worse <= 0 || (worse <= 2 * moved.length && context.random.chance(NOISE))) {
        for (const [index, region] of regions.entries()) penalties[region] = after[index];
        return true;
      }
    }
    for (const [movedCell, old] of moved) this.put(movedCell, old);
    return false;
  }

  private vacant(): number {
    const region = this.members.findIndex(({ length }) => length === 0);
    if (region >= 0) return region;
    this.penalties.push(0);
    return this.members.push([]) - 1;
  }

  private put(cell: number, region: number): void {
    const { members, regionOf } = this;
    members[regionOf[cell]]?.splice(members[regionOf[cell]].indexOf(cell), 1);
    members[region].push(cell);
    regionOf[cell] = region;
  }

  private isWhole(region: number): boolean {
    const cells = this.members[region];
    if (cells.length === 0) return this.sizes.count === undefined;
    const reached = cells.slice(0, 1);
    for (const cell of reached) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = this.board.sides[side];
        if (next >= 0 && this.regionOf[next] === region && !reached.includes(next)) reached.push(next);
      }
    }
    return reached.length === cells.length;
  }

  private penaltyOf(region: number): number {
    const { answer, board, regionOf } = this;
    const cells = this.members[region];
    if (cells.length === 0) return 0;
    const isMember = (cell: number): boolean => regionOf[cell] === region;
    // A cell that drawn regions shut in has to stand alone.
    const { smallest, largest } = this.sizes;
    const mayGrow = cells.length < smallest && board.around(cells[0]).some((next) => this.context.isUncut(next));
    const misSize = mayGrow ? smallest - cells.length : Math.max(0, cells.length - largest);
    return misSize + (answer ? misfitOf(this.context, cells, isMember, answer, board) : 0);
  }
}

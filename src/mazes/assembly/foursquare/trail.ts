// Chooses which borders of a tiling the path takes. The others are the solid lines of the puzzle.
import { pick } from '../../shared/planting/chance.ts';
import { outside, type Range } from '../../shared/planting/lengths.ts';
import type { TokenGrid } from '../making/token-grid.ts';
import type { Tiling } from './tiling.ts';

/** What a loose end or a separate loop costs, in lines of path. */
const FLAW_COST = 3;
const TRIES_PER_LINE = 150;
/** A change that costs one line more is taken once in so many times. */
const SETBACK_ODDS = 3;

/** A set of lines, which is a path once they hang together and only its two ends meet an odd number of them. */
export class LineTrail {
  readonly borders: readonly number[];
  /** 1 at each line of the path, and at each corner where an odd number of them meet. */
  readonly drawn: Uint8Array;
  private readonly tokenGrid: TokenGrid;
  private readonly tiling: Tiling;
  /** Sets of lines that are drawn or rubbed out together. */
  private readonly moves: number[][] = [];
  private readonly corners: number[] = [];
  private length = 0;
  private odd = 0;

  /** Begins with as much of an earlier path as still lies on borders. */
  constructor(tokenGrid: TokenGrid, tiling: Tiling, before?: Uint8Array) {
    const { grid } = tokenGrid;
    this.tokenGrid = tokenGrid;
    this.tiling = tiling;
    this.drawn = new Uint8Array(grid.size);
    this.borders = grid.cells(
      (line) => line % 2 === 1 && !tokenGrid.isRim(line) && new Set(this.areasAt(line)).size > 1,
    );
    const isFree = (line: number): boolean => tokenGrid.twins(line).every((twin) => tokenGrid.isOpen(twin));
    const outlines = new Map<number, number[]>();
    for (const line of this.borders) {
      if (isFree(line)) this.moves.push(tokenGrid.twins(line));
      if (isFree(line) ? before?.[line] : !tokenGrid.isBlocked(tokenGrid.kept[line])) this.toggle(line);
      for (const area of this.areasAt(line)) outlines.set(area, [...(outlines.get(area) ?? []), line]);
    }
    for (const lines of outlines.values())
      if (lines.every(isFree)) this.moves.push([...new Set(lines.flatMap((line) => tokenGrid.twins(line)))]);
    // A path that is the same after a half turn passes the centre. Where an area covers that, it is a loop with a tail.
    const centre = (grid.size - 1) / 2;
    const isCovered = grid.row(centre) % 2 === 0 && !grid.around(centre).some((line) => this.borders.includes(line));
    if (tokenGrid.context.symmetry === 'rotational' && centre % 2 === 0 && isCovered)
      this.toggle(pick(tokenGrid.context.random, grid.around(centre)));
  }

  /** Changes lines until they are a path of such a length. Returns its start and finish, or undefined if it gave up. */
  straighten(lengths: Range): [start: number, finish: number] | undefined {
    const { random, allow } = this.tokenGrid.context;
    const roughCost = (): number => outside(this.length, lengths) + FLAW_COST * this.looseEnds();
    let cost = roughCost() + FLAW_COST * this.loops();
    for (let tries = TRIES_PER_LINE * this.moves.length; cost > 0 && tries > 0; tries--) {
      if (tries % 64 === 0) allow(0);
      let limit = cost;
      while (random.below(SETBACK_ODDS) === 0) limit++;
      const move = pick(random, this.moves);
      for (const line of move) this.toggle(line);
      let currentCost = roughCost();
      if (currentCost <= limit) currentCost += FLAW_COST * this.loops();
      if (currentCost <= limit) cost = currentCost;
      else for (const line of move) this.toggle(line);
    }
    if (cost > 0) return undefined;
    const { ends, grid } = this.tokenGrid;
    const free = grid.cells((place) => place % 2 === 0 && this.drawn[place] === 1 && !ends.includes(place));
    random.shuffle(free);
    return [ends[0] ?? free[0], ends[1] ?? free[free.length - 1]];
  }

  /** From a line to the corners at its ends. */
  private along(line: number): number {
    const { grid } = this.tokenGrid;
    return grid.row(line) % 2 === 0 ? 1 : grid.columns;
  }

  private areasAt(line: number): number[] {
    const across = this.tokenGrid.grid.columns + 1 - this.along(line);
    return [this.tiling[line - across], this.tiling[line + across]];
  }

  private toggle(line: number): void {
    const { drawn } = this;
    const along = this.along(line);
    for (const place of [line - along, line, line + along]) drawn[place] ^= 1;
    this.length += 2 * drawn[line] - 1;
    this.odd += 2 * (drawn[line - along] + drawn[line + along] - 1);
  }

  private looseEnds(): number {
    let missed = 0;
    for (const end of this.tokenGrid.ends) if (end !== undefined && this.drawn[end] === 0) missed++;
    return missed + Math.abs(this.odd + missed - 2);
  }

  /** How many parts the lines fall into, beyond one. */
  private loops(): number {
    const { drawn, corners } = this;
    const { sides } = this.tokenGrid.grid;
    this.tokenGrid.context.allow(0);
    const seen = new Uint8Array(drawn.length);
    let parts = 0;
    for (const first of this.borders) {
      if (drawn[first] === 0 || seen[first] === 1) continue;
      parts++;
      corners.push(first + this.along(first));
      for (let corner = corners.pop(); corner !== undefined; corner = corners.pop()) {
        for (let side = 4 * corner; side < 4 * corner + 4; side++) {
          const line = sides[side];
          if (line < 0 || drawn[line] === 0 || seen[line] === 1) continue;
          seen[line] = 1;
          corners.push(2 * line - corner);
        }
      }
    }
    return Math.max(0, parts - 1);
  }
}

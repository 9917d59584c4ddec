// Plants beams: one from start to finish, and for each splitter another that leaves a beam and joins one in phase.
import { DIRECTIONS } from '../../../base/grid.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { pick, shuffled } from '../../shared/planting/chance.ts';
import type { Range } from '../../shared/planting/lengths.ts';
import { hasWay, readWays, writeWays } from '../arrows.ts';
import { ALL_WAYS } from '../engine/ways.ts';
import { randomRoute, waysOf } from '../making/random-route.ts';
import type { Outline, TokenGrid } from '../making/token-grid.ts';

export const SPLITTER = '*';

const BRANCH = { tries: 40, sides: 300, shortest: 3, longest: 14 };

export const isSplitting = (token: string): boolean => token.startsWith(SPLITTER);

export const arrowsOfToken = (token: string): number => readWays(token.replace(SPLITTER, '')) ?? 0;

class Beams {
  /** For each cell, the directions in which beams leave it, and the ticks at which they do. */
  readonly ways: Uint8Array;
  readonly splitters = new Set<number>();
  private readonly ticks: number[][];
  private readonly tokenGrid: TokenGrid;
  private readonly outline: Outline;
  private sidesLeft = 0;

  constructor(tokenGrid: TokenGrid, outline: Outline, route: readonly number[]) {
    this.tokenGrid = tokenGrid;
    this.outline = outline;
    this.ways = new Uint8Array(tokenGrid.grid.size);
    this.ticks = tokenGrid.grid.map(() => []);
    for (const [tick, way] of waysOf(tokenGrid.grid, route).entries()) this.leave(route[tick], way, tick);
  }

  /** Sends out the beams that the template's splitters still lack. False if one of them finds no way. */
  complete(): boolean {
    const { tokens } = this.outline;
    for (;;) {
      const cell = this.ways.findIndex(
        (ways, place) => ways > 0 && isSplitting(tokens[place]) && ways !== arrowsOfToken(tokens[place]),
      );
      if (cell < 0) break;
      const way =
        DIRECTIONS.find((direction) => hasWay(arrowsOfToken(tokens[cell]) & ~this.ways[cell], direction)) ?? 0;
      if (!this.branch(cell, way, BRANCH.tries)) return false;
    }
    for (const [cell, ways] of this.ways.entries()) if (ways > 0 && isSplitting(tokens[cell])) this.splitters.add(cell);
    return true;
  }

  /** The first splitter comes early, since only what lies behind it can be cut short by a lone beam. */
  addSplitter(): boolean {
    const { grid, context } = this.tokenGrid;
    context.allow(0);
    const spots = grid
      .cells((cell) => this.outline.tokens[cell] === OPEN_PLACE && this.ticks[cell].length === 1)
      .sort((one, other) => this.ticks[one][0] - this.ticks[other][0]);
    for (let tries = 0; tries < BRANCH.tries && spots.length > 0; tries++) {
      const cell = pick(context.random, this.splitters.size === 0 ? spots.slice(0, 2 + (tries >> 2)) : spots);
      const way = context.random.below(4);
      if (hasWay(this.ways[cell], way)) continue;
      this.splitters.add(cell);
      if (this.branch(cell, way, 1)) return true;
      this.splitters.delete(cell);
    }
    return false;
  }

  private leave(cell: number, way: number, tick: number): void {
    this.ways[cell] |= 1 << way;
    this.ticks[cell].push(tick);
  }

  private branch(cell: number, way: number, tries: number): boolean {
    const { random, allow } = this.tokenGrid.context;
    for (let left = tries; left > 0; left--) {
      allow(0);
      this.sidesLeft = BRANCH.sides;
      const [tick] = this.ticks[cell];
      const earliest = tick + (left % 2 === 1 ? BRANCH.shortest + random.below(BRANCH.shortest) : 2);
      if (this.extend(cell, way, tick, { least: earliest, most: tick + BRANCH.longest })) return true;
    }
    return false;
  }

  /** Leaves a cell, and walks on until it meets a beam at one of these ticks. It crosses other beams only on blanks. */
  private extend(from: number, way: number, tick: number, meeting: Range): boolean {
    const { tokenGrid, ways, ticks } = this;
    const cell = tokenGrid.grid.sides[4 * from + way];
    if (cell < 0 || cell === this.outline.finish || tick >= meeting.most || this.sidesLeft-- <= 0) return false;
    const token = this.outline.tokens[cell];
    const isBlank = token === EMPTY;
    this.leave(from, way, tick);
    if (!isBlank && tick + 1 >= meeting.least && ticks[cell].includes(tick + 1)) return true;
    const isShut =
      this.splitters.has(cell) || (ways[cell] > 0 && (isSplitting(token) || tokenGrid.context.random.below(4) > 0));
    let arrows: number;
    if (isBlank) arrows = 1 << way;
    else if (isShut) arrows = 0;
    else arrows = (arrowsOfToken(token) || ALL_WAYS) & ~(1 << (way ^ 2));
    for (const next of shuffled(tokenGrid.context.random, DIRECTIONS))
      if (hasWay(arrows & ~ways[cell], next) && this.extend(cell, next, tick + 1, meeting)) return true;
    ways[from] &= ~(1 << way);
    ticks[from].pop();
    return false;
  }
}

/** The tokens of a board on which beams can finish over so many splitters. Cells that no beam needs stay open. */
export function plantBeams(
  tokenGrid: TokenGrid,
  outline: Outline,
  splitters: number,
  lengths: Range,
): string[] | undefined {
  const { grid, context } = tokenGrid;
  const { tokens } = outline;
  const given = Math.min(splitters, tokens.filter(isSplitting).length);
  const violations = (route: readonly number[]): number => {
    const ways = waysOf(grid, route);
    const isWrong = (way: number, index: number): boolean => {
      const token = tokens[route[index]];
      return token !== OPEN_PLACE && (token === EMPTY ? way !== ways[index - 1] : !hasWay(arrowsOfToken(token), way));
    };
    return ways.filter(isWrong).length + Number(given > 0 && !route.some((cell) => isSplitting(tokens[cell])));
  };
  const route = randomRoute({ ...outline, grid, lengths, isPassable: () => true, violations }, context);
  const beams = route && new Beams(tokenGrid, outline, route);
  if (!beams?.complete()) return undefined;
  while (beams.splitters.size < splitters) if (!beams.addSplitter() || !beams.complete()) return undefined;
  return tokens.map((token, cell) =>
    token === OPEN_PLACE && beams.ways[cell] > 0
      ? (beams.splitters.has(cell) ? SPLITTER : '') + writeWays(beams.ways[cell])
      : token,
  );
}

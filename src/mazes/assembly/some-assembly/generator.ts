import { InputError } from '../../../base/errors.ts';
import { formatSize, type Size } from '../../../base/grid.ts';
import type { Generator, GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { clamp, lengthsOf, type Range } from '../../shared/planting/lengths.ts';
import type { PlantedDraft, SoundDraft } from '../../shared/planting/strategy.ts';
import { ARROW_SETS, hasWay, readWays, writeWays } from '../arrows.ts';
import { fill } from '../making/filling.ts';
import { shortOfTwice, stepsFrom } from '../making/plain-walk.ts';
import { type RouteConstraints, randomRoute, waysOf } from '../making/random-route.ts';
import { sizeFor, TokenGrid } from '../making/token-grid.ts';
import { blockKey, WALL } from './board.ts';
import { blockOf, Scramble } from './scramble.ts';

const USUAL_BLOCKS = 6;
/** The shares of a board that the planted route covers, and that are walls to show a symmetry. */
const SHARES = { route: 0.6, mostRoute: 0.85, walls: 0.2 };

/** What all the drafts of one attempt share. Its cells are those of the finished grid. */
interface Attempt {
  readonly scramble: Scramble;
  /** With `_` at the cells to fill. */
  readonly kept: readonly string[];
  readonly keys: PuzzleData['keys'];
  readonly constraints: RouteConstraints;
}

class BlockMaker {
  private readonly tokenGrid: TokenGrid;
  private readonly block: Size;
  private readonly blocks: number;
  private readonly lengths: Range;
  private readonly isSymmetric: boolean;

  constructor(context: GeneratorContext) {
    const key = blockKey('');
    const block = context.keys.block ? key.read(context.keys.block, key.fallback) : key.fallback;
    const area = block.rows * block.columns;
    const size = sizeFor(context, Math.max(USUAL_BLOCKS * area, lengthsOf(context).least / SHARES.mostRoute), block);
    if (size.rows % block.rows > 0 || size.columns % block.columns > 0)
      throw new InputError(`blocks of ${formatSize(block)} do not fill a ${formatSize(size)} grid evenly`);
    this.block = block;
    this.blocks = (size.rows * size.columns) / area;
    if (this.blocks < 2)
      throw new InputError(`a ${formatSize(size)} grid is one block, which leaves nothing to assemble`);
    this.tokenGrid = new TokenGrid(context, size, { blocked: WALL, ends: 'F' });
    const open = this.tokenGrid.kept.filter((token) => token !== WALL).length;
    const passes = context.keys.visit === 'any' ? 1 : this.blocks;
    const reason = `a shortest route passes each of ${open} cells at most once${passes > 1 ? ' for each block' : ''}`;
    this.lengths = lengthsOf(context, passes * (open - 1), reason);
    this.isSymmetric = (context.symmetry ?? 'none') !== 'none';
  }

  make(): PuzzleData {
    const tokens = [WALL, ...ARROW_SETS];
    return fill(this.tokenGrid, {
      plant: (attempt) => this.plant(attempt),
      tokensAt: () => tokens,
      dullness: (sound) => this.dullness(sound),
      merit: (sound) => this.merit(sound),
      steps: 100_000,
      counted: 100,
      patience: 150,
      polish: 150,
    });
  }

  private plant(attempt: number): PlantedDraft | undefined {
    const { tokenGrid, lengths, block } = this;
    const { grid, context } = tokenGrid;
    const outline = tokenGrid.outline(this.isSymmetric ? Math.round(SHARES.walls * grid.size) : 0);
    const ends = [outline.start, outline.finish];
    const scramble = new Scramble(grid, block, context.keys.fixed === 'none' ? [] : ends, context.random);
    const kept = scramble.assemble(outline.tokens);
    const [start, finish] = ends.map((end) => scramble.targets[end]);
    const violations = (route: readonly number[]): number => {
      const isWrong = (way: number, index: number): boolean =>
        kept[route[index]] !== OPEN_PLACE && !hasWay(readWays(kept[route[index]]) ?? 0, way);
      const entered = new Set(route.map((cell) => blockOf(grid, block, cell)));
      return waysOf(grid, route).filter(isWrong).length + this.blocks - entered.size;
    };
    // A template may force a short route, and a very long one is reached by later changes.
    const wish = context.template && attempt % 2 === 1 ? 1 : Math.round(SHARES.route * grid.size);
    const least = Math.min(clamp(wish, lengths), Math.floor(SHARES.mostRoute * grid.size));
    const isPassable = (cell: number): boolean => kept[cell] !== WALL;
    const constraints = { grid, start, finish, lengths: { ...lengths, least }, isPassable, violations };
    const route = randomRoute(constraints, context);
    const spare = (): string => (this.isSymmetric ? writeWays(1 << context.random.below(4)) : WALL);
    const tokens = kept.map((token) => (token === OPEN_PLACE ? spare() : token));
    const plot = { scramble, kept, keys: outline.keys, constraints };
    return route && this.draft(plot, route, this.withRoute(plot, tokens, route));
  }

  private withRoute({ kept }: Attempt, tokens: readonly string[], route: readonly number[]): string[] {
    const laid = [...tokens];
    for (const [index, way] of waysOf(this.tokenGrid.grid, route).entries()) {
      const cell = route[index];
      if (kept[cell] === OPEN_PLACE && !hasWay(readWays(laid[cell]) ?? 0, way)) laid[cell] = writeWays(1 << way);
    }
    return laid;
  }

  private draft(plot: Attempt, route: readonly number[], tokens: readonly string[]): PlantedDraft {
    return {
      board: this.tokenGrid.board(plot.scramble.takeApart(tokens), plot.keys),
      vary: (solutions) => this.vary(plot, route, tokens, solutions),
    };
  }

  /** Rivals go when the route takes another way. Only a sound draft gets further arrows, since they can only add rivals. */
  private vary(
    plot: Attempt,
    route: readonly number[],
    tokens: readonly string[],
    solutions: readonly Solution[],
  ): PlantedDraft | undefined {
    const { grid, context } = this.tokenGrid;
    const { random } = context;
    const isSound = solutions.length === 1;
    const cell = random.below(grid.size);
    const isOnRoute = route.includes(cell);
    if (isSound ? random.below(8) === 0 : isOnRoute) {
      const other = randomRoute(plot.constraints, context, route);
      const before = new Set(route);
      const after = new Set(other);
      const isLeft = (place: number): boolean =>
        plot.kept[place] === OPEN_PLACE && before.has(place) && !after.has(place);
      const cleared = tokens.map((token, place) => (isLeft(place) && !this.isSymmetric ? WALL : token));
      return other && this.draft(plot, other, this.withRoute(plot, cleared, other));
    }
    if (plot.kept[cell] !== OPEN_PLACE) return undefined;
    const way = 1 << random.below(4);
    const choices = [writeWays(way), ...(this.isSymmetric ? [] : [WALL])];
    const toggled = writeWays((readWays(tokens[cell]) ?? 0) ^ way);
    const token = isSound && toggled ? toggled : pick(random, choices);
    const next = this.withRoute(plot, tokens.with(cell, token), route);
    return next[cell] === tokens[cell] ? undefined : this.draft(plot, route, next);
  }

  /** The route should be twice as long as a walk that ignores the arrows, and the grid should not come assembled. */
  private dullness({ puzzle, solution, length }: SoundDraft): number {
    const { tokenGrid } = this;
    const finished = solution.grid?.flat() ?? [];
    const route = tokenGrid.routeOf(solution);
    const steps = stepsFrom(tokenGrid.grid, route[0], (_, to) => finished[to] !== WALL);
    const isAssembled = String(finished) === String(tokenGrid.tokensOf(puzzle));
    return shortOfTwice(steps[route[route.length - 1]], length) + Number(isAssembled);
  }

  /** Few walls, and choices between two arrows, most of all on the route. */
  private merit({ solution, length = 0 }: SoundDraft): number {
    const route = new Set(this.tokenGrid.routeOf(solution));
    const worth = (token: string, cell: number): number => {
      if (token === WALL) return -2;
      return token.length === 2 ? 1 + Number(route.has(cell)) : 0;
    };
    return (solution.grid?.flat() ?? []).reduce((sum, token, cell) => sum + worth(token, cell), length);
  }
}

export const blockGenerator: Generator = {
  takes: ['length', 'symmetry', 'also', 'from'],
  make: (context) => new BlockMaker(context).make(),
};

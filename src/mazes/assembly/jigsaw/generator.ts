import { InputError } from '../../../base/errors.ts';
import { plural } from '../../../base/words.ts';
import type { Generator, GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { clamp, lengthsOf, type Range } from '../../shared/planting/lengths.ts';
import type { PlantedDraft, SoundDraft } from '../../shared/planting/strategy.ts';
import { fill } from '../making/filling.ts';
import { shortOfTwice, stepsFrom } from '../making/plain-walk.ts';
import { type RouteConstraints, randomRoute, waysOf } from '../making/random-route.ts';
import { type Outline, sizeFor, TokenGrid } from '../making/token-grid.ts';
import { nameOf, spell } from './check.ts';

const WALL = '#';
const PIECE_CELLS = { least: 3, usual: 4, most: 5 };
/** Unless more are asked for, since the time to prove a jigsaw unique grows steeply with its pieces. */
const PIECES = { usual: 7, most: 14 };
/** The shares of a board that the path covers, that may be walls and best are, and that is left to false paths. */
const SHARES = { path: 0.72, walls: 0.2, bestWalls: 0.08, spare: 0.1 };

/** A path, and the cells in each of its pieces. */
interface Chain {
  readonly route: readonly number[];
  readonly sizes: readonly number[];
}

class JigsawMaker {
  private readonly context: GeneratorContext;
  private readonly tokenGrid: TokenGrid;
  private readonly pieces: readonly string[] | undefined;
  private readonly count: number | undefined;
  /** The cells that pieces may lie on, and the numbers of them that they may cover. */
  private readonly room: number;
  private readonly covered: Range;
  private readonly mostWalls: number;

  constructor(context: GeneratorContext) {
    this.context = context;
    this.pieces = context.keys.pieces?.split(' ');
    const count = context.targets['piece-count'] ?? this.pieces?.length;
    if (count === 0) throw new InputError('a jigsaw needs at least one piece');
    if (this.pieces && count !== this.pieces.length)
      throw new InputError(`piece-count is ${count}, and pieces: has ${this.pieces.length}`);
    this.count = count;
    const given = this.pieces?.join('').length;
    const usual = given ?? Math.max(PIECE_CELLS.usual * (count ?? PIECES.usual), lengthsOf(context).least);
    this.tokenGrid = new TokenGrid(context, sizeFor(context, (usual + 2) / SHARES.path), { blocked: WALL, ends: 'SF' });
    const { grid, kept } = this.tokenGrid;
    const walls = kept.filter((token) => token === WALL).length;
    this.room = grid.size - walls - 2;
    this.mostWalls = Math.max(walls, Math.floor(SHARES.walls * grid.size));
    const fewest = given ?? PIECE_CELLS.least * (count ?? 1);
    const need = `${plural(count ?? 1, 'piece')} will cover at least ${plural(fewest, 'cell')}`;
    if (fewest > this.room) throw new InputError(`${need}, and this board has ${this.room} beside its ends`);
    const most = given ?? Math.min(this.room, PIECE_CELLS.most * (count ?? this.room));
    const lengths = lengthsOf(context, most + 1, `the pieces can cover ${plural(most, 'cell')}`);
    if (lengths.most <= fewest) throw new InputError(`${need}, so the length cannot be ${lengths.most}`);
    this.covered = { least: Math.max(fewest, lengths.least - 1), most: lengths.most - 1 };
    const [start, finish] = this.tokenGrid.ends.map((end) =>
      end === undefined ? Number.NaN : grid.row(end) + grid.column(end),
    );
    if (this.covered.least === this.covered.most && (start + finish + lengths.most) % 2 === 1)
      throw new InputError(`every path between these ends has an ${lengths.most % 2 ? 'even' : 'odd'} length`);
  }

  make(): PuzzleData {
    const { tokenGrid } = this;
    return fill(tokenGrid, {
      plant: (attempt) => this.plant(attempt),
      tokensAt: this.pieces && (() => [EMPTY, WALL]),
      dullness({ puzzle, solution, length }) {
        const tokens = tokenGrid.tokensOf(puzzle);
        const route = tokenGrid.routeOf(solution);
        const steps = stepsFrom(tokenGrid.grid, route[0], (_, to) => tokens[to] !== WALL);
        return shortOfTwice(steps[route[route.length - 1]], length);
      },
      merit: (sound) => this.merit(sound),
      // A puzzle that takes the solver much more search than this is no pleasure by hand.
      steps: 20_000,
      counted: 24,
      patience: 20,
      polish: 80,
    });
  }

  /** Pieces should differ. Many walls give the path away, and so do dead ends, which are plainly of no use. */
  private merit({ puzzle, solution: { pieces = [] } }: SoundDraft): number {
    const { grid } = this.tokenGrid;
    const tokens = this.tokenGrid.tokensOf(puzzle);
    const isIdle = (cell: number): boolean =>
      tokens[cell] === EMPTY && grid.around(cell).filter((next) => tokens[next] !== WALL).length < 2;
    const surplus = Math.abs(
      tokens.filter((token) => token === WALL).length - Math.round(SHARES.bestWalls * grid.size),
    );
    return new Set(pieces.map(({ piece }) => nameOf(piece))).size - grid.cells(isIdle).length - surplus;
  }

  private plant(attempt: number): PlantedDraft | undefined {
    const { context, tokenGrid, room, covered } = this;
    const { size } = tokenGrid.grid;
    const usual = SHARES.path * (room + 2) - 2;
    // On a wide board many pieces fit in many ways, so each failure lowers their number.
    const free = Math.max(2, Math.min(PIECES.most - (attempt % PIECES.usual), Math.round(usual / PIECE_CELLS.usual)));
    const count =
      this.count ??
      clamp(free, {
        least: Math.ceil(covered.least / (PIECE_CELLS.most - 0.5 * (attempt % 2))),
        most: Math.floor(covered.most / PIECE_CELLS.least),
      });
    const cells = this.pieces
      ? covered
      : {
          least: Math.max(covered.least, PIECE_CELLS.least * count),
          most: Math.min(covered.most, PIECE_CELLS.most * count),
        };
    // A template may force any length, so later attempts try them all.
    const wish = attempt % 4 === 3 ? cells.least + context.random.below(cells.most - cells.least + 1) : usual;
    const aim = clamp(
      Math.round(Math.min(wish, (PIECE_CELLS.most - 0.5) * count + (attempt % 4 === 3 ? count : 0))),
      cells,
    );
    const walls = Math.min(this.mostWalls, Math.floor((1 - SHARES.spare) * size) - aim - 2);
    if (this.pieces) return this.draft(tokenGrid.outline(context.random.below(Math.max(0, walls) + 1)));
    const outline = tokenGrid.outline(walls);
    const lengths = { least: Math.max(aim - 1, cells.least) + 1, most: Math.min(aim + 1, cells.most) + 1 };
    const route = cells.least <= cells.most ? randomRoute(this.constraints(outline, lengths), context) : undefined;
    return route && this.draft(outline, { route, sizes: this.cut(route.length - 2, count) });
  }

  private constraints({ tokens, start, finish }: Outline, lengths: Range): RouteConstraints {
    return { grid: this.tokenGrid.grid, start, finish, lengths, isPassable: (cell) => tokens[cell] !== WALL };
  }

  private cut(cells: number, count: number): number[] {
    const sizes = Array.from({ length: count }, () => PIECE_CELLS.least);
    for (let left = cells - PIECE_CELLS.least * count; left > 0; ) {
      const piece = this.context.random.below(count);
      if (sizes[piece] === PIECE_CELLS.most) continue;
      sizes[piece]++;
      left--;
    }
    return sizes;
  }

  /** In an order that gives nothing away. */
  private piecesOf({ route, sizes }: Chain): string[] {
    const letters = [...spell(waysOf(this.tokenGrid.grid, route))];
    const words = sizes.map((size) => nameOf(letters.splice(0, size).join('')));
    return words.sort().sort((one, other) => one.length - other.length);
  }

  /** Without a chain the pieces are given, and the first solution that the solver finds is the one to keep. */
  private draft(outline: Outline, chain?: Chain): PlantedDraft {
    const { tokenGrid } = this;
    const pieces = chain ? this.piecesOf(chain) : (this.pieces ?? []);
    const tokens = outline.tokens.map((token) => (token === OPEN_PLACE ? EMPTY : token));
    return {
      board: tokenGrid.board(tokens, { ...outline.keys, ...(chain && { pieces: pieces.join(' ') }) }),
      vary: (solutions) => this.vary(outline, chain, solutions),
    };
  }

  private vary(outline: Outline, chain: Chain | undefined, solutions: readonly Solution[]): PlantedDraft | undefined {
    const { context, tokenGrid } = this;
    const { random } = context;
    if (solutions.length === 0) return this.draft(tokenGrid.outline(random.below(this.mostWalls + 1)));
    const routes = solutions.map((solution) => tokenGrid.routeOf(solution));
    const planted = new Set(chain?.route ?? routes[0]);
    const mayChange = (cell: number): boolean =>
      tokenGrid.twins(cell).every((twin) => tokenGrid.isOpen(twin) && !planted.has(twin));
    const spots = (routes.length > 1 ? routes.flat() : tokenGrid.grid.cells()).filter(mayChange);
    if (spots.length > 0 && (!chain || random.below(4) > 0)) {
      const tokens = [...outline.tokens];
      const walls = tokenGrid.grid.cells((cell) => tokens[cell] === WALL && mayChange(cell));
      const spot = pick(random, spots);
      const token = tokens[spot] === WALL ? OPEN_PLACE : WALL;
      const isOver = (): boolean => tokens.filter((token) => token === WALL).length > this.mostWalls;
      for (const twin of tokenGrid.twins(spot)) tokens[twin] = token;
      if (isOver() && walls.length > 0)
        for (const twin of tokenGrid.twins(pick(random, walls))) tokens[twin] = OPEN_PLACE;
      return isOver() ? undefined : this.draft({ ...outline, tokens }, chain);
    }
    if (!chain) return undefined;
    const length = chain.route.length - 1;
    if (random.below(2) === 0)
      return this.draft(outline, { ...chain, sizes: this.cut(length - 1, chain.sizes.length) });
    const route = randomRoute(this.constraints(outline, { least: length, most: length }), context, chain.route);
    return route && this.draft(outline, { ...chain, route });
  }
}

export const jigsawGenerator: Generator = {
  takes: ['length', 'symmetry', 'from'],
  targets: { 'piece-count': 'the number of pieces, each of 3 to 5 cells' },
  make: (context) => new JigsawMaker(context).make(),
};

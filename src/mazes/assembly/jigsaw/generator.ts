import { InputError } from '../../../base/errors.ts';
import { plural } from '../../../base/words.ts';
import type { Generator, GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData, Solution } from '../../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import type { Draft, Sound } from '../../shared/planting/hint.ts';
import { clamp, lengthsOf, type Range } from '../../shared/planting/lengths.ts';
import { fill } from '../making/filling.ts';
import { shortOfTwice, stepsFrom } from '../making/plain-walk.ts';
import { type Outline, Sheet, sizeFor } from '../making/sheet.ts';
import { type Course, wander, waysOf } from '../making/wander.ts';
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
  private readonly sheet: Sheet;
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
    this.sheet = new Sheet(context, sizeFor(context, (usual + 2) / SHARES.path), { blocked: WALL, ends: 'SF' });
    const { grid, kept } = this.sheet;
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
    const [start, finish] = this.sheet.ends.map((end) =>
      end === undefined ? Number.NaN : grid.row(end) + grid.column(end),
    );
    if (this.covered.least === this.covered.most && (start + finish + lengths.most) % 2 === 1)
      throw new InputError(`every path between these ends has an ${lengths.most % 2 ? 'even' : 'odd'} length`);
  }

  make(): PuzzleData {
    const { sheet } = this;
    return fill(sheet, {
      plant: (attempt) => this.plant(attempt),
      tokensAt: this.pieces && (() => [EMPTY, WALL]),
      dullness({ puzzle, solution, length }) {
        const [tokens, route] = [sheet.tokensOf(puzzle), sheet.routeOf(solution)];
        const steps = stepsFrom(sheet.grid, route[0], (_, to) => tokens[to] !== WALL);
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
  private merit({ puzzle, solution: { pieces = [] } }: Sound): number {
    const { grid } = this.sheet;
    const tokens = this.sheet.tokensOf(puzzle);
    const isIdle = (cell: number): boolean =>
      tokens[cell] === EMPTY && grid.around(cell).filter((next) => tokens[next] !== WALL).length < 2;
    const surplus = Math.abs(
      tokens.filter((token) => token === WALL).length - Math.round(SHARES.bestWalls * grid.size),
    );
    return new Set(pieces.map(({ piece }) => nameOf(piece))).size - grid.cells(isIdle).length - surplus;
  }

  private plant(attempt: number): Draft | undefined {
    const { context, sheet, room, covered } = this;
    const { size } = sheet.grid;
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
    if (this.pieces) return this.draft(sheet.outline(context.random.below(Math.max(0, walls) + 1)));
    const outline = sheet.outline(walls);
    const lengths = { least: Math.max(aim - 1, cells.least) + 1, most: Math.min(aim + 1, cells.most) + 1 };
    const route = cells.least <= cells.most ? wander(this.course(outline, lengths), context) : undefined;
    return route && this.draft(outline, { route, sizes: this.cut(route.length - 2, count) });
  }

  private course({ tokens, start, finish }: Outline, lengths: Range): Course {
    return { grid: this.sheet.grid, start, finish, lengths, isPassable: (cell) => tokens[cell] !== WALL };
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
    const letters = [...spell(waysOf(this.sheet.grid, route))];
    const words = sizes.map((size) => nameOf(letters.splice(0, size).join('')));
    return words.sort().sort((one, other) => one.length - other.length);
  }

  /** Without a chain the pieces are given, and the first solution that the solver finds is the one to keep. */
  private draft(outline: Outline, chain?: Chain): Draft {
    const { sheet } = this;
    const pieces = chain ? this.piecesOf(chain) : (this.pieces ?? []);
    const tokens = outline.tokens.map((token) => (token === OPEN_PLACE ? EMPTY : token));
    return {
      board: sheet.board(tokens, { ...outline.keys, ...(chain && { pieces: pieces.join(' ') }) }),
      vary: (solutions) => this.vary(outline, chain, solutions),
    };
  }

  private vary(outline: Outline, chain: Chain | undefined, solutions: readonly Solution[]): Draft | undefined {
    const { context, sheet } = this;
    const { random } = context;
    if (solutions.length === 0) return this.draft(sheet.outline(random.below(this.mostWalls + 1)));
    const routes = solutions.map((solution) => sheet.routeOf(solution));
    const planted = new Set(chain?.route ?? routes[0]);
    const mayChange = (cell: number): boolean =>
      sheet.twins(cell).every((own) => sheet.isOpen(own) && !planted.has(own));
    const spots = (routes.length > 1 ? routes.flat() : sheet.grid.cells()).filter(mayChange);
    if (spots.length > 0 && (!chain || random.below(4) > 0)) {
      const tokens = [...outline.tokens];
      const walls = sheet.grid.cells((cell) => tokens[cell] === WALL && mayChange(cell));
      const spot = pick(random, spots);
      const token = tokens[spot] === WALL ? OPEN_PLACE : WALL;
      const isOver = (): boolean => tokens.filter((own) => own === WALL).length > this.mostWalls;
      for (const twin of sheet.twins(spot)) tokens[twin] = token;
      if (isOver() && walls.length > 0) for (const twin of sheet.twins(pick(random, walls))) tokens[twin] = OPEN_PLACE;
      return isOver() ? undefined : this.draft({ ...outline, tokens }, chain);
    }
    if (!chain) return undefined;
    const length = chain.route.length - 1;
    if (random.below(2) === 0)
      return this.draft(outline, { ...chain, sizes: this.cut(length - 1, chain.sizes.length) });
    const route = wander(this.course(outline, { least: length, most: length }), context, chain.route);
    return route && this.draft(outline, { ...chain, route });
  }
}

export const jigsawGenerator: Generator = {
  takes: ['length', 'symmetry', 'from'],
  targets: { 'piece-count': 'the number of pieces, each of 3 to 5 cells' },
  make: (context) => new JigsawMaker(context).make(),
};

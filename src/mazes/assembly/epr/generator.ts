import { InputError } from '../../../base/errors.ts';
import { DIRECTIONS, type Direction } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import type { Generator, GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { clamp, lengthsOf, type Range } from '../../shared/planting/lengths.ts';
import type { PlantedDraft, SoundDraft } from '../../shared/planting/strategy.ts';
import { ARROW_SETS, hasWay, writeWays } from '../arrows.ts';
import { ALL_WAYS, countWays } from '../engine/ways.ts';
import { fill } from '../making/filling.ts';
import { shortOfTwice, stepsFrom } from '../making/plain-walk.ts';
import { sizeFor, TokenGrid } from '../making/token-grid.ts';
import { CROSSING } from './board.ts';
import { interestOf } from './interest.ts';
import {
  axesOf,
  blocksShortCut,
  type EprDraft,
  isNumber,
  type Pair,
  plantPairs,
  setSide,
  sidesOfToken,
} from './planter.ts';

const CLOSED = '#';
/** Each pair that has to block a short cut of its own takes longer to arrange than the last, so there is a most. */
const PAIRS = { usual: 4, mostUnasked: 8, mostBlocking: 8 };
const CELLS = { fewest: 16, perPair: 6 };
/** The shares of a board that the planted route covers, and that are closed to show a symmetry. */
const SHARES = { route: 0.55, mostRoute: 0.8, closed: 0.08 };

/** What an idle pair weighs, in steps that the route lacks. */
const IDLE_PAIR_STEPS = 4;
const CROSSING_ODDS = 16;

const areNextOn = (route: readonly number[], cell: number, other: number | undefined): boolean =>
  route.some((stop, index) => stop === cell && [route[index - 1], route[index + 1]].includes(other ?? -1));

/** The template's pairs, and as many new ones as are wanted. */
function pairsFor({ context, kept, grid }: TokenGrid): Pair[] {
  const given = new Map<string, number[]>();
  for (const cell of grid.cells((place) => isNumber(kept[place])))
    given.set(kept[cell], [...(given.get(kept[cell]) ?? []), cell]);
  const crowded = [...given].find(([, cells]) => cells.length > 2);
  if (crowded) throw new InputError(`the template has a third ${crowded[0]}; a number stands in exactly two cells`);
  const open = kept.filter((token) => token === OPEN_PLACE).length;
  const fitting = clamp(Math.round((open - CELLS.fewest) / CELLS.perPair), { least: 1, most: PAIRS.mostUnasked });
  const usual = context.rows === undefined ? PAIRS.usual : fitting;
  const count = context.targets.pairs ?? (given.size || usual);
  if (count === 0) throw new InputError('an epr maze needs at least one pair');
  if (count < given.size) throw new InputError(`pairs is ${count}, and the template has ${given.size}`);
  const needed = 2 * count - [...given.values()].flat().length;
  const room =
    open - ['S', 'F'].filter((end) => !kept.includes(end) && !context.keys[end === 'S' ? 'start' : 'finish']).length;
  if (needed > Math.max(0, room))
    throw new InputError(
      `${plural(count, 'pair')} cannot fit: that takes ${needed} open cells, and there are ${Math.max(0, room)}`,
    );
  for (let number = 1; given.size < count; number++) if (!given.has(String(number))) given.set(String(number), []);
  return [...given];
}

class EprMaker {
  private readonly tokenGrid: TokenGrid;
  private readonly pairs: readonly Pair[];
  private readonly lengths: Range;
  private readonly closed: number;
  /** For a draft's solution, the cells of its idle pairs. Changes near them are the likeliest to help. */
  private readonly idle = new WeakMap<Solution, readonly number[]>();

  constructor(context: GeneratorContext) {
    const cells = CELLS.fewest + CELLS.perPair * (context.targets.pairs ?? PAIRS.usual);
    this.closed = (context.symmetry ?? 'none') === 'none' ? 0 : SHARES.closed;
    // A closed cell also cramps those around it.
    const size = sizeFor(context, (1 + 4 * this.closed) * Math.max(cells, lengthsOf(context).least / SHARES.route));
    this.tokenGrid = new TokenGrid(context, size, { blocked: `${CLOSED}.`, ends: 'SF' });
    this.pairs = pairsFor(this.tokenGrid);
    const open = this.tokenGrid.kept.filter((token) => !this.tokenGrid.isBlocked(token)).length;
    this.lengths = lengthsOf(context, 2 * open - 3, `a shortest route passes each of ${open} cells at most twice`);
  }

  make(): PuzzleData {
    const { tokenGrid, pairs } = this;
    const numbers = pairs.filter(([, cells]) => cells.length < 2).map(([number]) => number);
    const tokens = [...ARROW_SETS, CROSSING, CLOSED, ...numbers];
    const open = tokenGrid.grid.cells((cell) => tokenGrid.isOpen(cell)).length;
    return fill(tokenGrid, {
      plant: (attempt) => this.plant(attempt),
      tokensAt: () => tokens,
      shortfall: ({ solution }) => pairs.length - (solution.horizontal?.length ?? 0),
      dullness: (sound) => this.dullness(sound),
      merit: (sound) => this.merit(sound),
      steps: 4000,
      counted: 16,
      patience: Math.min(4000, 50 * open),
      polish: Math.min(1000, 15 * open),
    });
  }

  private plant(attempt: number): PlantedDraft | undefined {
    const { tokenGrid, pairs } = this;
    const { size } = tokenGrid.grid;
    const outline = tokenGrid.outline(Math.ceil(this.closed * size));
    // A template may force a short route, and a long one is reached by later changes.
    const wish = attempt % 2 === 0 ? Math.round(SHARES.route * size) : 1;
    const least = Math.min(clamp(wish, this.lengths), Math.floor(SHARES.mostRoute * size));
    const layout = plantPairs(tokenGrid, outline, pairs, { ...this.lengths, least });
    return layout && this.draft(layout, outline.keys);
  }

  private draft(layout: EprDraft, keys: PuzzleData['keys']): PlantedDraft {
    const { grid } = this.tokenGrid;
    const { tokens, ways } = layout;
    const write = (cell: number): string => {
      this.tokenGrid.pace();
      let open = ways[cell];
      for (const way of DIRECTIONS) {
        const next = tokens[grid.sides[4 * cell + way]] ?? CLOSED;
        if (next !== OPEN_PLACE && !hasWay(sidesOfToken(next), way ^ 2)) open &= ~(1 << way);
      }
      return writeWays(open) || CLOSED;
    };
    const board = this.tokenGrid.board(
      tokens.map((token, cell) => (token === OPEN_PLACE ? write(cell) : token)),
      keys,
    );
    return {
      board,
      vary: ([solution = {}]) => {
        const changed = { tokens: [...tokens], ways: ways.slice() };
        const next = this.change(changed, solution) ? this.draft(changed, keys) : undefined;
        return next && String(next.board.blocks.grid) !== String(board.blocks.grid) ? next : undefined;
      },
    };
  }

  /** Moves a wall, a number or a crossing. False if that is not possible where it tried. */
  private change(layout: EprDraft, solution: Solution): boolean {
    const { tokenGrid } = this;
    const route = tokenGrid.routeOf(solution);
    const idle = this.idle.get(solution) ?? [];
    const { grid, context } = tokenGrid;
    const { random } = context;
    const { tokens, ways } = layout;
    let cell = idle.length > 0 && random.below(2) === 0 ? pick(random, idle) : random.below(grid.size);
    if (isNumber(tokens[cell]) && random.below(2) === 0) return this.moveNumber(layout, route, cell);
    if (random.below(2) === 0) cell = pick(random, grid.around(cell));
    if (tokenGrid.isOpen(cell) && tokens[cell] === CROSSING && random.below(2) === 0) {
      tokens[cell] = OPEN_PLACE;
      return true;
    }
    if (tokens[cell] === OPEN_PLACE && random.below(CROSSING_ODDS) === 0) {
      tokens[cell] = CROSSING;
      this.openUp(layout, cell);
      return grid.around(cell).length === 4;
    }
    const way = random.below(4);
    const isOpen = !hasWay(ways[cell], way);
    setSide(tokenGrid, layout, cell, way, isOpen);
    // A way over a number needs both of its sides, and a wall may move round its cell.
    const kind = random.below(4);
    if (kind === 0) setSide(tokenGrid, layout, cell, way ^ 2, isOpen);
    if (kind === 1) setSide(tokenGrid, layout, cell, random.below(4), !isOpen);
    // Cutting the route is of use only if another way opens.
    return kind === 1 || !areNextOn(route, cell, grid.step(cell, way as Direction));
  }

  /** To a cell where it leaves the route as it is, and lies across some other way. */
  private moveNumber(layout: EprDraft, route: readonly number[], from: number): boolean {
    const { tokenGrid } = this;
    const { tokens } = layout;
    const axes = axesOf(tokenGrid, route);
    const twin = tokens.findIndex((token, cell) => cell !== from && token === tokens[from]);
    // Side by side, a pair would be settled at a glance.
    const beside = tokenGrid.grid.around(twin);
    const onRoute = new Set(route);
    const fits = (cell: number): boolean =>
      tokenGrid.isOpen(cell) &&
      (tokens[cell] === OPEN_PLACE || tokens[cell] === CROSSING) &&
      axes.get(cell) !== axes.get(twin) &&
      !beside.includes(cell) &&
      (axes.has(cell) || !onRoute.has(cell));
    const { random } = tokenGrid.context;
    const cells = tokenGrid.grid.cells(fits);
    const blocking = random.below(4) === 0 ? [] : cells.filter(blocksShortCut(tokenGrid, layout, route, twin));
    const to = pick(random, blocking.length > 0 ? blocking : cells);
    if (to === undefined || !tokenGrid.isOpen(from)) return false;
    tokens[to] = tokens[from];
    tokens[from] = OPEN_PLACE;
    for (const way of DIRECTIONS)
      if (!areNextOn(route, from, tokenGrid.grid.step(from, way))) setSide(tokenGrid, layout, from, way, false);
    this.openUp(layout, to);
    return true;
  }

  private openUp(layout: EprDraft, cell: number): void {
    for (const way of DIRECTIONS) setSide(this.tokenGrid, layout, cell, way, true);
  }

  private dullness(sound: SoundDraft): number {
    const { plainLength, idle } = interestOf(sound);
    const excused = Math.max(0, this.pairs.length - PAIRS.mostBlocking);
    this.idle.set(sound.solution, idle.flat());
    return shortOfTwice(plainLength, sound.length) + IDLE_PAIR_STEPS * Math.max(0, idle.length - excused);
  }

  /** Numbers and crossings should look usable both ways, and no cell should be cut off or a mere dead end. */
  private merit({ puzzle, solution, length = 0 }: SoundDraft): number {
    const { grid } = this.tokenGrid;
    const tokens = this.tokenGrid.tokensOf(puzzle);
    const sides = tokens.map(sidesOfToken);
    const joins = (from: number, to: number, way: number): boolean =>
      hasWay(sides[from], way) && hasWay(sides[to] ?? 0, way ^ 2);
    const steps = stepsFrom(grid, this.tokenGrid.routeOf(solution)[0], joins);
    return tokens.reduce((sum, token, cell) => {
      const open = DIRECTIONS.reduce(
        (ways: number, way) => ways | (Number(joins(cell, grid.sides[4 * cell + way], way)) << way),
        0,
      );
      if (steps[cell] < 0) return sum - 4;
      if (token === CROSSING) return sum + (open === ALL_WAYS ? -0.5 : -3);
      return sum + (isNumber(token) ? countWays(open) : -Number(countWays(open) === 1));
    }, length / 2);
  }
}

export const eprGenerator: Generator = {
  takes: ['length', 'symmetry', 'also', 'from'],
  targets: { pairs: 'the number of pairs' },
  make: (context) => new EprMaker(context).make(),
};

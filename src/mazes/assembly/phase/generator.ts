import { InputError } from '../../../base/errors.ts';
import { DIRECTIONS } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import type { Generator, GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { clamp, lengthsOf, type Range } from '../../shared/planting/lengths.ts';
import type { PlantedDraft, SoundDraft } from '../../shared/planting/strategy.ts';
import { ARROW_SETS, hasWay, writeWays } from '../arrows.ts';
import { countWays } from '../engine/ways.ts';
import { fill } from '../making/filling.ts';
import { shortOfTwice } from '../making/plain-walk.ts';
import { waysOf } from '../making/random-route.ts';
import { sizeFor, TokenGrid } from '../making/token-grid.ts';
import { arrowsOfToken, isSplitting, plantBeams, SPLITTER } from './planter.ts';

const SPLITTERS = { usual: 2, mostUnasked: 5 };
const CELLS = { fewest: 12, perSplitter: 9 };
/** The shares of a board that the first beam covers, and that are blank. */
const SHARES = { route: 0.42, longRoute: 0.55, mostRoute: 0.7, blank: 0.16 };

class PhaseMaker {
  private readonly tokenGrid: TokenGrid;
  private readonly splitters: number;
  private readonly lengths: Range;

  constructor(context: GeneratorContext) {
    const asked = context.targets['splitter-count'];
    const cells = CELLS.fewest + CELLS.perSplitter * (asked ?? SPLITTERS.usual);
    const size = sizeFor(context, Math.max(cells, lengthsOf(context).least / SHARES.longRoute));
    this.tokenGrid = new TokenGrid(context, size, { blocked: EMPTY, ends: 'F' });
    const { grid, kept } = this.tokenGrid;
    const given = kept.filter(isSplitting).length;
    const usual = Math.round((grid.size - CELLS.fewest) / CELLS.perSplitter);
    this.splitters = asked ?? (given || clamp(usual, { least: 1, most: SPLITTERS.mostUnasked }));
    // The finish has no arrows, and the cell before it has to send one beam alone.
    const room = Math.min(grid.size - 2, given + kept.filter((token) => token === OPEN_PLACE).length);
    if (this.splitters === 0) throw new InputError('a phase maze needs at least one splitter');
    if (this.splitters > room)
      throw new InputError(`${plural(this.splitters, 'splitter')} cannot fit, since the board has room for ${room}`);
    if (context.keys.splitters === 'all' && given > this.splitters)
      throw new InputError(`splitter-count is ${this.splitters}, and all ${given} of the template's have to be used`);
    if (Math.min(grid.rows, grid.columns) < 2)
      throw new InputError('beams need two rows and two columns to split and join');
    const sides = grid.sides.filter((next) => next >= 0).length;
    this.lengths = lengthsOf(context, sides, `each tick uses up one of ${sides} ways out of a cell`);
  }

  make(): PuzzleData {
    const { tokenGrid } = this;
    const splitting = ARROW_SETS.filter(({ length }) => length > 1).map((arrows) => SPLITTER + arrows);
    const tokens = [EMPTY, ...ARROW_SETS, ...splitting];
    return fill(tokenGrid, {
      plant: (attempt) => this.plant(attempt),
      tokensAt: () => tokens,
      shortfall: ({ puzzle, solution }) => {
        const used = this.waysUsed(solution);
        const count = tokenGrid.tokensOf(puzzle).filter((token, cell) => isSplitting(token) && used[cell] > 0).length;
        return Math.abs(count - this.splitters);
      },
      dullness({ puzzle, length }, solve) {
        const choices = tokenGrid.tokensOf(puzzle).map((token) => token.replace(SPLITTER, ''));
        const lone = solve(tokenGrid.board(choices, puzzle.keys));
        return shortOfTwice(Number(lone?.length ?? length), length);
      },
      merit: (sound) => this.merit(sound),
      steps: 4000,
      counted: 12,
      patience: 8 * tokenGrid.grid.size,
      polish: 12 * tokenGrid.grid.size,
    });
  }

  private plant(attempt: number): PlantedDraft | undefined {
    const { tokenGrid, lengths } = this;
    const { grid, context } = tokenGrid;
    const outline = tokenGrid.outline(Math.round(SHARES.blank * grid.size));
    // A template may force a short route, and a very long one is reached by later changes.
    const wish = context.template && attempt % 2 === 1 ? 1 : Math.round(SHARES.route * grid.size);
    const least = Math.min(clamp(wish, lengths), Math.floor(SHARES.mostRoute * grid.size));
    const most = Math.min(lengths.most, wish === 1 ? grid.size : least + 2);
    const planted = plantBeams(tokenGrid, outline, this.splitters, { least, most });
    if (!planted) return undefined;
    const tokens = planted.map((token, cell) => (token === OPEN_PLACE ? writeWays(this.anyWay(cell)) : token));
    return this.draft(tokens, outline.keys, Uint8Array.from(planted, arrowsOfToken));
  }

  /** One arrow that stays on the board. */
  private anyWay(cell: number): number {
    const { grid, context } = this.tokenGrid;
    return (
      1 <<
      pick(
        context.random,
        DIRECTIONS.filter((way) => grid.step(cell, way) !== undefined),
      )
    );
  }

  private waysUsed({ beams = [] }: Solution): Uint8Array {
    const { tokenGrid } = this;
    const used = new Uint8Array(tokenGrid.grid.size);
    for (const beam of beams.map((route) => tokenGrid.routeOf({ route })))
      for (const [index, way] of waysOf(tokenGrid.grid, beam).entries()) used[beam[index]] |= 1 << way;
    return used;
  }

  /** The `planted` arrows stay for as long as there are rivals. */
  private draft(tokens: readonly string[], keys: PuzzleData['keys'], planted: Uint8Array): PlantedDraft {
    const { tokenGrid } = this;
    const { random } = tokenGrid.context;
    const vary = (solutions: readonly Solution[]): PlantedDraft | undefined => {
      const used = this.waysUsed(pick(random, solutions) ?? {});
      const isSound = solutions.length === 1;
      const isChoice = (cell: number): boolean => tokenGrid.isOpen(cell) && /^[\^>v<]/.test(tokens[cell]);
      const choices = tokenGrid.grid.cells((cell) => isChoice(cell) && (isSound || (used[cell] & ~planted[cell]) > 0));
      if (choices.length === 0) return undefined;
      const next = [...tokens];
      for (let left = 1 + random.below(2); left > 0; left--) {
        const cell = pick(random, choices);
        const toggled = isSound ? arrowsOfToken(next[cell]) ^ this.anyWay(cell) : 0;
        // Now and then the solution itself is cut, since a longer one may have come within reach.
        let kept = 0;
        if (!isSound) kept = planted[cell];
        else if (random.below(8) > 0) kept = used[cell];
        next[cell] = writeWays(toggled | kept || this.anyWay(cell));
      }
      return next.some((token, cell) => token !== tokens[cell]) ? this.draft(next, keys, planted) : undefined;
    };
    return { board: tokenGrid.board(tokens, keys), vary };
  }

  /** Beams should face choices between two arrows, and false beams should come everywhere and stay on the board. */
  private merit({ puzzle, solution }: SoundDraft): number {
    const { tokenGrid } = this;
    const tokens = tokenGrid.tokensOf(puzzle);
    const used = this.waysUsed(solution);
    const reached = new Set([tokenGrid.routeOf(solution)[0]]);
    let merit = 0;
    for (const cell of reached) {
      tokenGrid.pace();
      const arrows = arrowsOfToken(tokens[cell] ?? '');
      const ways = countWays(arrows);
      if (ways === 2) merit += used[cell] > 0 ? 4 : 3;
      else merit += ways === 4 ? 1 : 2;
      for (const way of DIRECTIONS.filter((direction) => hasWay(arrows, direction))) {
        const next = tokenGrid.grid.ray(cell, way).find((ahead) => tokens[ahead] !== EMPTY);
        if (next === undefined) merit -= 3;
        else reached.add(next);
      }
    }
    return merit;
  }
}

export const phaseGenerator: Generator = {
  takes: ['length', 'symmetry', 'also', 'from'],
  targets: { 'splitter-count': 'the number of splitters that the solution uses' },
  make: (context) => new PhaseMaker(context).make(),
};

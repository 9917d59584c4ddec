import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, numberToken, readCount } from '../../../core/token.ts';
import { Islands } from '../../../sat/islands.ts';
import { not } from '../../../sat/literal.ts';
import { boxIslands } from '../../../sat/sea/boxes.ts';
import { scoutSeas } from '../../../sat/sea/scouting.ts';
import { SizedArea } from '../../../sat/sized-area.ts';
import type { Answer, Fact } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';
import { numberedGroups } from '../numbers/groups.ts';
import { sketchIslands } from '../plantings.ts';

/** Most puzzles are over sooner than this, and would only be slowed by reasoning about the size of the sea. */
const CONFLICTS_BEFORE_SEA = 100;
/** Where the islands are smaller than this on average, the solver does better by itself. */
const LARGE_ISLAND = 8;

const LARGEST_MADE = 9;

const islandsOf = ({ shaded }: Answer, board: Board): number[][] => board.areas((cell) => !shaded[cell]);

/** Setters seldom print a `?`, so it is no weaker form: no number counts as spare. */
const islandSize = defineToken<Counted>({
  ...numberToken('the size of its island', 1),
  scatter: { texts: ['?'], share: 0.13, isApart: true },
  ground: '?',
  offers(cell, { shaded }, board) {
    const island = new Set([cell]);
    for (const own of island) for (const next of board.around(own)) if (!shaded[next]) island.add(next);
    return [String(island.size)];
  },
  silent: () => ({ count: undefined }),
});

/** Islands that sprawl, and single cells beyond a quarter of all islands. */
function islandBlemish(answer: Answer, board: Board): number {
  const sizes = islandsOf(answer, board).map(({ length }) => length);
  const ones = sizes.filter((size) => size === 1).length - Math.ceil(sizes.length / 4);
  return sizes.reduce((sum, size) => sum + Math.max(0, size - LARGEST_MADE), Math.max(0, ones));
}

const circle = defineToken<Counted>({
  looks: '(3) ()',
  means: 'a circle, with a given number or without',
  read: (text) => (/^\(.*\)$/.test(text) ? readCount(text.slice(1, -1) || '?', 1) : undefined),
  write: ({ count }) => `(${count ?? ''})`,
  draw: ({ count }) => [{ shape: 'circle' }, ...(count ? [{ shape: 'text' as const, text: String(count) }] : [])],
  given: ({ count }) => count,
  scatter: { texts: ['()'], share: 0.12, isApart: true },
  ground: '()',
  offers: (cell, { numbers }) => [`(${numbers[cell]})`],
  weaker: ({ count }) => (count === undefined ? [] : ['()']),
});

function growIslands(model: Model, board: Board, clues: readonly Placed<Counted>[]): void {
  const seeds = clues.map(({ cell, clue }) => ({ cell, size: clue.count }));
  const { solver, shaded } = model;
  const { notebook } = model;
  notebook?.about([], 'the reach of the islands');
  const claims = new Islands(solver, board, shaded.map(not), seeds);
  notebook?.about([]);
  if (notebook) claims.eachClaim((literal, cell, seed) => notebook.claim(literal, cell, seeds[seed].cell));
  solver.afterConflicts(CONFLICTS_BEFORE_SEA, () => {
    if (!model.isConnected(shaded)) return;
    // The islands' sizes give the sea's, which is worth knowing if it is too small to reach far.
    const sea = seeds.reduce((left, { size }) => left - (size ?? Number.NaN), board.size);
    if (!(sea > 0)) return;
    const isSmall = sea <= 2 * (board.rows + board.columns);
    if (isSmall) new SizedArea(solver, board, shaded, sea);
    if (seeds.length === 0 || board.size - sea < LARGE_ISLAND * seeds.length) return;
    boxIslands(solver, board, claims, seeds, sea);
    scoutSeas(solver, { grid: board, isSea: shaded, seeds, pools: model.pools, isSmall });
  });
}

/** Nurikabe's clues. */
export function islands(): Rule {
  return {
    says: 'Numbered cells stay unshaded. Each area of unshaded cells, joined by their sides, holds exactly one number, and has that many cells.',
    uses: ['shaded'],
    tokens: [islandSize],
    plant: sketchIslands,
    blemish: islandBlemish,
    constrain: (model, board) => growIslands(model, board, board.clues(islandSize)),
    check({ shaded }, board, report) {
      const sizeAt = new Map(board.clues(islandSize).map(({ cell, clue }) => [cell, clue.count]));
      for (const cell of sizeAt.keys()) if (shaded[cell]) report([cell], 'this clue is shaded');
      for (const area of board.areas((cell) => shaded[cell] === false)) {
        const clues = area.filter((cell) => sizeAt.has(cell));
        const isFinished = area.every((cell) => board.around(cell).every((next) => shaded[next] !== undefined));
        const size = sizeAt.get(clues[0]) ?? area.length;
        if (clues.length > 1) report(clues, 'these clues share an area');
        else if (clues.length === 0 && isFinished) report(area, 'this area has no clue');
        else if (area.length > size || (area.length < size && isFinished)) {
          report(area, `the clue is ${size}, but the area has ${plural(area.length, 'cell')}`);
        }
      }
    },
  };
}

function shadeUncircled({ numbers }: Answer, board: Board): Fact[] {
  const circles = new Set(board.clues(circle).map(({ cell }) => cell));
  const shaded: Fact[] = board.map(() => undefined);
  for (const group of numberedGroups(board, numbers)) {
    const isShaded = group.some((cell) => circles.has(cell)) ? false : group.length === numbers[group[0]] || undefined;
    for (const cell of group) shaded[cell] = isShaded;
  }
  return shaded;
}

/** Makes islands of the groups that have a circle, and shades the others. */
export function circledGroups(): Rule {
  return {
    says: 'No group has more than one circle, and no two groups with a circle share a side. The cells of all other groups count as shaded.',
    uses: ['numbers', 'shaded'],
    tokens: [circle],
    plant: sketchIslands,
    blemish: islandBlemish,
    derives: { layer: 'shaded', hidden: true, from: shadeUncircled },
    constrain(model, board) {
      const { shaded, numbers } = model;
      growIslands(model, board, board.clues(circle));
      board.eachPair((first, second) => {
        numbers.tie(first, second, not(shaded[second]), not(shaded[first]));
        numbers.tie(first, second, not(shaded[first]), not(shaded[second]));
      });
    },
    check({ numbers, shaded }, board, report) {
      const circles = new Set(board.clues(circle).map(({ cell }) => cell));
      for (const group of numberedGroups(board, numbers)) {
        const own = group.filter((cell) => circles.has(cell));
        if (own.length > 1) report(own, 'these circles share a group');
      }
      board.eachPair((first, second) => {
        if (shaded[first] !== false || shaded[second] !== false || numbers[first] === numbers[second]) return;
        report([first, second], 'two groups with circles touch here');
      });
    },
  };
}

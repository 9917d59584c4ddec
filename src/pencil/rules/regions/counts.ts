// Rules about how many cells of a region are shaded.
import { flattened } from '../../../base/lists.ts';
import { plural } from '../../../base/words.ts';
import { numberParameter, type Signature } from '../../../core/rule-kind.ts';
import { countTrue, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { regionsKey } from '../regions-key.ts';
import { coverAllPairs, limitByBlocks, limitByCorners } from './capacity.ts';
import { knownCountOf, shadedCountOf } from './count-literals.ts';
import { meetingRegions } from './parts.ts';
import { regionNumbers } from './region-numbers.ts';
import { FILLINGS, regionTechniques, UNEQUAL_ISLANDS, waysOfTwoRegions } from './region-ways.ts';

/** Most puzzles are over sooner than this, and would only be slowed by reasoning about how much a region can hold. */
const CONFLICTS_BEFORE_CAPACITY = 100;

export const SHADED_NUMBERS = regionNumbers(
  "how many of its region's cells are shaded",
  ({ shaded }, cell) => shaded[cell],
  (model, cells, count) => {
    const known = knownCountOf(model, cells);
    if (known) model.clause([known.exactly[count] ?? model.never]);
    // An explanation should name the number, and not the rule that made those literals.
    if (!known || model.isExplaining) model.exactly(count, literalsOf(model, cells));
  },
);

const literalsOf = (model: Model, cells: readonly number[]): Literal[] => cells.map((cell) => model.shaded[cell]);

/** Sets each number against the blocks that other rules forbid to be wholly shaded, or wholly unshaded. */
function limitCounts(model: Model, board: Board): void {
  for (const isShaded of [true, false]) {
    const byCell = isShaded ? model.shaded : model.shaded.map(not);
    const blocks = model.forbiddenBlocks(byCell);
    if (blocks.length === 0) continue;
    const starting = board.map((): (readonly number[])[] => []);
    for (const block of blocks) starting[block[0]].push(block);
    SHADED_NUMBERS.each(model, board, (cells, count) => {
      const near = cells.toSorted((one, other) => one - other).flatMap((cell) => starting[cell]);
      limitByBlocks(model, byCell, near, cells, isShaded ? count : cells.length - count);
    });
  }
}

export const shadedCounts = ruleKind('shaded-counts', {}, () => ({
  says: 'A number tells how many cells are shaded in its region, which thick lines enclose. Its own cell may be one of them.',
  uses: ['shaded'],
  ...SHADED_NUMBERS.rule,
  constrain(model, board) {
    SHADED_NUMBERS.rule.constrain(model, board);
    model.whenHard(CONFLICTS_BEFORE_CAPACITY, () => {
      limitCounts(model, board);
      const areApart = coverAllPairs(board, model.forbiddenBlocks(model.shaded));
      if (areApart && model.areConnected(model.shaded.map(not)))
        SHADED_NUMBERS.each(model, board, (cells, count) => limitByCorners(model, board, cells, count));
    });
  },
  implied: limitCounts,
  techniques: regionTechniques(FILLINGS),
}));

const SHADED_PER_REGION: Signature = { takes: [numberParameter('count', 'the shaded cells in each region', 1, 2)] };

export const shadedPerRegion = ruleKind('shaded-per-region', SHADED_PER_REGION, (count: number) => ({
  says: `The thick lines divide the board into regions, and each has exactly ${plural(count, 'shaded cell')}.`,
  phrase: `${count} shaded in each region`,
  saysLater: `Each region has exactly ${plural(count, 'shaded cell')}.`,
  uses: ['shaded'],
  keys: { regions: regionsKey() },
  techniques: regionTechniques(FILLINGS),
  regionSizes: () => ({ smallest: count, usual: 2 * count + 1.5, largest: 7 * count }),
  regionPenalty: (cells, _isMember, { shaded }) => Math.abs(countTrue(cells.map((cell) => shaded[cell])) - count),
  constrain: (model) => model.eachRegion((cells) => model.exactly(count, literalsOf(model, cells))),
  check({ shaded }, board, report) {
    for (const cells of board.regions) {
      const { least, most } = tally(cells.map((cell) => shaded[cell]));
      if (least > count || most < count)
        report(cells, `this region has ${plural(least > count ? least : most, 'shaded cell')}`);
    }
  },
}));

/** The places in `board.regions` of the later regions that share a side with this one. */
function laterNeighbours(board: Board, region: number): Set<number> {
  const around = flattened(board.regions[region].map((cell) => board.around(cell)));
  return new Set(around.map((next) => board.regionOf(next) ?? -1).filter((other) => other > region));
}

const UNEQUAL: Technique = {
  name: 'unequal neighbours',
  cost: 3,
  says: 'A region may not have as many shaded cells as its neighbour has.',
};

export const neighbourCountsDiffer = ruleKind('neighbour-counts-differ', {}, () => ({
  says: 'Two regions that share a side have different numbers of shaded cells.',
  phrase: 'neighbouring regions differ in shading',
  lifted: 'neighbouring regions may be equal',
  techniques: [UNEQUAL, waysOfTwoRegions(UNEQUAL_ISLANDS)],
  uses: ['shaded'],
  keys: { regions: regionsKey() },
  constrain(model, board) {
    const counts = new Map<number, readonly Literal[]>();
    model.eachRegion((cells, region) => counts.set(region, shadedCountOf(model, cells).exactly));
    model.eachRegion((_cells, region) => {
      for (const other of laterNeighbours(board, region)) {
        const theirs = counts.get(other) ?? [];
        counts.get(region)?.forEach((literal, count) => {
          if (count < theirs.length) model.by(UNEQUAL, () => model.clause([not(literal), not(theirs[count])]));
        });
      }
    });
  },
  // No region breaks this rule by itself.
  regionPenalty: () => 0,
  check({ shaded }, board, report) {
    const tallies = board.regions.map((cells) => tally(cells.map((cell) => shaded[cell])));
    for (const [one, other] of meetingRegions(board)) {
      const { least, most } = tallies[one];
      if (least === most && tallies[other].least === least && tallies[other].most === least)
        report([...board.regions[one], ...board.regions[other]], `both have ${plural(least, 'shaded cell')}`);
    }
  },
}));

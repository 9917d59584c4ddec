// The ways to shade a region, or two that are neighbours.
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Technique } from '../../core/technique.ts';
import type { Sketch } from '../ways/sketch.ts';
import { eachFilling, eachGroup, type Subject, type Ways, waysOfOne, waysOfTwo } from '../ways/ways.ts';
import { knownCountOf } from './count-literals.ts';
import { neighboursWithin } from './parts.ts';

/** This covers the fillings that solvers know by heart, such as 3 in 2 × 3 against an edge, and 5 in 3 × 3. */
export const waysOfRegion = (ways: Ways): Technique =>
  waysOfOne(
    {
      name: 'ways of a region',
      cost: 4,
      says: 'Only a few ways to fill a region break no rule in it or next to it, and they all agree on these cells.',
    },
    ways,
  );

export const waysOfTwoRegions = (ways: Ways): Technique =>
  waysOfTwo(
    {
      name: 'two regions',
      cost: 7,
      says: 'Two neighbouring regions can be filled together in only a few ways, which all agree on these cells.',
    },
    ways,
  );

export const regionTechniques = (ways: Ways): Technique[] => [waysOfRegion(ways), waysOfTwoRegions(ways)];

/** For regions whose shading is only counted. */
export const FILLINGS: Ways = {
  subjects: (sketch, model, board) =>
    board.regions.map((region) => ({
      origin: { region },
      eachWay: (visit) => eachFilling(sketch, model.shaded, region, visit),
    })),
};

/** Each island is grown from its first cell, so the cells before that are unshaded. */
function islandsIn(sketch: Sketch, model: Model, board: Board, region: readonly number[]): Subject {
  const { shaded } = model;
  const within = new Map(
    neighboursWithin(board, region).map((places, place) => [region[place], places.map((next) => region[next])]),
  );
  const growth = { joins: (cell: number) => shaded[cell], neighbours: (cell: number) => within.get(cell) ?? [] };
  const sizes = knownCountOf(model, region)?.exactly;
  return {
    origin: { region },
    eachWay(visit) {
      const finish = (island: readonly number[]): void => {
        if (sizes && sketch.relyOn(not(sizes[island.length]))) return;
        const rest = region.filter((cell) => !island.includes(cell)).map((cell) => not(shaded[cell]));
        sketch.trying(rest, visit);
      };
      const before = sketch.pencilled.length;
      for (const first of region) {
        sketch.trying([shaded[first]], () => eachGroup(sketch, board, first, undefined, growth, finish));
        if (!sketch.put(not(shaded[first]))) break;
      }
      sketch.erase(before);
    },
  };
}

/** For regions that have one island each. */
export const ISLANDS: Ways = {
  subjects: (sketch, model, board) => board.regions.map((region) => islandsIn(sketch, model, board, region)),
};

/** The same where neighbouring islands differ in size. */
export const UNEQUAL_ISLANDS: Ways = {
  ...ISLANDS,
  needs: ['island-per-region'],
  clash({ region: one = [] }, { region: other = [] }, sketch, { shaded }, board) {
    const sizeIn = (region: readonly number[]): number => region.filter((cell) => sketch.at(shaded[cell])).length;
    return sizeIn(one) === sizeIn(other) && one.some((cell) => board.around(cell).some((next) => other.includes(next)));
  },
};

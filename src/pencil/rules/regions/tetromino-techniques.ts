// The techniques of LITS. They go by the placements that a region has left.

import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { PerModel } from '../../core/per-model.ts';
import type { Technique } from '../../core/technique.ts';
import type { Sketch } from '../ways/sketch.ts';
import type { Subject, Ways } from '../ways/ways.ts';
import { regionTechniques } from './region-ways.ts';

/** The literal says that its cells are all that is shaded in its region. */
export interface Laid {
  readonly shape: string;
  readonly cells: readonly number[];
  readonly literal: Literal;
}

/** By region. One that is too large has none listed. */
export const laidIn = new PerModel<Map<number, readonly Laid[]>>();

const placementsAt = (model: Model, board: Board, cell: number): readonly Laid[] | undefined =>
  laidIn.get(model)?.get(board.regionOf(cell) ?? -1);

function shadeSharedCells(model: Model, board: Board): void {
  model.eachRegion((cells) => {
    const laid = placementsAt(model, board, cells[0]);
    if (!laid) return;
    for (const cell of cells) {
      const avoiding = laid.filter((one) => !one.cells.includes(cell)).map(({ literal }) => literal);
      model.clause([model.shaded[cell], ...avoiding]);
    }
  });
}

function avoidPools(model: Model, board: Board): void {
  const blocksOf = board.regions.map((): (readonly number[])[] => []);
  for (const block of board.twoByTwos()) {
    const regions = block.map((cell) => board.regionOf(cell) ?? -1);
    // With one cell inside, the rule itself says as much.
    const isSecond = (region: number, index: number): boolean =>
      regions.indexOf(region, regions.indexOf(region) + 1) === index;
    for (const region of regions.filter(isSecond)) blocksOf[region]?.push(block);
  }
  model.eachRegion(([first], region) => {
    for (const block of blocksOf[region]) {
      const inside = block.filter((cell) => board.regionOf(cell) === region);
      const outside = block.filter((cell) => !inside.includes(cell)).map((cell) => not(model.shaded[cell]));
      for (const { cells, literal } of placementsAt(model, board, first) ?? [])
        if (inside.every((cell) => cells.includes(cell))) model.clause([not(literal), ...outside]);
    }
  });
}

export const PLACEMENT_TECHNIQUES: readonly Technique[] = [
  {
    name: 'shared cells',
    cost: 2,
    says: 'Every tetromino that still fits into the region covers these cells.',
    constrain: shadeSharedCells,
  },
  {
    name: 'placement makes a pool',
    cost: 3,
    says: 'A tetromino cannot lie where it would complete a shaded 2 × 2 block, and the placements that are left agree on these cells.',
    needs: ['no-pools'],
    constrain: avoidPools,
  },
];

/** A cell beside a placement stays unshaded if only the same shape could cover it. */
function placementsOf(sketch: Sketch, model: Model, board: Board, region: readonly number[]): Subject[] {
  const { shaded } = model;
  const laid = placementsAt(model, board, region[0]);
  if (!laid) return [];
  const keepsTwinOff = (next: number, shape: string): boolean => {
    if (region.includes(next) || sketch.at(shaded[next]) === false) return true;
    const theirs = placementsAt(model, board, next);
    const isUnlike = (other: Laid): boolean => other.shape !== shape && other.cells.includes(next);
    if (!theirs || theirs.some((other) => sketch.factOf(other.literal) !== false && isUnlike(other))) return true;
    for (const { literal } of theirs.filter(isUnlike)) sketch.relyOn(not(literal));
    return sketch.put(not(shaded[next]));
  };
  const eachWay: Subject['eachWay'] = (visit) => {
    for (const { cells, shape, literal } of laid) {
      if (sketch.patience < 0 || sketch.relyOn(not(literal))) continue;
      const marks = region.map((cell) => (cells.includes(cell) ? shaded[cell] : not(shaded[cell])));
      sketch.trying(marks, () => {
        if (cells.every((cell) => board.around(cell).every((next) => keepsTwinOff(next, shape)))) visit();
      });
    }
  };
  return [{ origin: { region }, eachWay }];
}

const PLACEMENTS: Ways = {
  needs: ['tetromino-per-region'],
  subjects: (sketch, model, board) => board.regions.flatMap((region) => placementsOf(sketch, model, board, region)),
  clash({ region: first = [] }, { region: second = [] }, sketch, model, board) {
    const isPencilled = ({ cells }: Laid): boolean => cells.every((cell) => sketch.at(model.shaded[cell]));
    const [one, other] = [first, second].map(([cell]) => placementsAt(model, board, cell)?.find(isPencilled) as Laid);
    const touches = (cell: number): boolean => board.around(cell).some((next) => other.cells.includes(next));
    return one.shape === other.shape && one.cells.some(touches);
  },
};

export const NO_TWINS: Technique = {
  name: 'no twins',
  cost: 3,
  says: 'A tetromino may not touch another of its own shape.',
};

/** A shaded cell beside a placement is covered by a placement of its own region, which has to have another shape. */
function keepTwinsApart(model: Model, board: Board): void {
  model.eachRegion(([first], region) => {
    for (const { cells, shape, literal } of placementsAt(model, board, first) ?? []) {
      for (const cell of cells) {
        for (const next of board.around(cell)) {
          const theirs = board.regionOf(next) === region ? undefined : placementsAt(model, board, next);
          if (!theirs) continue;
          const covering = theirs.filter((other) => other.cells.includes(next));
          const unlike = covering.filter((other) => other.shape !== shape).map((other) => other.literal);
          if (unlike.length < covering.length) model.clause([not(literal), not(model.shaded[next]), ...unlike]);
        }
      }
    }
  });
}

const TOUCHES_TWIN: Technique = {
  name: 'placement touches its twin',
  cost: 3,
  says: 'A tetromino cannot lie beside a shaded cell that only its own shape can cover, and the placements that are left agree on these cells.',
  needs: ['tetromino-per-region'],
  constrain: keepTwinsApart,
};

export const TWIN_TECHNIQUES: readonly Technique[] = [NO_TWINS, TOUCHES_TWIN, ...regionTechniques(PLACEMENTS)];

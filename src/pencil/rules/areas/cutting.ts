// Plants areas whose clues are part of their make-up, such as a galaxy's dot, by cutting them out one after another.
import type { Grid } from '../../../base/grid.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { RuleHints } from '../../core/hints.ts';
import { cellsAt } from '../../core/places.ts';
import type { Plot } from '../../core/plot.ts';
import { bordersAround } from '../../layers/borders.ts';
import { blackCell } from './black-cell.ts';

/** What is laid in a slot. */
export type Laid = readonly [slot: number, text: string];

export interface Cut {
  readonly cells: readonly number[];
  readonly laid: readonly Laid[];
}

export interface Cutter {
  /** A random area of free cells, at or near this one. */
  cut(plot: Plot, cell: number, isFree: (cell: number) => boolean): Cut | undefined;
  /** The largest of so many cuts is taken. */
  readonly choices?: number;
  /** Other places for the clues of an area, where any of its cells will do. */
  layAgain?(plot: Plot, cells: readonly number[]): Laid[];
  /** What a template's text needs to have been laid. Without it, templates and symmetry are left to scattered clues. */
  groundOf?(text: string): string;
}

const TRIES_PER_CUT = 25;
const CUTS_PER_CELL = 3;
const MOST_NEIGHBOURS_RECUT = 3;
const PERCENT_LAID_AGAIN = 50;

/** The cutting of some cells into areas. It writes what they lay into the plot's ground. */
class Cutting {
  /** By cell: its area, and then the image of that under the plot's symmetry, if it is another. */
  readonly cutsAt = new Map<number, readonly Cut[]>();
  private readonly plot: Plot;
  private readonly cutter: Cutter;
  private readonly free: Set<number>;
  /** By cell: the slots of the template's clues that touch it. */
  private readonly givenAt: number[][];

  constructor(plot: Plot, cutter: Cutter, cells: readonly number[]) {
    const { grid, slots, ground } = plot;
    this.plot = plot;
    this.cutter = cutter;
    this.free = new Set(plot.random.shuffled(cells));
    this.givenAt = grid.map(() => []);
    ground.forEach((text, slot) => {
      if (text === EMPTY) return;
      if (!plot.isOpen(slot)) for (const cell of cellsAt(slots.get(slot).place, grid)) this.givenAt[cell]?.push(slot);
      else if (this.free.has(slots.cellOf(slot))) ground[slot] = EMPTY;
    });
  }

  /** Returns false if some cells are left over. */
  run(): boolean {
    const { plot, free } = this;
    for (let left = CUTS_PER_CELL * free.size; left > 0 && free.size > 0; left--) {
      plot.allow(0);
      const cell = this.mostEnclosed();
      const cuts = this.choose(cell);
      if (cuts) this.put(cuts, true);
      else {
        const beside = plot.grid.around(cell).filter((next) => this.cutsAt.has(next));
        if (beside.length > 0) this.put(this.cutsAt.get(plot.random.pick(beside)) ?? [], false);
      }
    }
    return free.size === 0;
  }

  private mostEnclosed(): number {
    const { sides } = this.plot.grid;
    let best = 0;
    let fewest = 5;
    for (const cell of this.free) {
      let ways = 0;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) if (this.free.has(sides[side])) ways++;
      if (ways >= fewest) continue;
      best = cell;
      fewest = ways;
    }
    return best;
  }

  private choose(cell: number): Cut[] | undefined {
    const { plot, cutter } = this;
    const found: Cut[][] = [];
    for (let tries = 0; tries < TRIES_PER_CUT && found.length < (cutter.choices ?? 1); tries++) {
      const cut = cutter.cut(plot, cell, (other) => this.free.has(other));
      const cuts = cut && this.withImage(cut);
      if (cuts?.every((own) => this.suitsTemplate(own))) found.push(cuts);
    }
    return found.sort(([one], [other]) => other.cells.length - one.cells.length)[0];
  }

  private withImage(cut: Cut): Cut[] | undefined {
    const { twin } = this.plot;
    const cells = cut.cells.map(twin);
    const laid = cut.laid.map(([slot, text]): Laid => [twin(slot), text]);
    const shared = cells.filter((cell) => cut.cells.includes(cell)).length;
    if (shared === 0) return cells.every((cell) => this.free.has(cell)) ? [cut, { cells, laid }] : undefined;
    const own = new Map(cut.laid);
    return shared === cells.length && laid.every(([slot, text]) => own.get(slot) === text) ? [cut] : undefined;
  }

  private suitsTemplate({ cells, laid }: Cut): boolean {
    const { plot, cutter } = this;
    const texts = new Map(laid);
    const closed = [...texts.keys(), ...cells.flatMap((cell) => this.givenAt[cell])].filter(
      (slot) => !plot.isOpen(slot),
    );
    return closed.every((slot) => cutter.groundOf?.(plot.ground[slot]) === (texts.get(slot) ?? EMPTY));
  }

  private put(cuts: readonly Cut[], isLaid: boolean): void {
    const { plot, free, cutsAt } = this;
    for (const { cells, laid } of cuts) {
      for (const [slot, text] of laid) if (plot.isOpen(slot)) plot.ground[slot] = isLaid ? text : EMPTY;
      for (const cell of cells) {
        if (isLaid) {
          free.delete(cell);
          cutsAt.set(cell, cuts);
        } else {
          free.add(cell);
          cutsAt.delete(cell);
        }
      }
    }
  }
}

/** Cuts some cells into areas, and wishes for those beside the ones that are kept. A failure leaves the plot as it was. */
function cutUp(plot: Plot, cutter: Cutter, cells: readonly number[], kept: readonly (readonly number[])[]): boolean {
  const before = [...plot.ground];
  const cutting = new Cutting(plot, cutter, cells);
  if (!cutting.run()) {
    Object.assign(plot.ground, before);
    return false;
  }
  const areas = [...new Set(cutting.cutsAt.values())].flat().map((cut) => cut.cells);
  plot.wishes.borders = bordersAround([...kept, ...areas], plot.grid);
  return true;
}

const suits = ({ grid, open, twin }: Plot, { groundOf }: Cutter): boolean =>
  groundOf !== undefined || (open.length === grid.size && open.every((cell) => twin(cell) === cell));

function replant(plot: Plot, cutter: Cutter, { borders }: Answer, focus: number): boolean {
  const { grid, random, ground } = plot;
  const areas = borders.areas();
  const own = areas.find((cells) => cells.includes(focus));
  if (!own || !suits(plot, cutter)) return false;
  if (cutter.layAgain && random.chance(PERCENT_LAID_AGAIN)) {
    for (const cell of own) ground[cell] = EMPTY;
    for (const [slot, text] of cutter.layAgain(plot, own)) ground[slot] = text;
    plot.wishes.borders = bordersAround(areas, grid);
    return true;
  }
  const beside = own.flatMap((cell) => grid.around(cell)).filter((cell) => !own.includes(cell));
  const near = [focus, ...random.shuffled(beside).slice(0, 1 + random.below(MOST_NEIGHBOURS_RECUT))];
  const lifted = new Set([...near, ...near.map(plot.twin)]);
  const isLifted = (cells: readonly number[]): boolean => cells.some((cell) => lifted.has(cell));
  const kept = areas.filter((cells) => !isLifted(cells));
  return cutUp(plot, cutter, areas.filter(isLifted).flat(), kept);
}

/** The hints of a rule whose areas are planted by a cutter. */
export const plantedBy = (cutter: Cutter): Pick<RuleHints, 'plant' | 'replant'> => ({
  plant(plot) {
    const cells = plot.grid.cells((cell) => plot.ground[cell] !== blackCell.looks);
    if (suits(plot, cutter)) cutUp(plot, cutter, cells, []);
  },
  replant: (plot, answer, focus) => replant(plot, cutter, answer, focus),
});

/** How many areas there are too many for this mean size. Small areas are easy to tell apart, so a search drifts towards them. */
export const crowding = (areas: readonly unknown[], { size }: Grid, meanSize: number): number =>
  Math.max(0, areas.length - 1 - Math.ceil(size / meanSize));

import type { Grid } from '../../base/grid.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import { FALSE, type Literal, not, TRUE } from '../literal.ts';
import type { LiteralIndex } from '../literal-index.ts';
import type { Propagator, Trail } from '../trail.ts';
import { type BorderSides, indexSides } from './borders.ts';

/** The cells of two colours, some with the size of their part of an area. */
export interface Colouring {
  readonly isGrey: readonly boolean[];
  /** 0 where any size will do. */
  readonly sizes: readonly number[];
}

/** The first four are turns, and the others reflections. */
const ORIENTATIONS = 8;
const turned = (direction: number, orientation: number): number =>
  (orientation < 4 ? orientation + direction : orientation - direction) & 3;

/** The same sides, with a border wherever the colour changes. */
export const partSides = (grid: Grid, borders: BorderSides, { isGrey }: Colouring): BorderSides =>
  borders.map((border, side) => (isGrey[side >> 2] === isGrey[grid.sides[side]] ? border : TRUE));

/**
 * Each area is a white part and a grey part of one shape, of any size.
 * Every cell keeps a witness: a cell of the other colour and an orientation, under which the two parts can still be made
 * to match. A witness outlasts backtracking, and is tried again only when a side near it is decided. With all those
 * sides decided, the trial is exact.
 */
export class TwinParts implements Propagator {
  private readonly trail: Trail;
  private readonly grid: Grid;
  private readonly borders: BorderSides;
  private readonly parts: BorderSides;
  private readonly colouring: Colouring;
  private readonly index: LiteralIndex;
  /** By cell: its witness. The partner is negative until it has one. */
  private readonly partners: Int32Array;
  private readonly orientations: Uint8Array;
  /** Four to a cell: the first and last row and column that its witness rests on. */
  private readonly boxes: Int32Array;
  private readonly isDoubted: Uint8Array;
  /** It is tried first, since it is the likeliest to fail again. */
  private lastFailed = 0;
  private head = 0;

  // One trial lays a part and its image side by side, cell for cell.
  private readonly cells = new IntegerStack();
  private readonly images: Int32Array;
  /** By cell of the part: the cell that it was reached from, and the literal that joined it or its image. */
  private readonly parents: Int32Array;
  private readonly joins: Int32Array;
  /** By cell: twice the trial if it is surely in the area, and one more if it may be. */
  private readonly marks: Float64Array;
  /** The cells that open sides join to the other colour, and that the trial has yet to reach. */
  private readonly required = new IntegerStack();
  private trial = 0;
  private orientation = 0;
  private wanted = 0;
  private touches = false;
  /** How many of `cells` are surely in the part. */
  private sure = 0;

  // One search tries every witness for a cell, and collects why each fails.
  private readonly reached = new IntegerStack();
  private readonly reachedIn: Float64Array;
  private readonly causes = new IntegerStack();
  /** By literal: the trail's values of just those that have been blamed, or that hold with no decision. */
  private readonly blamed: Int8Array;
  private isBlaming = false;
  /** What a trial takes to be known: the trail's values, or only those. */
  private value: Int8Array;
  private search = 0;

  constructor(trail: Trail, grid: Grid, borders: BorderSides, colouring: Colouring) {
    this.trail = trail;
    trail.addPropagator(this);
    this.grid = grid;
    this.borders = borders;
    this.parts = partSides(grid, borders, colouring);
    this.colouring = colouring;
    this.index = indexSides(trail, grid, borders, true);
    const { size } = grid;
    trail.allow(66 * size + 2 * trail.variables);
    this.partners = new Int32Array(size).fill(-1);
    this.orientations = new Uint8Array(size);
    this.boxes = new Int32Array(4 * size);
    this.isDoubted = new Uint8Array(size).fill(1);
    this.images = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.joins = new Int32Array(size);
    this.marks = new Float64Array(size);
    this.reachedIn = new Float64Array(size);
    this.blamed = new Int8Array(2 * trail.variables);
    this.value = trail.value;
  }

  propagate(): boolean {
    this.doubtNearChanges();
    this.value = this.trail.value;
    const { isDoubted, lastFailed } = this;
    for (let cell = isDoubted[lastFailed] ? lastFailed : isDoubted.indexOf(1); cell >= 0; cell = isDoubted.indexOf(1)) {
      const isKept = this.partners[cell] >= 0 && this.fits(cell, this.partners[cell], this.orientations[cell]);
      if (!isKept && !this.findWitness(cell)) return this.fail(cell);
      this.keepWitness();
    }
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
  }

  private doubtNearChanges(): void {
    const { trail, index, grid, boxes } = this;
    let top = grid.rows;
    let bottom = -1;
    let left = grid.columns;
    let right = -1;
    while (this.head < trail.size) {
      for (let entry = index.first(trail.literals[this.head++]); entry !== 0; entry = index.next(entry)) {
        const cell = index.item(entry) >> 2;
        const next = grid.sides[index.item(entry)];
        top = Math.min(top, grid.row(cell));
        bottom = Math.max(bottom, grid.row(next));
        left = Math.min(left, grid.column(cell));
        right = Math.max(right, grid.column(next));
      }
    }
    if (bottom < 0) return;
    trail.spend(grid.size >> 3);
    for (let box = 0; box < boxes.length; box += 4) {
      if (boxes[box] <= bottom && boxes[box + 1] >= top && boxes[box + 2] <= right && boxes[box + 3] >= left)
        this.isDoubted[box >> 2] = 1;
    }
  }

  /** The trial that has just passed serves every cell that is surely in the area. */
  private keepWitness(): void {
    const { grid, cells, images, boxes, orientation } = this;
    const first = 4 * cells.items[0];
    boxes[first] = grid.rows;
    boxes[first + 2] = grid.columns;
    boxes[first + 1] = boxes[first + 3] = -1;
    for (let index = 0; index < 2 * cells.size; index++) {
      const cell = index & 1 ? images[cells.items[index >> 1]] : cells.items[index >> 1];
      boxes[first] = Math.min(boxes[first], grid.row(cell));
      boxes[first + 1] = Math.max(boxes[first + 1], grid.row(cell));
      boxes[first + 2] = Math.min(boxes[first + 2], grid.column(cell));
      boxes[first + 3] = Math.max(boxes[first + 3], grid.column(cell));
    }
    for (let index = 0; index < this.sure; index++) {
      const cell = cells.items[index];
      const image = images[cell];
      this.partners[cell] = image;
      this.partners[image] = cell;
      this.orientations[cell] = orientation;
      this.orientations[image] = orientation < 4 ? -orientation & 3 : orientation;
      this.isDoubted[cell] = this.isDoubted[image] = 0;
      for (let part = 0; part < 4; part++) boxes[4 * cell + part] = boxes[4 * image + part] = boxes[first + part];
    }
  }

  /** Searches again, to collect the sides that leave a cell without a witness. */
  private fail(start: number): boolean {
    const { trail, blamed } = this;
    this.lastFailed = start;
    this.causes.size = 0;
    if (trail.depth > 0) {
      blamed.fill(0);
      for (let position = 0; position < trail.sizeAt(0); position++) {
        const literal = trail.literals[position];
        if (literal >= blamed.length) continue;
        blamed[literal] = 1;
        blamed[not(literal)] = -1;
      }
      this.isBlaming = true;
      this.blamePart(start);
      this.findWitness(start);
      this.isBlaming = false;
    }
    return trail.imply(FALSE, trail.because(this.causes));
  }

  /** The sides that join a cell's own part refute most trials, so they are blamed first. */
  private blamePart(start: number): void {
    const { reached, reachedIn, parts } = this;
    const { sides } = this.grid;
    const search = ++this.search;
    reached.size = 0;
    reached.push(start);
    reachedIn[start] = search;
    for (let index = 0; index < reached.size; index++) {
      const first = 4 * reached.items[index];
      for (let side = first; side < first + 4; side++) {
        if (this.value[parts[side]] >= 0 || reachedIn[sides[side]] === search) continue;
        reachedIn[sides[side]] = search;
        reached.push(sides[side]);
        this.blame(not(parts[side]));
      }
    }
  }

  /** A trial that fails for the sides that are blamed already adds no others, which keeps the explanation short. */
  private isRefutedAlready(start: number, partner: number, orientation: number): boolean {
    if (!this.isBlaming) return false;
    this.value = this.blamed;
    const fits = this.fits(start, partner, orientation);
    this.value = this.trail.value;
    return !fits;
  }

  /** Tries every cell that one change of colour leads to, nearest first. */
  private findWitness(start: number): boolean {
    const { reached, reachedIn, borders, trail } = this;
    const { sides } = this.grid;
    const { isGrey, sizes } = this.colouring;
    const search = ++this.search;
    reached.size = 0;
    reached.push(start);
    reachedIn[start] = search;
    // No cell of an area is further away than the area has other cells.
    let stepsLeft = sizes[start] > 0 ? 2 * sizes[start] - 1 : sides.length;
    for (let index = 0, ringEnd = 1; index < reached.size; index++) {
      if (index === ringEnd) {
        ringEnd = reached.size;
        stepsLeft--;
      }
      const cell = reached.items[index];
      const isAcross = isGrey[cell] !== isGrey[start];
      for (let orientation = 0; isAcross && orientation < ORIENTATIONS; orientation++)
        if (!this.isRefutedAlready(start, cell, orientation) && this.fits(start, cell, orientation)) return true;
      for (let side = 4 * cell; side < 4 * cell + 4 && stepsLeft > 0; side++) {
        const next = sides[side];
        if (next < 0 || reachedIn[next] === search || (isAcross && isGrey[next] === isGrey[start])) continue;
        if (trail.value[borders[side]] > 0) this.blame(borders[side]);
        else {
          reachedIn[next] = search;
          reached.push(next);
        }
      }
    }
    return false;
  }

  private fits(start: number, partner: number, orientation: number): boolean {
    this.trial += 2;
    this.orientation = orientation;
    this.cells.size = this.required.size = this.wanted = 0;
    this.touches = false;
    this.parents[start] = -1;
    this.add(start, partner, this.trial);
    const fits = this.laySureCells() && this.hasNoInnerBorder() && this.canBeCompleted();
    this.trail.spend(this.cells.size);
    return fits;
  }

  private add(cell: number, image: number, mark: number): void {
    this.cells.push(cell);
    this.images[cell] = image;
    this.marks[cell] = this.marks[image] = mark;
  }

  /** The side of the image that matches this one. */
  private imageOf(side: number): number {
    return 4 * this.images[side >> 2] + turned(side & 3, this.orientation);
  }

  private agrees(cell: number, image: number): boolean {
    const { sizes } = this.colouring;
    const wanted = this.wanted || sizes[cell] || sizes[image];
    return (sizes[cell] || wanted) === wanted && (sizes[image] || wanted) === wanted;
  }

  /** Follows the sides that are open in the part or in its image. */
  private laySureCells(): boolean {
    const { cells, parts, images } = this;
    const { sides } = this.grid;
    const { sizes } = this.colouring;
    const { value } = this;
    for (let index = 0; index < cells.size; index++) {
      const cell = cells.items[index];
      if (!this.agrees(cell, images[cell])) return this.blameJoins(index + 1);
      this.wanted ||= sizes[cell] || sizes[images[cell]];
      if (this.wanted > 0 && index >= this.wanted) return this.blameJoins(index + 1);
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const imageSide = this.imageOf(side);
        const own = parts[side];
        const other = parts[imageSide];
        if (value[own] >= 0 && value[other] >= 0) continue;
        if (value[own] > 0 || value[other] > 0) {
          this.blame(value[own] > 0 ? own : not(own));
          this.blame(value[other] > 0 ? other : not(other));
          return this.blameWayTo(cell);
        }
        const next = sides[side];
        if (this.marks[next] === this.trial) continue;
        this.parents[next] = cell;
        this.joins[next] = not(value[own] < 0 ? own : other);
        this.add(next, sides[imageSide], this.trial);
      }
    }
    this.sure = cells.size;
    return true;
  }

  /** Also finds whether the sure cells touch their image, and what else they are joined to. */
  private hasNoInnerBorder(): boolean {
    const { cells, borders, parts, marks } = this;
    const { sides } = this.grid;
    const { value } = this;
    for (let index = 0; index < 2 * this.sure; index++) {
      const first = 4 * (index & 1 ? this.images[cells.items[index >> 1]] : cells.items[index >> 1]);
      for (let side = first; side < first + 4; side++) {
        const border = borders[side];
        if (sides[side] < 0) continue;
        if (marks[sides[side]] !== this.trial) {
          if (value[border] < 0) this.required.push(side);
        } else if (value[border] > 0) {
          this.blame(border);
          return this.blameJoins(this.sure);
        } else this.touches ||= parts[side] === TRUE;
      }
    }
    return true;
  }

  /** Spreads over all that the part and its image may both take, until they touch, are large enough and lack nothing. */
  private canBeCompleted(): boolean {
    const { cells, parts, marks, required, wanted, trial } = this;
    const { sides } = this.grid;
    const { value } = this;
    let stepsLeft = wanted > 0 ? wanted - this.sure : sides.length;
    for (let index = 0, ringEnd = cells.size; ; index++) {
      while (required.size > 0 && marks[sides[required.items[required.size - 1]]] >= trial) required.size--;
      if (this.touches && required.size === 0 && cells.size >= wanted) return true;
      if (index === ringEnd) {
        ringEnd = cells.size;
        stepsLeft--;
      }
      if (index === cells.size || stepsLeft === 0) break;
      const cell = cells.items[index];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const imageSide = this.imageOf(side);
        const own = parts[side];
        const other = parts[imageSide];
        const next = sides[side];
        const image = sides[imageSide];
        if (own === TRUE || other === TRUE || marks[next] >= trial || !this.agrees(next, image)) continue;
        if (value[own] > 0 || value[other] > 0) this.blame(value[own] > 0 ? own : other);
        else if (!this.isShutOut(next) && !this.isShutOut(image)) {
          this.add(next, image, trial + 1);
          this.touches ||= this.touchesOtherPart(next) || this.touchesOtherPart(image);
        }
      }
    }
    if (this.touches && cells.size >= wanted) this.blame(not(this.borders[required.items[required.size - 1]]));
    return this.blameJoins(this.sure);
  }

  /** Whether a border parts a cell from one that is surely in the area. */
  private isShutOut(cell: number): boolean {
    const { sides } = this.grid;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (sides[side] < 0 || this.marks[sides[side]] !== this.trial || this.value[this.borders[side]] <= 0) continue;
      this.blame(this.borders[side]);
      return true;
    }
    return false;
  }

  private touchesOtherPart(cell: number): boolean {
    const { sides } = this.grid;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (sides[side] < 0 || this.parts[side] !== TRUE || this.marks[sides[side]] < this.trial) continue;
      if (this.value[this.borders[side]] <= 0) return true;
      this.blame(this.borders[side]);
    }
    return false;
  }

  private blame(literal: Literal): void {
    if (!this.isBlaming || this.blamed[literal] !== 0) return;
    this.blamed[literal] = 1;
    this.blamed[not(literal)] = -1;
    this.causes.push(literal);
  }

  private blameWayTo(last: number): false {
    for (let cell = last; this.isBlaming && this.parents[cell] >= 0; cell = this.parents[cell])
      this.blame(this.joins[cell]);
    return false;
  }

  /** Blames the sides that join so many of the sure cells. */
  private blameJoins(count: number): false {
    for (let index = 1; this.isBlaming && index < count; index++) this.blame(this.joins[this.cells.items[index]]);
    return false;
  }
}

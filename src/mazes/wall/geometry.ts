// Where the cells and walls of the flat tilings lie in a picture. A square cell is 2 wide there.
import { pace } from '../../base/pace.ts';
import { apart, midway, nearest, REACH, withoutRepeats } from '../../core/play/strokes.ts';
import type { Mark, Place, Wall } from '../../picture/picture.ts';
import {
  ANTICLOCKWISE,
  CLOCKWISE,
  DOWN,
  INWARD,
  LEFT,
  OUTWARD,
  RIGHT,
  type Rings,
  UNDER,
  UP,
} from './engine/flat-tilings.ts';
import type { EqualRows } from './engine/tiling.ts';
import type { Walls } from './engine/walls.ts';
import { hasTunnel } from './engine/weave.ts';

type Side = readonly [direction: number, wall: Wall];

const shifted = ([row, column]: Place, [down, across]: Place, times = 1): Place => [
  row + times * down,
  column + times * across,
];

export abstract class Geometry {
  /** The square cells that the whole takes, down and across. */
  abstract readonly extent: readonly number[];
  /** The width of a corridor, in square cells. */
  abstract readonly corridor: number;
  /** Its cells cannot be counted by their walls. */
  readonly needsDots: boolean = false;
  protected readonly walls: Walls;
  /** A drag that comes no nearer than this to a cell's middle has only cut its corner. */
  protected readonly reach: number = REACH;

  constructor(walls: Walls) {
    this.walls = walls;
  }

  abstract place(cell: number): Place;

  /** It may be outside the maze. */
  abstract cellAt(place: Place): number | undefined;

  protected abstract sides(cell: number): Side[];

  /** The cells that a stroke passes, in order. */
  cellsAlong(places: readonly Place[]): number[] {
    return withoutRepeats(
      places.flatMap((place, index) => {
        const cell = this.cellAt(place);
        return cell !== undefined && (index === 0 || apart(place, this.place(cell)) < this.reach) ? cell : [];
      }),
    );
  }

  *lines(): Generator<Wall> {
    const { walls } = this;
    const finish = walls.soleFinish;
    for (let cell = 0; cell < walls.size; cell++) {
      if (!walls.isInside(cell)) continue;
      const gate = cell === walls.start || cell === finish ? this.gateOf(cell) : undefined;
      for (const [direction, wall] of this.sides(cell))
        yield* this.drawSide(cell, direction, wall, direction === gate || walls.has(walls.open, cell, direction));
    }
  }

  *middles(): Generator<Place> {
    for (let cell = 0; this.needsDots && cell < this.walls.size; cell++)
      if (this.walls.isInside(cell)) yield this.place(cell);
  }

  /** A line from each cell of a route to the next, as a mark at the later one. */
  routeMarks(route: readonly number[]): Mark[] {
    return route.slice(1).map((cell, move) => {
      pace();
      return { shape: 'leg', at: this.place(cell), lines: this.legOf(route, move + 1) };
    });
  }

  protected legOf(route: readonly number[], move: number): Wall[] {
    return [[this.place(route[move - 1]), this.place(route[move])]];
  }

  /** A wall between two cells is drawn by the one that owns its passage. */
  protected drawSide(cell: number, direction: number, wall: Wall, isOpen: boolean): Wall[] {
    const next = this.walls.step(cell, direction);
    return isOpen || (direction % 2 === 1 && next >= 0 && this.walls.isInside(next)) ? [] : [wall];
  }

  /** The gap in the rim beside an end that lies there: as high as can be for the start, and as low for the finish. */
  private gateOf(cell: number): number | undefined {
    const { walls } = this;
    const rim = this.sides(cell).filter(([direction]) => walls.step(cell, direction) < 0);
    return nearest(rim, ([, [from, to]]) => (from[0] + to[0]) * (cell === walls.start ? 1 : -1))?.[0];
  }

  /** Of the cells in and beside a row and column, the one whose middle is nearest to a place, if it is within reach. */
  protected nearestCell(place: Place, row: number, column: number, reach: number): number | undefined {
    const tiling = this.walls.tiling as EqualRows;
    const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => tiling.at(row + down, column + across)));
    const cells = around.filter((cell) => cell >= 0);
    return nearest(cells, (cell) => apart(place, this.place(cell)), reach);
  }
}

const HEX_WIDTH = 2.1;
const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);
/** Clockwise from the top, and the direction of the side after each. */
const HEX_CORNERS = [0, 1, 2, 3, 4, 5].map(
  (turn): Place => [-HEX_RADIUS * Math.cos((turn * Math.PI) / 3), HEX_RADIUS * Math.sin((turn * Math.PI) / 3)],
);
const HEX_SIDES = [5, 0, 2, 4, 1, 3];

class HexGeometry extends Geometry {
  readonly corridor = HEX_WIDTH / 2;

  get extent(): number[] {
    const [rows, columns] = this.walls.shape;
    return [(HEX_RADIUS * (1.5 * rows + 0.5)) / 2, (HEX_WIDTH * (columns + (rows > 1 ? 0.5 : 0))) / 2];
  }

  place(cell: number): Place {
    const [row, column] = this.walls.coordinates(cell);
    return [HEX_RADIUS * (1 + 1.5 * row), HEX_WIDTH * (column + (1 + (row % 2)) / 2)];
  }

  cellAt(place: Place): number | undefined {
    const row = Math.floor(place[0] / (1.5 * HEX_RADIUS));
    return this.nearestCell(place, row, Math.floor(place[1] / HEX_WIDTH), HEX_RADIUS);
  }

  protected sides(cell: number): Side[] {
    const middle = this.place(cell);
    const corners = HEX_CORNERS.map((corner) => shifted(middle, corner));
    return HEX_SIDES.map((direction, side) => [direction, [corners[side], corners[(side + 1) % 6]]]);
  }
}

const TRIANGLE_SIDE = 3.2;
const TRIANGLE_HEIGHT = (TRIANGLE_SIDE * Math.sqrt(3)) / 2;

class TriangleGeometry extends Geometry {
  readonly corridor = TRIANGLE_HEIGHT / 3;
  override readonly needsDots = true;

  get extent(): number[] {
    const [rows, columns] = this.walls.shape;
    return [(TRIANGLE_HEIGHT * rows) / 2, (TRIANGLE_SIDE * (columns + 1)) / 4];
  }

  place(cell: number): Place {
    const [row, column] = this.walls.coordinates(cell);
    return [TRIANGLE_HEIGHT * (row + ((row + column) % 2 === 0 ? 2 : 1) / 3), (TRIANGLE_SIDE * (column + 1)) / 2];
  }

  cellAt(place: Place): number | undefined {
    const column = Math.round((2 * place[1]) / TRIANGLE_SIDE) - 1;
    return this.nearestCell(place, Math.floor(place[0] / TRIANGLE_HEIGHT), column, TRIANGLE_SIDE / 2);
  }

  protected sides(cell: number): Side[] {
    const [row, column] = this.walls.coordinates(cell);
    const pointsUp = (row + column) % 2 === 0;
    const corner = (isLow: boolean, halves: number): Place => [
      TRIANGLE_HEIGHT * (row + Number(isLow)),
      (TRIANGLE_SIDE * (column + halves)) / 2,
    ];
    const [left, tip, right] = [corner(pointsUp, 0), corner(!pointsUp, 1), corner(pointsUp, 2)];
    return [
      [LEFT, [left, tip]],
      [RIGHT, [tip, right]],
      [pointsUp ? DOWN : UP, [left, right]],
    ];
  }
}

const WEAVE_PITCH = 2.5;
/** From the middle of a corridor to its walls. The space between corridors shows which of two is above. */
const HALF_CORRIDOR = 0.95;
/** By direction. */
const WAYS: readonly Place[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

class WeaveGeometry extends Geometry {
  readonly corridor = HALF_CORRIDOR;
  protected override readonly reach = (REACH * WEAVE_PITCH) / 2;

  get extent(): number[] {
    return this.walls.shape.map((side) => (side * WEAVE_PITCH) / 2);
  }

  place(cell: number): Place {
    const [row, column] = this.walls.coordinates(cell);
    return [WEAVE_PITCH * (row + 0.5), WEAVE_PITCH * (column + 0.5)];
  }

  cellAt(place: Place): number | undefined {
    return this.walls.cellAt(place.map((position) => Math.floor(position / WEAVE_PITCH)));
  }

  protected sides(cell: number): Side[] {
    const place = this.place(cell);
    return WAYS.map((way, direction) => {
      const middle = shifted(place, way, HALF_CORRIDOR);
      const along = WAYS[direction ^ DOWN];
      return [direction, [shifted(middle, along, HALF_CORRIDOR), shifted(middle, along, -HALF_CORRIDOR)]];
    });
  }

  protected override drawSide(cell: number, direction: number, wall: Wall, isOpen: boolean): Wall[] {
    const { walls } = this;
    const jambs = (): Wall[] =>
      [wall[0], wall[1]].map((end) => [end, shifted(end, WAYS[direction], WEAVE_PITCH / 2 - HALF_CORRIDOR)]);
    if (isOpen || walls.has(walls.open, cell, UNDER + direction)) return jambs();
    return hasTunnel(walls, cell, direction) ? [wall, ...jambs()] : [wall];
  }

  /** The line stops short of a bridge that it goes under. */
  protected override legOf(route: readonly number[], move: number): Wall[] {
    const [from, to] = [route[move - 1], route[move]].map((cell) => this.place(cell));
    if (apart(from, to) < 1.5 * WEAVE_PITCH) return [[from, to]];
    const middle = midway(from, to);
    const share = (HALF_CORRIDOR + 0.25) / WEAVE_PITCH;
    return [from, to].map((end) => [end, shifted(middle, shifted(end, middle, -1), share)]);
  }
}

const RING_DEPTH = 2;
const CENTRE_RADIUS = 1.6;

/** Angles are in turns, clockwise from the top. */
class PolarGeometry extends Geometry {
  readonly corridor = RING_DEPTH / 2;
  override readonly needsDots = true;
  protected override readonly reach = 1.3;

  private get rings(): Rings {
    return this.walls.tiling as Rings;
  }

  private get radius(): number {
    return CENTRE_RADIUS + RING_DEPTH * (this.rings.rows - 1);
  }

  get extent(): number[] {
    return [this.radius, this.radius];
  }

  place(cell: number): Place {
    return this.at(this.middleOf(cell), this.angleOf(cell));
  }

  cellAt(place: Place): number | undefined {
    const [down, across] = place.map((position) => position - this.radius);
    const ring = Math.max(0, Math.ceil((Math.hypot(down, across) - CENTRE_RADIUS) / RING_DEPTH));
    const angle = (Math.atan2(across, -down) / (2 * Math.PI) + 1) % 1;
    return ring < this.rings.rows ? this.walls.cellAt([ring, Math.floor(angle * this.rings.widthOf(ring))]) : undefined;
  }

  protected sides(cell: number): Side[] {
    const { rings } = this;
    const ring = rings.rowOf(cell);
    const outer = CENTRE_RADIUS + RING_DEPTH * ring;
    const inner = outer - RING_DEPTH;
    const parts = ring > 0 && ring + 1 === rings.rows ? 1 : rings.splitOf(Math.max(1, ring + 1));
    const outward = Array.from(
      { length: parts },
      (_, part): Side => [
        OUTWARD + 2 * part,
        this.arc(outer, this.angleOf(cell, part / parts), this.angleOf(cell, (part + 1) / parts)),
      ],
    );
    if (ring === 0) return outward;
    const [first, last] = [this.angleOf(cell, 0), this.angleOf(cell, 1)];
    return [
      [CLOCKWISE, [this.at(inner, last), this.at(outer, last)]],
      [ANTICLOCKWISE, [this.at(inner, first), this.at(outer, first)]],
      [INWARD, this.arc(inner, first, last)],
      ...outward,
    ];
  }

  /** The line follows the rings, and crosses from one to the next in the middle of the door. */
  protected override legOf(route: readonly number[], move: number): Wall[] {
    const [from, to] = [route[move - 1], route[move]];
    const door = this.doorOf(from, to);
    const along = (cell: number, first: number, last: number): Wall[] => {
      const turn = last - first - Math.round(last - first);
      if (cell === 0 || Math.abs(turn) < 1e-9) return [];
      return [this.arc(this.middleOf(cell), first + Math.min(0, turn), first + Math.max(0, turn))];
    };
    const lines = along(from, move === 1 ? this.angleOf(from) : this.doorOf(route[move - 2], from), door);
    if (this.middleOf(from) !== this.middleOf(to))
      lines.push([this.at(this.middleOf(from), door), this.at(this.middleOf(to), door)]);
    return move === route.length - 1 ? [...lines, ...along(to, door, this.angleOf(to))] : lines;
  }

  private doorOf(from: number, to: number): number {
    if (this.rings.rowOf(from) !== this.rings.rowOf(to)) return this.angleOf(Math.max(from, to));
    return this.angleOf(from, Number(this.walls.step(from, CLOCKWISE) === to));
  }

  /** The distance from the centre to the middle of a cell. */
  private middleOf(cell: number): number {
    return cell === 0 ? 0 : CENTRE_RADIUS + RING_DEPTH * (this.rings.rowOf(cell) - 0.5);
  }

  /** At a share of the way through a cell. */
  private angleOf(cell: number, share = 0.5): number {
    const ring = this.rings.rowOf(cell);
    return (cell - this.rings.firstOf(ring) + share) / this.rings.widthOf(ring);
  }

  private at(distance: number, angle: number): Place {
    const radians = 2 * Math.PI * angle;
    return [this.radius - distance * Math.cos(radians), this.radius + distance * Math.sin(radians)];
  }

  private arc(distance: number, first: number, last: number): Wall {
    return [this.at(distance, first), this.at(distance, last), distance];
  }
}

const GEOMETRIES = { hex: HexGeometry, triangle: TriangleGeometry, weave: WeaveGeometry, polar: PolarGeometry };

/** For a maze that is no box. */
export const geometryOf = (walls: Walls): Geometry =>
  new GEOMETRIES[walls.tiling.name as keyof typeof GEOMETRIES](walls);

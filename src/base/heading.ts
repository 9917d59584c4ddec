import type { Turn as BoardTurn } from './turn.ts';

/** Two directions are the same when they are within this many degrees. */
const TOLERANCE = 1 + 1e-9;

/** A way to face. Each board has one object for each, so headings compare with `===`. */
export class Heading {
  /** `N`, `NE` and so on; on a free network, the angle. */
  readonly name: string;
  /** Clockwise from north. */
  readonly degrees: number;
  opposite: Heading = this;
  /** @internal Its place among the headings of its board. */
  readonly index: number;

  /** @internal */
  constructor(name: string, degrees: number, index: number) {
    this.name = name;
    this.degrees = degrees;
    this.index = index;
  }

  get left(): Heading {
    return this.turned(-90);
  }

  get right(): Heading {
    return this.turned(90);
  }

  /** The compass heading this many degrees further clockwise. */
  turned(degrees: number): Heading {
    const eighths = (this.degrees + degrees) / 45;
    if (eighths !== (eighths | 0))
      throw new RangeError(`${this.name} turned by ${degrees}° is no point of the compass`);
    return COMPASS[eighths & 7];
  }

  /** Whether the two are the same direction, to within a degree. */
  isAlong(other: Heading | undefined): boolean {
    if (!other) return false;
    const gap = Math.abs(this.degrees - other.degrees);
    return gap <= TOLERANCE || gap >= 360 - TOLERANCE;
  }

  toString(): string {
    return this.name;
  }
}

/** Clockwise from north. */
export const COMPASS: readonly Heading[] = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'].map(
  (name, index) => new Heading(name, 45 * index, index),
);
for (const heading of COMPASS) heading.opposite = heading.turned(180);

/** In the order of `Direction`. */
export const ORTHOGONAL: readonly Heading[] = COMPASS.filter(({ index }) => index % 2 === 0);
export const DIAGONAL: readonly Heading[] = COMPASS.filter(({ index }) => index % 2 === 1);

/** By the index of a compass heading. */
export const ROW_STEPS = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);
export const COLUMN_STEPS = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

/** @internal The compass heading that one becomes when the board is turned or mirrored. */
export function turnHeading({ index }: Heading, boardTurn: BoardTurn): Heading {
  const [down, across] = boardTurn.point([ROW_STEPS[index], COLUMN_STEPS[index]]);
  return COMPASS.find((way) => ROW_STEPS[way.index] === down && COLUMN_STEPS[way.index] === across) as Heading;
}

export const parseHeading = (text: string): Heading | undefined =>
  COMPASS.find(({ name }) => name === text.toUpperCase());

export type Turn = 'left' | 'ahead' | 'right' | 'back';

/** How a walker who faced one way turns to face the other, by any angle. Undefined if it faced no way yet. */
export function turn(from: Heading | undefined, to: Heading | undefined): Turn | undefined {
  if (!from || !to) return undefined;
  const angle = to.degrees - from.degrees + (to.degrees < from.degrees ? 360 : 0);
  if (angle <= TOLERANCE || angle >= 360 - TOLERANCE) return 'ahead';
  if (Math.abs(angle - 180) <= TOLERANCE) return 'back';
  return angle < 180 ? 'right' : 'left';
}

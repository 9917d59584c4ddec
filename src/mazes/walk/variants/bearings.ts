// The direction of any move, worked out from where its cells lie.
import { COLUMN_STEPS, COMPASS, Heading, ROW_STEPS, type Turn, turn } from '../../../base/heading.ts';
import { oneDigit } from '../../shared/board/fields.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { Hexagons } from '../../shared/board/squares.ts';
import { Triangles } from '../../shared/board/triangles.ts';
import { headingInWords } from '../../shared/words.ts';
import type { Memory, Proposal, State } from '../rule.ts';
import { perMaze } from './condition.ts';

/** Between named nodes, directions that are closer than this share of a turn are one heading. */
const STEPS_PER_TURN = 36_000;

const divisor = (one: number, other: number): number => (other === 0 ? one : divisor(other, one % other));
const degreesOf = (down: number, across: number): number => ((Math.atan2(across, -down) * 180) / Math.PI + 360) % 360;

/** By the signs of the rows and the columns that each goes. */
const BY_SIGNS: Heading[] = [];
for (const heading of COMPASS) BY_SIGNS[3 * ROW_STEPS[heading.index] + COLUMN_STEPS[heading.index] + 4] = heading;

/** The headings of one board: its own, and one for each further direction that a move has taken, as a knight's does. */
class Bearings {
  readonly headings: Heading[];
  readonly most: number;
  private readonly maze: Maze;
  private readonly further = new Map<number, Heading>();

  constructor(maze: Maze) {
    this.maze = maze;
    this.headings = [...maze.layout.compass];
    this.most = this.headings.length + (maze.rows > 0 ? 4 * maze.rows * maze.columns : STEPS_PER_TURN);
  }

  /** The way from one cell to another, as seen on the first. Undefined if they are in one place. */
  leaving(cell: number, next: number): Heading | undefined {
    const { maze } = this;
    const { layout } = maze;
    if (layout instanceof Triangles) return maze.headingTo(cell, next);
    const [row, column] = layout.place(cell);
    const [nextRow, nextColumn] = layout.place(next);
    const down = nextRow - row;
    const across = nextColumn - column;
    if (down === 0 && across === 0) return undefined;
    if (maze.rows === 0) {
      const step = Math.round((degreesOf(down, across) * STEPS_PER_TURN) / 360) % STEPS_PER_TURN;
      const opposite = (step + STEPS_PER_TURN / 2) % STEPS_PER_TURN;
      return maze.headingTo(cell, next) ?? this.named(step, opposite, (360 * step) / STEPS_PER_TURN);
    }
    if (down === 0 || across === 0 || Math.abs(down) === Math.abs(across) || layout instanceof Hexagons)
      return BY_SIGNS[3 * Math.sign(down) + Math.sign(across) + 4];
    const key = (2 * maze.columns * down + across) / divisor(Math.abs(down), Math.abs(across));
    return this.named(key, -key, degreesOf(down, across));
  }

  /** The same way as seen on the second cell, which differs where the edge of a net lies between them. */
  arriving(cell: number, next: number): Heading | undefined {
    return this.maze.layout instanceof Triangles ? this.leaving(next, cell)?.opposite : this.leaving(cell, next);
  }

  /** Exact on a grid, where two long leaps may differ by less than a degree. */
  turn(from: Heading | undefined, to: Heading | undefined): Turn | undefined {
    if (!from || !to || this.maze.rows === 0) return turn(from, to);
    if (to === from) return 'ahead';
    if (to === from.opposite) return 'back';
    return (to.degrees - from.degrees + 360) % 360 < 180 ? 'right' : 'left';
  }

  private named(key: number, oppositeKey: number, degrees: number): Heading {
    const known = this.further.get(key);
    if (known) return known;
    const [heading, opposite] = [degrees, (degrees + 180) % 360].map((angle) => {
      const added = new Heading(`${Math.round(angle)}°`, angle, this.headings.length);
      this.headings.push(added);
      return added;
    });
    heading.opposite = opposite;
    opposite.opposite = heading;
    this.further.set(key, heading).set(oppositeKey, opposite);
    return heading;
  }
}

const bearingsOf = perMaze((maze) => new Bearings(maze));

/** The way that the walker last went. */
export const facing: Memory<Heading | undefined> = {
  name: 'way faced',
  field: {
    codec(maze) {
      const { headings, most } = bearingsOf(maze);
      const encode = (value: unknown): number => (value === undefined ? 0 : (value as Heading).index + 1);
      return oneDigit(most + 1, 'a heading', encode, (digit) => (digit === 0 ? undefined : headings[digit - 1]));
    },
  },
  start: () => undefined,
  after(from, { via = [], cell }, maze) {
    const bearings = bearingsOf(maze);
    let next = cell;
    for (let index = via.length - 1; index >= -1; index--) {
      const before = index < 0 ? from.cell : via[index];
      const heading = bearings.arriving(before, next);
      if (heading) return heading;
      next = before;
    }
    return from[facing.name] as Heading | undefined;
  },
  show: (heading, { layout }) => (heading && !(layout instanceof Triangles) ? headingInWords(heading) : ''),
};

/** The turn with which a move begins, which the first move lacks, and then that at each cell of its `via`. */
export function turnsOf(from: State, { via = [], cell }: Proposal, maze: Maze): (Turn | undefined)[] {
  const bearings = bearingsOf(maze);
  const turns: (Turn | undefined)[] = [];
  let heading = from[facing.name] as Heading | undefined;
  let here = from.cell;
  for (let index = 0; index <= via.length; index++) {
    const next = index < via.length ? via[index] : cell;
    const leaving = bearings.leaving(here, next);
    if (leaving) turns.push(bearings.turn(heading, leaving));
    if (leaving && index < via.length) heading = bearings.arriving(here, next);
    here = next;
  }
  return turns;
}

// The places of a maze in the making, and the changes to them that may yet be taken back.
import type { Random } from '../../../base/random.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';

export interface OpenPlace {
  /** The row of a block that it is in, or the words of a key. */
  readonly line: string[];
  readonly column: number;
  /** Each as often as it is to come. */
  values: readonly string[];
  twin?: OpenPlace;
}

/** One part of a draft, such as its cells or its thin walls. */
export interface DraftPart {
  readonly places: readonly OpenPlace[];
  /** Those at a cell of the maze, and next to it. */
  near(cell: number): OpenPlace[];
  /** Puts right what a change has put out of order. */
  settle?(): void;
  /** Brings its blocks and keys up to date with its places. */
  write?(): void;
}

export const textOf = ({ line, column }: OpenPlace): string => line[column];

export const isFree = ({ values }: OpenPlace): boolean => values.some((text) => text !== values[0]);

export class Changes {
  private readonly random: Random;
  private readonly blank: string;
  private undone: [OpenPlace, string][] = [];

  constructor(random: Random, blank: string) {
    this.random = random;
    this.blank = blank;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  /** Blanks, walls and missing edges make the shape that a symmetry is about. */
  shapeOf(text: string): string {
    return text === EMPTY || text === '#' || text === this.blank ? text : '';
  }

  /** Gives a place a token, and its twin one of the same shape. */
  set(place: OpenPlace, text: string): void {
    const { twin } = place;
    this.undone.push([place, textOf(place)]);
    place.line[place.column] = text;
    const shape = this.shapeOf(text);
    if (twin && (textOf(twin) === OPEN_PLACE || this.shapeOf(textOf(twin)) !== shape))
      this.set(twin, this.pick(twin.values.filter((value) => this.shapeOf(value) === shape)));
  }

  keep(): void {
    this.undone = [];
  }

  undo(): void {
    for (const [{ line, column }, text] of this.undone.reverse()) line[column] = text;
    this.keep();
  }
}

import { Grid } from '../../base/grid.ts';
import { isList } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY } from '../../core/token.ts';
import { Board, type Texts } from './board.ts';
import type { RuleSet } from './rule-set.ts';
import type { Slots } from './slots.ts';
import { type Wording, wordingOf } from './words.ts';

/** A puzzle whose clues and regions can be swapped for others, while its size, keys and other blocks stay. */
export class ClueSheet extends Grid {
  readonly ruleSet: RuleSet;
  readonly slots: Slots;
  readonly texts: Texts;
  readonly keys: Board['keys'];
  /** The keys as the file has them. */
  readonly keyTexts: Puzzle['keys'];
  private readonly blocks: Puzzle['blocks'];
  private knownWording: Wording | undefined;

  constructor(
    ruleSet: RuleSet,
    puzzle: Omit<Puzzle, 'type'>,
    board: Pick<Board, 'slots' | 'keys' | 'texts'> = ruleSet.board(puzzle),
  ) {
    super(puzzle.rows, puzzle.columns);
    this.ruleSet = ruleSet;
    this.blocks = puzzle.blocks;
    this.slots = board.slots;
    this.keys = board.keys;
    this.keyTexts = puzzle.keys;
    this.texts = board.texts;
  }

  get walls(): Puzzle['blocks'][string] | undefined {
    return this.blocks.walls;
  }

  get wording(): Wording {
    this.knownWording ??= wordingOf(this.ruleSet, this.board());
    return this.knownWording;
  }

  /** A block of clues that has none is left out, unless the puzzle has it already or cannot do without. */
  blocksOf({ clues, regions }: Texts): Puzzle['blocks'] {
    const { blocks, slots, ruleSet } = this;
    const used = new Set(clues.flatMap((text, slot) => (text === EMPTY ? [] : slots.blockOf(slot))));
    const isKept = (name: string): boolean => {
      const key = ruleSet.keys[name];
      // Margins give the board its size, and so does a lattice where it is the board.
      const givesSize = key?.layout === 'margin' || (key?.layout === 'lattice' && key.isBoard === true && !regions);
      const isNeeded = givesSize || (key?.layout === 'grid' && key.required === true);
      return key !== undefined && (used.has(name) || name in blocks || isNeeded);
    };
    const all = Object.entries(slots.write(clues));
    const kept = all.filter(([name]) => isKept(name));
    // Lists of groups alone would not show the size of the board.
    const lacksSize = !regions && kept.every(([name]) => isList(ruleSet.keys[name]));
    const written = lacksSize ? all.filter(([name]) => isKept(name) || 'isBoard' in (ruleSet.keys[name] ?? {})) : kept;
    return { ...blocks, ...Object.fromEntries(written), ...(regions && { regions: this.toRows(regions) }) };
  }

  /** A sheet whose own clues and regions are these. */
  withTexts(texts: Texts): ClueSheet {
    const { rows, columns, blocks, slots, keys } = this;
    return new ClueSheet(this.ruleSet, { rows, columns, blocks, keys: this.keyTexts }, { slots, keys, texts });
  }

  board(texts: Texts = this.texts): Board {
    return new Board(this.slots, texts, this.blocks, this.keys, this.ruleSet.linesOn);
  }

  /** The cells no further than this from a cell, in reading order. */
  within(cell: number, radius: number): number[] {
    const [row, column] = this.point(cell);
    return this.rectangle(row - radius, column - radius, 2 * radius + 1, 2 * radius + 1);
  }

  /** By slot: its distance from the nearest of these, or the size of the board if there are none. */
  distancesFrom(cells: readonly number[]): number[] {
    const distances = this.map(() => this.size);
    const reached = new Set(cells);
    for (const cell of cells) distances[cell] = 0;
    for (const cell of reached) {
      for (const next of this.within(cell, 1)) {
        if (!reached.has(next)) distances[next] = distances[cell] + 1;
        reached.add(next);
      }
    }
    return this.slots.all().map((slot) => distances[this.slots.cellOf(slot)]);
  }

  /** The steps between two slots, counting a diagonal as one. */
  distance(one: number, other: number): number {
    const from = this.slots.cellOf(one);
    const to = this.slots.cellOf(other);
    return Math.max(Math.abs(this.row(from) - this.row(to)), Math.abs(this.column(from) - this.column(to)));
  }

  /** Whether two slots are in one row or column. */
  areInLine(one: number, other: number): boolean {
    const from = this.slots.cellOf(one);
    const to = this.slots.cellOf(other);
    return this.row(from) === this.row(to) || this.column(from) === this.column(to);
  }
}

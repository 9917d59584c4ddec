import { Grid } from '../../base/grid.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, readClue, type Token } from '../../core/token.ts';
import { Board } from './board.ts';
import type { RuleSet } from './rule-set.ts';
import { type Wording, wordingOf } from './words.ts';

/** The text of each cell in the two blocks that make a puzzle what it is. */
export interface Texts {
  readonly grid: readonly string[];
  readonly regions?: readonly string[] | undefined;
}

/** A puzzle whose clues and regions can be swapped for others, while its size, keys and other blocks stay. */
export class Sheet extends Grid {
  readonly ruleSet: RuleSet;
  readonly texts: Texts;
  readonly keys: Board['keys'];
  private readonly blocks: Puzzle['blocks'];
  private readonly readings = new Map<string, [Token, unknown][]>();
  private knownWording: Wording | undefined;

  constructor(ruleSet: RuleSet, puzzle: Omit<Puzzle, 'type'>) {
    super(puzzle.rows, puzzle.columns);
    this.ruleSet = ruleSet;
    this.blocks = puzzle.blocks;
    this.keys = ruleSet.board(puzzle).keys;
    this.texts = { grid: puzzle.blocks.grid?.flat() ?? this.map(() => EMPTY), regions: puzzle.blocks.regions?.flat() };
  }

  blocksOf({ grid, regions }: Texts): Puzzle['blocks'] {
    return { ...this.blocks, grid: this.toRows(grid), ...(regions && { regions: this.toRows(regions) }) };
  }

  board(texts: Texts = this.texts, Kind = Board): Board {
    return new Kind(this, this.ruleSet.tokens, this.blocksOf(texts), this.keys);
  }

  get wording(): Wording {
    this.knownWording ??= wordingOf(this.ruleSet, this.board());
    return this.knownWording;
  }

  /** The tokens that read a text, each with its clue. */
  read(text: string): readonly [Token, unknown][] {
    let found = this.readings.get(text);
    if (!found) {
      const tokens = text === EMPTY ? [] : this.ruleSet.tokens;
      found = tokens
        .map((token): [Token, unknown] => [token, readClue(token, text)])
        .filter(([, clue]) => clue !== undefined);
      this.readings.set(text, found);
    }
    return found;
  }

  /** The cells no further than this from a cell, in reading order. */
  within(cell: number, radius: number): number[] {
    const [row, column] = this.point(cell);
    const cells: number[] = [];
    for (let down = -radius; down <= radius; down++) {
      for (let across = -radius; across <= radius; across++) {
        const near = this.at(row + down, column + across);
        if (near !== undefined) cells.push(near);
      }
    }
    return cells;
  }

  /** By cell: its distance from the nearest of these, or the size of the board if there are none. */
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
    return distances;
  }

  /** The steps between two cells, counting a diagonal as one. */
  distance(one: number, other: number): number {
    return Math.max(Math.abs(this.row(one) - this.row(other)), Math.abs(this.column(one) - this.column(other)));
  }
}

import type { Size } from '../../../base/grid.ts';
import type { Effort } from './effort.ts';
import { ALL_WAYS } from './ways.ts';

/** The code of a cell is its arrows, and perhaps one of these marks. A wall is 0. */
export const START_MARK = 16;
export const FINISH_MARK = 32;

export interface BlockBoard extends Size {
  readonly codes: Uint8Array;
  readonly block: Size;
  /** Which blocks stay as they are. */
  readonly fixed: 'ends' | 'none';
  readonly mustEnterAll: boolean;
}

/** Blocks that are equal when suitably turned. */
interface BlockKind {
  /** The codes of each different way to turn it, beginning with the way in which it was found. */
  readonly forms: readonly Uint8Array[];
  /** For each cell, all that one of the forms has there. */
  readonly union: Uint8Array;
  count: number;
}

const DECODER = new TextDecoder();

/** Codes are all below 128, so each becomes one character. */
export const textOfCodes = (codes: Uint8Array): string => DECODER.decode(codes);

/** A rectangle of codes in each of so many evenly spaced turns. Four are for a square only. */
export function turnsOf(codes: Uint8Array, columns: number, count: number): Uint8Array[] {
  const quarters = 4 / count;
  const turns = [codes];
  while (turns.length < count) {
    const last = turns[turns.length - 1];
    const turned = last.map((_, cell) => {
      const from = count === 2 ? last.length - 1 - cell : (columns - 1 - (cell % columns)) * columns + cell / columns;
      const code = last[Math.floor(from)];
      const shifted = (code & ALL_WAYS) << quarters;
      return (code & ~ALL_WAYS) | (shifted & ALL_WAYS) | (shifted >> 4);
    });
    turns.push(turned);
  }
  return turns;
}

/** The places for blocks, called slots, and the blocks that go into them. */
export class Blocks {
  readonly slots: number;
  /** The kinds that may go into any slot that is not held. */
  readonly loose: BlockKind[] = [];
  /** For a slot whose block is fixed, that block. */
  readonly held: (BlockKind | undefined)[] = [];
  /** For each cell, its slot and its index within that. */
  readonly slotOf: Int32Array;
  readonly indexOf: Int32Array;
  /** How many ways a block can be turned, and how many turns of the whole board give the same solution. */
  readonly blockTurns: number;
  readonly boardTurns: number;
  /** The cells of each slot in turn. */
  private readonly cells: Int32Array;
  readonly area: number;

  constructor({ rows, columns, codes, block, fixed }: BlockBoard, effort: Effort) {
    effort.allow(20 * codes.length);
    this.area = block.rows * block.columns;
    this.slots = codes.length / this.area;
    this.blockTurns = block.rows === block.columns ? 4 : 2;
    if (fixed !== 'none') this.boardTurns = 1;
    else if (rows === columns) this.boardTurns = this.blockTurns;
    else this.boardTurns = 2;
    this.slotOf = new Int32Array(codes.length);
    this.indexOf = new Int32Array(codes.length);
    this.cells = new Int32Array(codes.length);
    for (let cell = 0; cell < codes.length; cell++) {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      this.slotOf[cell] = Math.floor(row / block.rows) * (columns / block.columns) + Math.floor(column / block.columns);
      this.indexOf[cell] = (row % block.rows) * block.columns + (column % block.columns);
      this.cells[this.slotOf[cell] * this.area + this.indexOf[cell]] = cell;
    }
    const known = new Map<string, BlockKind>();
    for (let slot = 0; slot < this.slots; slot++) {
      effort.spend(16 + this.area);
      const blockCodes = new Uint8Array(this.area).map((_, index) => codes[this.cells[slot * this.area + index]]);
      const isHeld = fixed === 'ends' && blockCodes.some((code) => code > ALL_WAYS);
      let kind = isHeld ? undefined : known.get(textOfCodes(blockCodes));
      if (!kind) {
        effort.allow(1536 + 10 * this.area);
        const turns = turnsOf(blockCodes, block.columns, isHeld ? 1 : this.blockTurns);
        const forms = new Map(turns.map((form) => [textOfCodes(form), form]));
        const union = blockCodes.map((_, index) => turns.reduce((all, form) => all | form[index], 0));
        kind = { forms: [...forms.values()], union, count: 0 };
        if (!isHeld) {
          for (const text of forms.keys()) known.set(text, kind);
          this.loose.push(kind);
        }
      }
      kind.count++;
      this.held.push(isHeld ? kind : undefined);
    }
  }

  kindsFor(slot: number): readonly BlockKind[] {
    const held = this.held[slot];
    return held ? [held] : this.loose;
  }

  cellAt(slot: number, index: number): number {
    return this.cells[slot * this.area + index];
  }

  write(codes: Uint8Array, slot: number, form: Uint8Array): void {
    const { cells, area } = this;
    for (let index = 0; index < area; index++) codes[cells[slot * area + index]] = form[index];
  }

  /** For each cell of a block, all that one of the loose blocks still in hand could have there. */
  wildcard(union: Uint8Array): Uint8Array {
    union.fill(0);
    for (const kind of this.loose) {
      if (kind.count > 0) for (let index = 0; index < union.length; index++) union[index] |= kind.union[index];
    }
    return union;
  }
}

// Every place where a clue may stand, in one list, so that generating and repair treat all clues alike.

import type { Size } from '../../base/grid.ts';
import { flattened } from '../../base/lists.ts';
import { blankBlock } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, readClue, type Token } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { BARE_CORNER, keyOfBlock } from './block-key.ts';
import { nameOfClue } from './clue-names.ts';
import { groupSlots, isLine, nameGroup, rowOfGroup } from './group-slots.ts';
import { CELLS, cellAt, namePlace, siteOf } from './places.ts';
import type { Slot } from './slot.ts';

export const MARGINS = ['top', 'bottom', 'left', 'right'] as const;

/** A token that reads some text, with the clue that it finds there. */
export type Reading = readonly [token: Token, clue: unknown];

/** The blocks of the puzzle file that a token may stand in. */
export function blocksOf({ site = 'cell', blocks }: Token): readonly string[] {
  if (blocks) return blocks;
  if (site === 'margin') return MARGINS;
  if (site === 'corner') return ['corners'];
  if (site === 'dot') return ['dots'];
  return site === 'side' ? ['sides'] : ['grid'];
}

/** The tokens of each block. */
export function tokensByBlock(tokens: readonly Token[]): Map<string, Token[]> {
  const byBlock = new Map<string, Token[]>([['grid', []]]);
  for (const token of tokens) {
    for (const block of blocksOf(token)) byBlock.set(block, [...(byBlock.get(block) ?? []), token]);
  }
  return byBlock;
}

function placeIn(block: string, row: number, column: number, size: Size): Place {
  if (block === 'corners') return [2 * row, 2 * column];
  if (block === 'sides' || block === 'dots') return [row, column];
  if (block === 'top' || block === 'bottom') return [block === 'top' ? -1 : 2 * size.rows + 1, 2 * column + 1];
  return [2 * column + 1, block === 'left' ? -1 : 2 * size.columns + 1];
}

function fixedSlots(block: string, blank: readonly (readonly string[])[], size: Size): Slot[] {
  const slots = flattened(
    blank.map((texts, row) =>
      texts.map((_, column) => ({ block, row, column, place: placeIn(block, row, column, size) })),
    ),
  );
  return block === 'sides' ? slots.filter(({ place }) => siteOf(place, size) === 'side') : slots;
}

/** The slots of a board, numbered. The cells come first, so a cell's number is also that of its slot. */
export class Slots {
  readonly count: number;
  readonly size: Size;
  private readonly cells: number;
  private readonly tokens: ReadonlyMap<string, readonly Token[]>;
  private readonly others: readonly Slot[];
  private byPlace: Map<string, number> | undefined;
  /** By block, and then by text. */
  private readonly known = new Map<string, Map<string, Reading[]>>();

  constructor(size: Size, tokens: ReadonlyMap<string, readonly Token[]>, blocks: Puzzle['blocks']) {
    this.size = { rows: size.rows, columns: size.columns };
    this.cells = CELLS.count(size);
    this.tokens = tokens;
    this.others = flattened(
      [...tokens].map(([block, [token]]) => {
        if (block === 'grid') return [];
        return token.site === 'cells'
          ? groupSlots(block, token, blocks[block] ?? [], size)
          : fixedSlots(block, this.blank(block), size);
      }),
    );
    this.count = this.cells + this.others.length;
  }

  blank(block: string): string[][] {
    return blankBlock(keyOfBlock(block, this.tokens.get(block) ?? []), this.size);
  }

  all(): number[] {
    const slots: number[] = [];
    for (let slot = 0; slot < this.count; slot++) slots.push(slot);
    return slots;
  }

  firstOfEachBlock(): number[] {
    return this.all().filter((slot) => slot === 0 || this.blockOf(slot) !== this.blockOf(slot - 1));
  }

  get(slot: number): Slot {
    if (slot >= this.cells) return this.others[slot - this.cells];
    const [[row, column]] = CELLS.ends(slot, this.size);
    return { block: 'grid', row, column, place: CELLS.at(slot, this.size) };
  }

  /** The slots at a place. The middle of a cell may have one for a dot, before the cell's own. A group has none. */
  allAt(place: Place): number[] {
    this.byPlace ??= new Map(
      this.others.flatMap((slot, index) => (slot.group ? [] : [[String(slot.place), this.cells + index]])),
    );
    return [this.byPlace.get(String(place)), CELLS.indexOf(place, this.size)].filter((slot) => slot !== undefined);
  }

  /** The slots of the pairs of cells that share this side. */
  pairsAt([row, column]: Place): number[] {
    if (((row + column) & 1) === 0) return [];
    return this.others.flatMap(({ group, place }, index) =>
      group && place[0] === row && place[1] === column ? this.cells + index : [],
    );
  }

  at(place: Place): number | undefined {
    return this.allAt(place)[0];
  }

  blockOf(slot: number): string {
    return slot < this.cells ? 'grid' : this.others[slot - this.cells].block;
  }

  tokensAt(slot: number): readonly Token[] {
    return this.tokens.get(this.blockOf(slot)) ?? [];
  }

  /** The tokens that read a text in a slot, each with its clue. */
  readings(slot: number, text: string): readonly Reading[] {
    const block = this.blockOf(slot);
    const byText = this.known.get(block) ?? new Map<string, Reading[]>();
    let found = byText.get(text);
    if (!found) {
      const tokens = text === EMPTY ? [] : this.tokensAt(slot);
      found = tokens.map((token): Reading => [token, readClue(token, text)]).filter(([, clue]) => clue !== undefined);
      this.known.set(block, byText.set(text, found));
    }
    return found;
  }

  /** The cell that a slot is, or the nearest one. */
  cellOf(slot: number): number {
    return slot < this.cells ? slot : cellAt(this.others[slot - this.cells].place, this.size);
  }

  name(slot: number): string {
    const { place, group } = this.get(slot);
    if (!group) return namePlace(place, this.size);
    const block = this.blockOf(slot);
    const alike = this.others.filter((other) => other.block === block && other.group?.[0] === group[0]);
    return nameGroup(this.tokensAt(slot)[0], group, this.size, alike.length > 1);
  }

  /** `the 3 at r1c2`, or `the thermometer at r1c2`. */
  nameClue(slot: number, text: string): string {
    if (this.tokensAt(slot)[0]?.group) return this.name(slot);
    const [[token, clue] = []] = this.readings(slot, text);
    return `the ${token ? nameOfClue(token, clue, text) : text} at ${this.name(slot)}`;
  }

  /** The text in each slot. */
  read(blocks: Puzzle['blocks'], missing = EMPTY): string[] {
    const texts: string[] = [];
    if (blocks.grid) for (const row of blocks.grid) for (const text of row) texts.push(text);
    else for (let cell = 0; cell < this.cells; cell++) texts.push(this.tokensAt(0).length > 0 ? missing : EMPTY);
    for (const { block, row, column, isUnlisted } of this.others) {
      const [token] = this.tokensAt(texts.length);
      const written = isUnlisted ? EMPTY : (blocks[block]?.[row][column] ?? missing);
      const text = isLine(token) ? token.looks : written;
      texts.push(block === 'dots' && text === BARE_CORNER ? EMPTY : text);
    }
    return texts;
  }

  /** The blocks that have these texts. A group of a known shape that has no clue is left out. */
  write(texts: readonly string[]): Record<string, string[][]> {
    const blocks: Record<string, string[][]> = {};
    for (let slot = 0; slot < this.count; slot++) {
      const { block, row, column, group } = this.get(slot);
      const [token] = this.tokensAt(slot);
      const isEmpty = texts[slot] === EMPTY;
      blocks[block] ??= this.blank(block);
      if (!group && !isEmpty) blocks[block][row][column] = texts[slot];
      if (group && !(isEmpty && token.group)) blocks[block].push(rowOfGroup(token, texts[slot], group, this.size));
    }
    return blocks;
  }
}

// A puzzle turned or mirrored, with the way back from each of its places.

import { formatPoint, Grid, type Size } from '../../base/grid.ts';
import { listOf } from '../../base/lists.ts';
import type { Turn } from '../../base/turn.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, LIST_SIGN } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from './answer.ts';
import { type Board, HOLE, type Texts } from './board.ts';
import { ClueSheet } from './clue-sheet.ts';
import { isLine } from './group-slots.ts';
import { type Facts, valuesIn } from './layer.ts';
import { leadsOff, type Places } from './places.ts';
import type { Filling } from './rule-set.ts';
import type { Value } from './value.ts';

/** By places and then by turn. A generator asks thousands of times about one size. */
const recentImages = new Map<Places, Map<string, Size & { readonly images: readonly number[] }>>();

/** By index: the index that a place has after a turn. The numbers of sides that lead off the board are paired in order. */
export function turnedPlaces(places: Places, turn: Turn, grid: Grid): readonly number[] {
  const { rows, columns } = grid;
  const name = `${turn.flipsRows} ${turn.flipsColumns} ${turn.swaps}`;
  const recent = recentImages.get(places)?.get(name);
  if (recent?.rows === rows && recent.columns === columns) return recent.images;
  const size = turn.size(grid);
  const all = listOf(places.count(grid), (index) => index);
  const unused = all.filter((index) => places.site === 'side' && leadsOff(places, index, size));
  const images = all.map(
    (index) => (places.indexOf(turn.place(places.at(index, grid), grid), size) ?? unused.pop()) as number,
  );
  recentImages.set(places, (recentImages.get(places) ?? new Map()).set(name, { rows, columns, images }));
  return images;
}

export const turnedValue = (layer: Facts, value: Value, turn: Turn): Value => layer.turned?.(value, turn) ?? value;

/** The clues and regions of a turned puzzle. */
export interface TurnedTexts {
  readonly texts: Texts;
  /** By turned slot: the slot that it was. */
  readonly origins: readonly number[];
}

/** One turn of one sheet, for any clues and regions on it. */
export class Turning {
  readonly turn: Turn;
  /** It has the turned walls and groups, and no clues. */
  readonly sheet: ClueSheet;
  /** The turned walls and groups. */
  readonly blocks: Puzzle['blocks'];
  private readonly from: ClueSheet;
  /** By slot: its turned slot, if there is one. */
  private readonly images: (number | undefined)[];
  /** The slots that have moved to the other end of their line, since the margin at this end takes no clues. */
  private readonly moved = new Set<number>();

  constructor(from: ClueSheet, turn: Turn) {
    const { slots } = from;
    this.turn = turn;
    this.from = from;
    this.blocks = this.turnedBlocks();
    this.sheet = new ClueSheet(from.ruleSet, { ...turn.size(from), keys: from.keyTexts, blocks: this.blocks });
    const turned = this.sheet.slots;
    const nameOf = (block: string, cells: readonly number[]): string => `${block} ${cells}`;
    const byName = new Map<string, number>();
    for (const slot of turned.all().slice(from.size)) {
      const { block, group, place } = turned.get(slot);
      byName.set(group ? nameOf(block, group) : String(place), slot);
    }
    this.images = slots.all().map((slot) => {
      if (slot < from.size) return turn.cell(slot, from);
      const { block, group, place } = slots.get(slot);
      if (group) return byName.get(nameOf(block, this.turnedGroup(slot)));
      const image = turn.place(place, from);
      if (!byName.has(String(image))) this.moved.add(slot);
      return byName.get(String(image)) ?? byName.get(String(this.otherEnd(image)));
    });
  }

  /** Undefined if a clue cannot be turned in this way, as a Kakuro's sums cannot be mirrored. */
  textsOf({ clues, regions = this.from.ruleSet.usualRegions(this.from) }: Texts): TurnedTexts | undefined {
    const { sheet, images } = this;
    const turned = sheet.slots.all().map(() => EMPTY);
    const origins = sheet.slots.all();
    for (let slot = 0; slot < clues.length; slot++) {
      const text = clues[slot];
      const image = images[slot];
      const written = text === EMPTY ? EMPTY : this.turnedText(slot, text);
      if (written === undefined || image === undefined) return undefined;
      turned[image] = written;
      origins[image] = slot;
    }
    if (!regions) return { texts: { clues: turned }, origins };
    const names = sheet.map((cell) => regions[origins[cell]]);
    const areas = sheet.areas(
      (cell) => names[cell] !== HOLE,
      (one, other) => names[one] === names[other],
    );
    const renamed = [...names];
    for (const [index, cells] of areas.entries()) {
      for (const cell of cells) renamed[cell] = String(index);
      // It makes no difference in which of its cells a region's number is written.
      const free = cells.filter((cell) => turned[cell] === EMPTY || this.isOfRegion(cell, turned[cell]));
      const first = Math.min(...free);
      const numbered = free.find((cell) => turned[cell] !== EMPTY) ?? first;
      if (free.length === 0) continue;
      [turned[first], turned[numbered]] = [turned[numbered], turned[first]];
      [origins[first], origins[numbered]] = [origins[numbered], origins[first]];
    }
    return { texts: { clues: turned, regions: renamed }, origins };
  }

  /** The same answer on the turned board. */
  answer(answer: Answer, before: Board, board: Board): Answer {
    const { ruleSet } = this.sheet;
    const filling: Filling = {};
    for (const layer of ruleSet.shown) {
      const values = valuesIn(layer, answer, before);
      const turned = [...values];
      turnedPlaces(layer.places, this.turn, before).forEach((image, index) => {
        const value = values[index];
        turned[image] = value === undefined ? undefined : turnedValue(layer, value, this.turn);
      });
      filling[layer.name] = turned;
    }
    return ruleSet.answer(filling, board);
  }

  /** Under a twist, it may matter in which row a number stands. */
  private isOfRegion(cell: number, text: string): boolean {
    return this.sheet.slots.readings(cell, text).every(([{ site, hides }]) => site === 'region' && !hides);
  }

  private turnedText(slot: number, text: string): string | undefined {
    const [[token] = []] = this.from.slots.readings(slot, text);
    if (token?.turned) return token.turned(text, this.turn);
    return token?.isList && this.moved.has(slot) ? text.split(LIST_SIGN).reverse().join(LIST_SIGN) : text;
  }

  private otherEnd([row, column]: Place): Place {
    const { rows, columns } = this.sheet;
    return row < 0 || row > 2 * rows ? [2 * rows - row, column] : [row, 2 * columns - column];
  }

  /** The order of its cells matters only in a line. */
  private turnedGroup(slot: number): number[] {
    const { from, turn } = this;
    const cells = (from.slots.get(slot).group ?? []).map((cell) => turn.cell(cell, from));
    return isLine(from.slots.tokensAt(slot)[0]) ? cells : cells.sort((one, other) => one - other);
  }

  private turnedBlocks(): Puzzle['blocks'] {
    const { from, turn } = this;
    const { rows, columns } = turn.size(from);
    const grid = new Grid(rows, columns);
    const blocks: Record<string, string[][]> = from.walls ? { walls: turn.rows(from.walls) } : {};
    for (const slot of from.slots.all().slice(from.size)) {
      const { block, group } = from.slots.get(slot);
      const [token] = from.slots.tokensAt(slot);
      // Each pair has a slot, whether it is listed or not.
      if (!group || token.group?.shape === 'pair') continue;
      const cells = this.turnedGroup(slot).map((cell) => formatPoint(grid.point(cell)));
      blocks[block] = [...(blocks[block] ?? []), isLine(token) ? cells : [EMPTY, ...cells]];
    }
    for (const [name, lines] of Object.entries(blocks)) if (name !== 'walls') lines.sort();
    return blocks;
  }
}

// A solver's marks on a pencil puzzle, and the answer that they stand for.
import { readPlace } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { blankOf, type Layer, type Pencilling, type PencilMark } from '../core/layer.ts';
import { CELLS } from '../core/places.ts';
import type { Filling, RuleSet } from '../core/rule-set.ts';
import type { Value } from '../core/value.ts';

/**
 * By place, as `row,column` in half cells. Where layers share their places, the name of any but the first follows after a
 * space. Stored drafts hold this form.
 */
export type Position = Readonly<Record<string, PencilMark>>;

export const placeOfKey = (key: string): Place => readPlace(key.split(' ')[0]);

/** A border that a solver draws as an aid, in a layer that is filled in from such borders. */
export const AID_BORDER = 'border';

/** Whether a mark only notes that a place stays empty. */
export const isNote = (mark: PencilMark): boolean => mark === 'cross' || mark === 'dot';

/** How marks are read: as far as they are certain, as they are drawn, or as an answer that is handed in. */
export type Reading = 'certain' | 'drawn' | 'final';

/** What the puzzle itself puts at each place of a layer, and by their keys in a position, the places that are left. */
interface Layout {
  readonly settled: readonly (Value | undefined)[];
  readonly indexByKey: ReadonlyMap<string, number>;
}

/** The board that is being played on, with its layers by the way that they are marked. */
export class Page {
  readonly board: Board;
  readonly ruleSet: RuleSet;
  readonly fills: readonly Layer[];
  readonly lines: readonly Layer[];
  readonly numbers: Layer | undefined;
  /** The layers whose places are also those of an earlier one, as the cells of a hybrid's stars are those of its shading. */
  readonly overlays: readonly Layer[];
  private readonly layouts = new Map<Layer, Layout>();

  constructor(board: Board, ruleSet: RuleSet, layers = ruleSet.shown) {
    const markedBy = (gesture: Pencilling['gesture']): Layer[] =>
      layers.filter(({ pencil }) => pencil.gesture === gesture);
    this.board = board;
    this.ruleSet = ruleSet;
    this.fills = markedBy('fill');
    this.lines = markedBy('line');
    [this.numbers] = markedBy('number');
    this.overlays = layers.filter((layer) => layer !== layers.find(({ places }) => places.site === layer.places.site));
  }

  /** Where a position has a layer's mark for a place. */
  keyOf(layer: Layer, place: Place | string): string {
    return this.overlays.includes(layer) ? `${place} ${layer.name}` : String(place);
  }

  /** Whether the solver may write at a place of a layer. */
  isFree(layer: Layer, place: Place): boolean {
    const index = layer.places.indexOf(place, this.board);
    return index !== undefined && layer.settled(this.board, index) === undefined;
  }

  /** The marks that put something at a place of a layer, in the order in which clicks go through them. */
  marksOf(layer: Layer): PencilMark[] {
    const values = layer.values(this.board).filter((value) => value !== layer.blank);
    return values.map((value) => layer.pencil.markOf(value));
  }

  /** Whether a dot or a cross could say anything, which it cannot where every cell has to be filled. */
  get takesNotes(): boolean {
    return this.ruleSet.shown.some((layer) => blankOf(layer, this.board) !== undefined || layer.pencil.fillFromBorders);
  }

  /** The places that are marked together with one, such as the whole of a bridge. */
  spanAt(layer: Layer, place: Place): Place[] {
    const { board } = this;
    if (!this.isFree(layer, place)) return [];
    const span = layer.span?.(layer.places.indexOf(place, board) as number, board);
    return span?.map((index) => layer.places.at(index, board)) ?? [place];
  }

  /** A cell and those that are filled together with it, such as the whole of a tile. */
  filledWith(place: Place): Place[] {
    const { board, ruleSet } = this;
    const cell = CELLS.indexOf(place, board) as number;
    const others = ruleSet.rules.flatMap((rule) => rule.filledTogether?.(cell, board) ?? []);
    return [...new Set([cell, ...others])].map((member) => CELLS.at(member, board));
  }

  /** In a final answer, what is not marked is blank, or follows from what is. */
  answer(position: Position, reading: Reading): Answer {
    return this.ruleSet.answer(this.filling(position, reading), this.board);
  }

  filling(position: Position, reading: Reading): Filling {
    const { board, ruleSet } = this;
    const filling: Filling = {};
    const derived = ruleSet.shown.filter((layer) => ruleSet.deriverOf(layer));
    for (const layer of ruleSet.shown) {
      if (!derived.includes(layer)) filling[layer.name] = this.values(layer, position, reading, []);
    }
    for (const layer of derived) {
      const following = ruleSet.deriverOf(layer)?.from(ruleSet.filled(filling, board) as Answer, board) ?? [];
      filling[layer.name] = this.values(layer, position, reading, following);
    }
    return filling;
  }

  /** It is kept, since each stroke on a large board would otherwise name every place again. */
  private layoutOf(layer: Layer): Layout {
    const known = this.layouts.get(layer);
    if (known) return known;
    const { board } = this;
    const settled = Array.from({ length: layer.places.count(board) }, (_, index) => layer.settled(board, index));
    const indexByKey = new Map<string, number>();
    for (const [index, value] of settled.entries())
      if (value === undefined) indexByKey.set(this.keyOf(layer, layer.places.at(index, board)), index);
    this.layouts.set(layer, { settled, indexByKey });
    return { settled, indexByKey };
  }

  private values(
    layer: Layer,
    position: Position,
    reading: Reading,
    following: readonly (Value | undefined)[],
  ): (Value | undefined)[] {
    const { board } = this;
    const { pencil } = layer;
    const blank = blankOf(layer, board);
    const isFinal = reading === 'final';
    const provisional = reading === 'certain' ? pencil.provisional : undefined;
    const { settled, indexByKey } = this.layoutOf(layer);
    const unmarked = (index: number): Value | undefined => {
      if (isFinal) return following[index] ?? blank;
      return following[index] === blank ? blank : undefined;
    };
    const values = settled.map((value, index) => value ?? unmarked(index));
    for (const key in position) {
      const index = indexByKey.get(key);
      if (index === undefined) continue;
      const mark = position[key];
      const marked = provisional && mark === provisional.mark ? provisional.value : pencil.valueOf(mark, board);
      // In the end, what follows from the other layers outweighs a note that a place is empty.
      if (marked !== undefined && !(isFinal && marked === blank)) values[index] = marked;
    }
    const hasAids = isFinal && pencil.fillFromBorders !== undefined && Object.values(position).includes(AID_BORDER);
    const hasBorder = (side: Place): boolean => hasAids && position[this.keyOf(layer, side)] === AID_BORDER;
    return (isFinal && pencil.fillFromBorders?.(values, board, hasBorder)) || values;
  }
}

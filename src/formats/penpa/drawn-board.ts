// The question layer of a Penpa+ link, sorted by the cells and sides of its board.

import { InputError } from '../../base/errors.ts';
import { DIRECTIONS, type Direction, Grid, type Point } from '../../base/grid.ts';
import { quote } from '../../base/words.ts';
import { tokensOf } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { LIST_SIGN, type Token } from '../../core/token.ts';
import { Slots, tokensByBlock } from '../../pencil/core/slots.ts';
import type { PencilType } from '../../pencil/type.ts';
import { cellPlace, depthsBeyond, marksOf, outward, type Place } from '../../picture/picture.ts';
import { countKeysOf } from '../puzzlink/genres.ts';
import { limitOf } from '../size-limit.ts';
import { recoloured } from './colours.ts';
import { filledKinds, isRecord, type PenpaDocument } from './document.ts';
import { type Cell, INK, LETTERING, SURFACE } from './drawing/cell.ts';
import { middleOf } from './drawing/geometry.ts';
import { Points, type Slot, shifted } from './drawing/points.ts';
import { LINE_LISTS, piecesOf, STROKE } from './drawing/sketch.ts';
import type { Ignored } from './ignored.ts';

const BORDER_STROKES: readonly unknown[] = [STROKE.border, STROKE.medium, STROKE.heavy];
const SIDES: readonly Place[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const KIND_NAMES = new Map([
  ['surface', 'shading'],
  ['number', 'text'],
  ['numberS', 'small text'],
  ['symbol', 'symbols'],
  ['line', 'lines'],
  ['lineE', 'edges'],
  ['freeline', 'lines'],
  ['freelineE', 'edges'],
  ['deletelineE', 'erased grid lines'],
  ['wall', 'wall lines'],
  ['cage', 'cages'],
  ['killercages', 'cages'],
  ['thermo', 'thermometers'],
  ['nobulbthermo', 'thermometers'],
  ['arrows', 'long arrows'],
  ['direction', 'long arrows'],
  ['squareframe', 'frames'],
  ['polygon', 'polygons'],
]);
/** Old links keep the edges that were drawn with the free tool apart from the others. */
const EDGE_KINDS = ['lineE', 'freelineE'];
/** These inks draw their circle even without any text. */
const CIRCLED_INKS: readonly unknown[] = [INK.circled, INK.onBlackCircle, INK.onRedCircle];
/** Where the end of a turned text points, clockwise. */
const TURNS: readonly unknown[] = ['R', 'DR', 'D', 'DL', 'L', 'UL', 'U', 'UR'];

const isText = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';

/** Penpa+ shows a lone candidate as an ordinary digit. */
function loneCandidate(switches: unknown): number | undefined {
  if (!Array.isArray(switches)) return undefined;
  const index = switches.indexOf(1);
  return index >= 0 && index === switches.lastIndexOf(1) ? index + 1 : undefined;
}

export class DrawnBoard {
  readonly grid: Grid;
  /** Undefined for a hole in the board. */
  readonly cells: (Cell | undefined)[];
  /** The rows and columns that have a triangle in the margin, such as `r3`. */
  readonly pointers: string[] = [];
  /** The places where the type takes clues. */
  readonly slots: Slots;
  /** What is drawn at those of them that are no cells, by slot. */
  readonly others = new Map<number, Cell>();
  /** The cells of each cage, if the type has clues on groups. */
  readonly cages: number[][] = [];
  /** By the type's blocks of lines: the cells of each line. */
  readonly lines = new Map<string, number[][]>();
  /** The numbers that stand outside the board, if the type has a count that setters write there. */
  readonly counts: string[] = [];
  /** By the places of sides, as text. */
  private readonly borders = new Set<string>();
  /** By the slot of a margin that takes a list: its words, each with its place. */
  private readonly lists = new Map<number, [at: Place, word: string][]>();
  private readonly erased = new Set<string>();
  private readonly points: Points;
  private readonly origin: Place;
  private readonly isMirrored: boolean;

  constructor(
    { at, cells, question, colours, isMirrored, ...size }: PenpaDocument,
    type: PuzzleType,
    ignored: Ignored,
  ) {
    this.points = new Points(size);
    this.isMirrored = isMirrored;
    const places = cells.map((id) => {
      const found = this.points.locate(id);
      if (found && !found.slot && found.at[0] & found.at[1] & 1) return found.at;
      throw new InputError('this Penpa+ link is damaged in its list of cells; share it again from Penpa+', at);
    });
    if (places.length === 0) throw new InputError('the board of this Penpa+ link has no cells', at);
    const [[top, left], [bottom, right]] = [Math.min, Math.max].map((pick) =>
      places.reduce((one, other) => [pick(one[0], other[0]), pick(one[1], other[1])]),
    );
    const [rows, columns] = [(bottom - top) / 2 + 1, (right - left) / 2 + 1];
    if (Math.max(rows, columns) > type.largest)
      throw new InputError(`${limitOf(type)}, and this one is ${rows}x${columns}`, at);
    this.grid = new Grid(rows, columns);
    this.origin = [1 - top, 1 - left];
    this.cells = this.grid.map(() => undefined);
    for (const place of places) this.cells[this.cellAt(shifted(place, this.origin)) as number] = { small: {} };
    const tokens = [...new Set(Object.values(type.keys).flatMap(tokensOf))].filter(({ site }) => site !== undefined);
    this.slots = new Slots(this.grid, tokensByBlock(tokens), {});
    const takesCount = countKeysOf(type).length > 0;
    const isCage = ({ site, group }: Token): boolean => site === 'cells' && (group?.shape ?? 'cage') === 'cage';
    const takesCages = tokens.some(isCage) && this.takeCages(question.killercages);
    const takenLists = this.takeLines(tokens, question);
    const printed = marksOf((type as PencilType).ruleSet.printedOn(this.grid), 'clue-line');
    const isPrinted = (key: string): boolean => {
      const ends = key.split(',').map((id) => String(this.locate(id)?.at));
      return printed.some(({ through }) => ends.every((end) => through.some((place) => String(place) === end)));
    };
    const caged = new Set(this.cages.flat());
    const isOfCage = (key: string): boolean => {
      const found = this.locate(key.split(',')[0]);
      return found !== undefined && caged.has(this.cellAt(found.at) ?? -1);
    };
    // Small text in a margin is read only on a symbol, so it comes last.
    const isSmallText = ([kind]: readonly [string, unknown]): number => Number(kind === 'numberS');
    for (const [kind, marks] of [...filledKinds(question)].sort(
      (one, other) => isSmallText(one) - isSmallText(other),
    )) {
      if ((kind === 'killercages' && takesCages) || takenLists.has(kind)) continue;
      const name = KIND_NAMES.get(kind) ?? `marks of the kind ${quote(kind)}`;
      const custom = colours[kind];
      for (const [key, entry] of Object.entries(marks)) {
        if (entry === null || (Array.isArray(entry) && entry.length === 0)) continue;
        const value = isRecord(custom) ? recoloured(kind, entry, custom[key]) : entry;
        if (this.takeSides(kind, key, value) || this.takeListed(kind, key, value)) continue;
        if (this.take(kind, key, value) || (EDGE_KINDS.includes(kind) && isPrinted(key))) continue;
        if ((kind === 'cage' && isOfCage(key)) || (takesCount && this.takeCount(kind, key, value))) continue;
        const near = Array.isArray(marks) ? undefined : this.locate(key.split(',')[0]);
        const point = near && this.pointNear(near.at);
        ignored.add(near && !point ? `${name} outside the board` : name, point);
      }
    }
    for (const [slot, words] of this.lists) {
      words.sort(([one], [other]) => one[0] - other[0] || one[1] - other[1]);
      const text = words.map(([, word]) => word).join(LIST_SIGN);
      this.others.set(slot, { small: {}, number: [text, INK.black, LETTERING.plain] });
    }
    this.findBoxes();
  }

  hasBorder(cell: number, direction: Direction): boolean {
    return this.borders.has(this.side(cell, direction));
  }

  isErased(cell: number, direction: Direction): boolean {
    return this.erased.has(this.side(cell, direction));
  }

  private side(cell: number, direction: Direction): string {
    return shifted(cellPlace(this.grid.point(cell)), SIDES[direction]).join();
  }

  private locate(key: string): { at: Place; slot?: Slot } | undefined {
    const found = /^\d+$/.test(key) ? this.points.locate(Number(key)) : undefined;
    return found && { ...found, at: shifted(found.at, this.origin) };
  }

  private cellAt([row, column]: Place): number | undefined {
    return row & column & 1 ? this.grid.at(row >> 1, column >> 1) : undefined;
  }

  private pointNear([row, column]: Place): Point | undefined {
    const { rows, columns } = this.grid;
    if (row < 0 || column < 0 || row > 2 * rows || column > 2 * columns) return undefined;
    return [Math.min(row >> 1, rows - 1), Math.min(column >> 1, columns - 1)];
  }

  /** The cells of each group in one of Penpa+'s lists. Undefined unless each lies on the board. */
  private groupsIn(lists: unknown): number[][] | undefined {
    const cellOf = (id: unknown): number | undefined => {
      const found = typeof id === 'number' ? this.locate(String(id)) : undefined;
      return found && !found.slot ? this.cellAt(found.at) : undefined;
    };
    if (!Array.isArray(lists)) return undefined;
    const groups = lists.map((ids) => (Array.isArray(ids) ? ids.map(cellOf) : [undefined]));
    if (groups.some((cells) => cells.includes(undefined))) return undefined;
    return groups.filter(({ length }) => length > 0) as number[][];
  }

  private takeCages(lists: unknown): boolean {
    const cages = this.groupsIn(lists);
    for (const cells of cages ?? []) this.cages.push([...new Set(cells)]);
    return cages !== undefined;
  }

  /** Returns the lists that it has taken. One with a line that jumps or comes back on itself is left alone. */
  private takeLines(tokens: readonly Token[], question: PenpaDocument['question']): Set<string> {
    const { grid } = this;
    const touch = (one: number, other: number): boolean =>
      Math.abs(grid.row(one) - grid.row(other)) <= 1 && Math.abs(grid.column(one) - grid.column(other)) <= 1;
    const isLine = (cells: readonly number[]): boolean =>
      cells.length > 1 &&
      new Set(cells).size === cells.length &&
      cells.slice(1).every((cell, index) => touch(cell, cells[index]));
    const taken = new Set<string>();
    for (const { group, blocks: [block] = [] } of tokens) {
      const list = group?.shape === 'line' ? LINE_LISTS[group.style ?? 'grey'] : undefined;
      const lines = list && !taken.has(list) ? this.groupsIn(question[list]) : undefined;
      if (!list || !lines?.length || !lines.every(isLine)) continue;
      this.lines.set(block, lines);
      taken.add(list);
    }
    return taken;
  }

  /** A number or a range such as A-C outside the board, or the symbol that says what it counts. */
  private takeCount(kind: string, key: string, value: unknown): boolean {
    const found = this.locate(key);
    if (!found || this.pointNear(found.at) || !Array.isArray(value)) return false;
    const count = kind === 'number' && isText(value[0]) ? /^(\d+)\s*[★☆*]?$/.exec(String(value[0]).trim()) : null;
    const range = kind === 'number' ? /^\W*A\s*[-~]\s*([A-Z])\W*$/.exec(String(value[0])) : null;
    if (count) this.counts.push(count[1]);
    if (range) this.counts.push(String(Number.parseInt(range[1], 36) - 9));
    return count !== null || range !== null || kind === 'symbol';
  }

  /** A number at any depth of a margin whose clues are lists. */
  private takeListed(kind: string, key: string, value: unknown): boolean {
    const found = kind === 'number' ? this.locate(key) : undefined;
    if (!found || !Array.isArray(value) || !isText(value[0]) || value[0] === '') return false;
    const depth = Math.max(...depthsBeyond(found.at, this.grid));
    const slot = depth > 0 ? this.slots.at(outward(found.at, 1 - depth, this.grid)) : undefined;
    if (slot === undefined || !this.slots.tokensAt(slot).some(({ isList }) => isList)) return false;
    this.lists.set(slot, [...(this.lists.get(slot) ?? []), [found.at, String(value[0]).trim()]]);
    return true;
  }

  /** The cell at a place, or the like for a margin, a corner or a side that takes clues. */
  private holderAt(place: Place, kind: string): Cell | undefined {
    const slot = this.slots.at(place) ?? this.slots.pairsAt(place)[0];
    if (slot === undefined || slot < this.grid.size) return this.cells[slot ?? -1];
    const isSum = kind === 'numberS' && this.others.get(slot)?.symbol?.[1] === 'kakuro';
    if (kind !== 'number' && kind !== 'symbol' && !isSum) return this.cells[this.cellAt(place) ?? -1];
    if (!this.others.has(slot)) this.others.set(slot, { small: {} });
    return this.others.get(slot);
  }

  private takeSides(kind: string, key: string, style: unknown): boolean {
    const sides =
      kind === 'deletelineE'
        ? this.erased
        : EDGE_KINDS.includes(kind) && BORDER_STROKES.includes(style) && this.borders;
    if (!sides) return false;
    const [from, to] = key.split(',', 2).map((id) => this.locate(id));
    if (!from || !to) return false;
    if ([from, to].some(({ at }) => (at[0] | at[1]) & 1 || !this.pointNear(at))) return false;
    const pieces = piecesOf(from.at, to.at);
    for (const piece of pieces) sides.add(middleOf(piece).join());
    return pieces.length > 0;
  }

  private take(kind: string, key: string, value: unknown): boolean {
    const found = this.locate(key);
    if (!found) return false;
    const parts = Array.isArray(value) ? value : [value];
    const [first, second, third, fourth] = parts;
    const isBlank = first === '' && third !== LETTERING.withArrow && !CIRCLED_INKS.includes(second);
    if ((kind === 'number' || kind === 'numberS') && isBlank) return true;
    const [row, column] = found.at;
    if (kind === 'symbol' && second === (row < 0 ? 'tridown_M' : column < 0 && 'triright_M'))
      return this.pointers.push(row < 0 ? `c${(column + 1) / 2}` : `r${(row + 1) / 2}`) > 0;
    const cell = this.holderAt(found.at, kind);
    if (!cell || (kind === 'numberS') !== (found.slot !== undefined)) return false;
    const text = third === LETTERING.candidates ? loneCandidate(first) : first;
    // A cell in wedges of several colours is a highlight, even if one of them is dark.
    if (kind === 'surface' && typeof first === 'number') cell.surface = parts.length > 1 ? SURFACE.green : first;
    else if (kind === 'number' && isText(text)) {
      cell.number = [String(text).trim(), second, isText(third) ? String(third) : ''];
      // Text is turned on the screen, after the grid has been reflected.
      cell.turn = Math.max(0, TURNS.indexOf(fourth)) * (this.isMirrored ? -1 : 1);
    } else if (kind === 'symbol' && typeof second === 'string') cell.symbol = [first, second, third];
    else if (found.slot && isText(first) && first !== '') cell.small[found.slot] = String(first).trim();
    else return false;
    return true;
  }

  /** Boxes side by side may have the line between them erased. A blank cell may get all its borders from the boxes round it, and is then no box itself. */
  private findBoxes(): void {
    const { grid } = this;
    const isClosed = grid.map((cell) =>
      DIRECTIONS.every(
        (way) => grid.step(cell, way) === undefined || this.hasBorder(cell, way) || this.isErased(cell, way),
      ),
    );
    for (const [index, cell] of this.cells.entries()) {
      if (cell && isClosed[index])
        cell.isBoxed = cell.number !== undefined || grid.around(index).some((next) => !isClosed[next]);
    }
  }
}

// The cells of a grid, or the nodes and edges of a lattice, in a maze in the making.
import { pacer } from '../../../base/budget.ts';
import { InputError } from '../../../base/errors.ts';
import { formatPoint, type Point, type Size } from '../../../base/grid.ts';
import { type GeneratorContext, orbit } from '../../../core/making.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { edgeFor, isCounted, tokensFor } from '../../shared/alphabet.ts';
import type { BoardKind } from '../../shared/board/boards.ts';
import { kindOf } from '../../shared/build.ts';
import type { Ground } from './ground.ts';
import type { Lists } from './lists.ts';
import { type Changes, type OpenPlace, textOf } from './places.ts';
import { type Recipe, USUAL_EDGES } from './recipe.ts';

const USUAL_SIZE = { rows: 7, columns: 7 };
/** Without a palette, a cell is this much likelier to be blank than to have any one token, and a node far more so. */
const BLANK_CELLS = 3;
const BLANK_NODES = 12;
/** For each token of the block: its place, and its share of the mazes that are built from the draft. */
const BYTES_PER_TOKEN = 400;
const BESIDE: readonly Point[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

export interface CellSetting {
  readonly context: GeneratorContext;
  readonly board: BoardKind;
  readonly recipe: Recipe;
  readonly changes: Changes;
  readonly lists: Lists;
  /** An end that no letter marks is added to these. */
  readonly keys: Record<string, string>;
  /** A finish that the request leaves open is anywhere, and not in the far corner. */
  readonly movesFinish: boolean;
}

export class CellDraft implements Ground {
  readonly size: Size;
  readonly blocks: Record<string, string[][]>;
  readonly places: OpenPlace[] = [];
  /** The block, without the tokens that move about on it. */
  readonly texts: string[][];
  /** Where each cell of the maze is in the block. */
  readonly cells: Point[] = [];
  /** Where the block is open, in its rows. */
  private readonly open: (OpenPlace | undefined)[][];
  /** The tokens that move about, with the names of the cells that they are on. */
  private readonly loose: { readonly token: string; readonly line: string[] }[] = [];
  private readonly loosePlaces: OpenPlace[] = [];
  private readonly pointsByName = new Map<string, Point>();
  private readonly shown: string[][];
  private readonly pitch: number;
  private readonly pace: () => void;
  private readonly setting: CellSetting;

  constructor(setting: CellSetting) {
    const { context, board, recipe, changes } = setting;
    const { template, allow } = context;
    const block = board.keys.lattice ? 'lattice' : 'grid';
    const pitch = block === 'lattice' ? 2 : 1;
    if (template && !template[block])
      throw new InputError(`a template needs a block ${block}: with _ at the places to fill`);
    const { rows, columns } = {
      ...(recipe.size ?? USUAL_SIZE),
      ...(context.difficulty === 'hard' && recipe.hardSize),
      ...(context.rows && { rows: context.rows, columns: context.columns ?? 0 }),
    };
    const widths = template
      ? []
      : (recipe.widths?.(context, context.keys) ?? Array(pitch * (rows - 1) + 1).fill(pitch * (columns - 1) + 1));
    for (const width of template?.[block].map(({ length }) => length) ?? widths) allow(BYTES_PER_TOKEN * width);
    this.setting = setting;
    this.pitch = pitch;
    this.pace = pacer(allow);
    const openRow = (width: number, row: number): string[] =>
      Array.from({ length: width }, (_, column) => {
        this.pace();
        return pitch === 2 && row % 2 === 1 && column % 2 === 1 ? EMPTY : OPEN_PLACE;
      });
    this.texts = template ? template[block].map((row) => [...row]) : widths.map(openRow);
    this.size = pitch === 2 || template ? { rows, columns } : { rows: widths.length, columns: Math.max(...widths) };
    for (let row = 0; row < this.texts.length; row += pitch) {
      allow(0);
      for (let column = 0; column < this.texts[row].length; column += pitch) this.cells.push([row, column]);
    }
    this.placeEnd('start', 'S');
    if (board.hasFinish) this.placeEnd('finish', 'F');
    for (const [token, count] of board.counts ?? []) this.loosen(token, count - this.countOf(token));
    this.open = this.openPlaces();
    for (const [row, places] of this.open.entries()) for (const place of places) if (place) this.tie(place, row);
    for (const place of this.places) {
      this.pace();
      changes.set(place, changes.pick(place.values));
    }
    this.shown = this.loose.length > 0 ? this.texts.map((line) => [...line]) : this.texts;
    this.blocks = { [block]: this.shown };
  }

  /** Puts the tokens that move about on open cells. The lists must by now have all else whose place is given. */
  scatter(): void {
    if (this.loose.length === 0) return;
    for (const point of this.cells) this.pointsByName.set(this.nameOf(point), point);
    const values = this.spots().filter((name) => this.placeNamed(name));
    for (const { token, line } of this.loose)
      this.loosePlaces.push(
        ...this.setting.lists.fill(line, values, `${token}; write it in the template, or leave a _ for it`),
      );
    this.places.push(...this.loosePlaces);
    this.settle();
  }

  near(cell: number): OpenPlace[] {
    const [row, column] = this.cells[cell];
    const places = [[0, 0], ...(this.pitch === 2 ? BESIDE : [])].flatMap(
      ([down, across]) => this.open[row + down]?.[column + across] ?? [],
    );
    for (const place of this.loosePlaces)
      if (this.pointsByName.get(textOf(place)) === this.cells[cell]) places.push(place);
    return places;
  }

  spots(): string[] {
    const { board } = this.setting;
    const ends = this.keyedEnds();
    return this.cells.flatMap(([row, column]) => {
      const text = this.texts[row][column];
      const name = this.nameOf([row, column]);
      const isTaken = isCounted(board, text) || ends.includes(name);
      return isTaken || (!this.open[row][column] && kindOf(text, board).isSolid) ? [] : name;
    });
  }

  settle(): void {
    const { changes, recipe } = this.setting;
    const clear = (place: OpenPlace | undefined): void => {
      const other = place && textOf(place) === '#' && place.values.find((text) => text !== '#');
      if (other) changes.set(place, other);
    };
    // A black cell that is hidden under a token would still have its twin.
    for (const loose of this.loosePlaces) clear(this.placeNamed(textOf(loose)));
    if (recipe.mostBlack === undefined) return;
    const black = this.places.filter((place) => textOf(place) === '#');
    if (black.length > Math.ceil(recipe.mostBlack * this.places.length)) clear(changes.pick(black));
  }

  write(): void {
    const { shown, texts } = this;
    if (shown === texts) return;
    for (const [row, line] of texts.entries()) shown[row] = [...line];
    for (const { token, line } of this.loose) {
      for (const name of line) {
        const [row, column] = this.pointsByName.get(name) as Point;
        shown[row][column] = token;
      }
    }
  }

  isSolid([row, column]: Point): boolean {
    return kindOf(this.shown[row][column], this.setting.board).isSolid;
  }

  private nameOf([row, column]: Point): string {
    return formatPoint([row / this.pitch, column / this.pitch]);
  }

  private placeNamed(name: string): OpenPlace | undefined {
    const [row, column] = this.pointsByName.get(name) as Point;
    return this.open[row][column];
  }

  private keyedEnds(): string[] {
    const { start, finish } = this.setting.keys;
    return [start, finish].flatMap((names) => names?.split(' ') ?? []);
  }

  private countOf(token: string): number {
    return this.cells.filter(([row, column]) => this.texts[row][column] === token).length;
  }

  private loosen(token: string, count: number): void {
    if (count > 0) this.loose.push({ token, line: this.setting.lists.add(Array(count).fill(OPEN_PLACE)) });
  }

  /**
   * An end that the request leaves open is marked: the start at the first open cell, and the finish at the last. One that a
   * key names gets no letter, since a rule may want to read what its cell holds.
   */
  private placeEnd(end: string, letter: string): void {
    const { board, recipe, keys, changes, movesFinish } = this.setting;
    const isMarked = board.ends.includes(letter);
    for (const name of keys[end]?.split(' ') ?? [])
      if (!this.cells.some((point) => this.nameOf(point) === name))
        throw new InputError(`${end}: ${name} is not on this board`);
    if (keys[end] || (isMarked && this.countOf(letter) > 0)) return;
    if (isMarked && recipe.movesEnds) {
      this.loosen(letter, 1);
      return;
    }
    const keyed = this.keyedEnds();
    const free = this.cells.filter(([row, column]) => {
      this.pace();
      return this.texts[row][column] === OPEN_PLACE && !keyed.includes(this.nameOf([row, column]));
    });
    if (free.length === 0) throw new InputError(`this board has no room for a ${end}`);
    let point = free[free.length - 1];
    if (end === 'start') point = free[0];
    else if (movesFinish) point = changes.pick(free);
    if (isMarked) this.texts[point[0]][point[1]] = letter;
    else keys[end] = this.nameOf(point);
  }

  private openPlaces(): (OpenPlace | undefined)[][] {
    const { context, board, recipe } = this.setting;
    const { pitch } = this;
    const palette = (recipe.cells?.(this.size) ?? this.usualPalette()).filter((text) => !board.counts?.has(text));
    const keyed = this.keyedEnds();
    // A blank shows the letter of its end, where the board has one.
    const suitsEnd = (text: string): boolean =>
      text === board.blank ? board.ends.includes('S') : text !== EMPTY && !kindOf(text, board).isSolid;
    const edges = [false, true].map((isUpright) =>
      (recipe.edges ?? USUAL_EDGES).map((edge) => edgeFor(edge, isUpright)),
    );
    const valuesAt = (row: number, column: number): readonly string[] => {
      if (pitch === 2 && (row + column) % 2 === 1) return this.joinsNodes(row, column) ? edges[row % 2] : [EMPTY];
      const choices = keyed.includes(this.nameOf([row, column])) ? (recipe.ends ?? palette.filter(suitsEnd)) : palette;
      return choices.length > 0 ? choices : [board.blank];
    };
    return this.texts.map((line, row) => {
      context.allow(0);
      return line.map((text, column) => {
        if (text !== OPEN_PLACE) return undefined;
        const place = { line, column, values: valuesAt(row, column) };
        this.places.push(place);
        return place;
      });
    });
  }

  /** A place may take only the shapes that its twin can. An end counts as open ground, or as filled where cells can be. */
  private tie(place: OpenPlace, row: number): void {
    const { context, changes } = this.setting;
    this.pace();
    const size = { rows: this.texts.length, columns: place.line.length };
    const [, point] = orbit(row, place.column, size, context.symmetry);
    const text = point && this.texts[point[0]][point[1]];
    if (!text) return;
    const twin = this.open[point[0]][point[1]];
    const shapes = (twin?.values ?? [text]).map((value) => changes.shapeOf(value));
    const fitting = place.values.filter((value) => shapes.includes(changes.shapeOf(value)));
    if (twin && fitting.length > 0) place.twin = twin;
    const open = place.values.filter((value) => value !== '#');
    const values = fitting.length > 0 ? fitting : open;
    if (values.length === place.values.length) return;
    context.allow(16 * values.length);
    place.values = values;
  }

  private joinsNodes(row: number, column: number): boolean {
    const [down, across] = [row % 2, column % 2];
    return this.texts[row - down][column - across] !== EMPTY && this.texts[row + down][column + across] !== EMPTY;
  }

  private usualPalette(): string[] {
    const { board } = this.setting;
    const tokens = tokensFor(board, this.size, []).filter((text) => this.pitch === 1 || text !== EMPTY);
    const blanks = tokens.includes(board.blank) ? (this.pitch === 2 ? BLANK_NODES : BLANK_CELLS) - 1 : 0;
    return [...tokens, ...Array(blanks).fill(board.blank)];
  }
}

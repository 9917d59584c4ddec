import { pacer } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import { formatPoint, type Point, parsePoint, type Size } from '../../base/grid.ts';
import type { Random } from '../../base/random.ts';
import { type GeneratorContext, orbit } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import { edgeFor, tokensFor } from '../shared/alphabet.ts';
import type { BoardKind } from '../shared/board/boards.ts';
import type { CellBlock, PlaceList } from '../shared/board/maze.ts';
import type { MazePlan } from '../shared/build.ts';
import { kindOf } from '../shared/build.ts';

const USUAL_SIZE = { rows: 7, columns: 7 };
const USUAL_EDGES = ['-', '-', EMPTY];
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

/** @internal How a type's boards are made, where the defaults would not do. */
export interface Recipe {
  readonly size?: Size;
  /** Keys that a new maze has unless they are set otherwise. */
  readonly keys?: GeneratorContext['keys'];
  /** The tokens to draw from, each as often as it is to come. */
  cells?(size: Size): readonly string[];
  /** Those for an end that is named by a key. */
  readonly ends?: readonly string[];
  /** As they are written across. */
  readonly edges?: readonly string[];
  /** The length of each row, if they differ. Throws an `InputError` for a size that the type cannot have. */
  widths?(size: Partial<Size>, keys: GeneratorContext['keys']): readonly number[];
  /** A length that no shortest route can exceed, if one is known that is below the number of states. */
  longest?(cells: number, size: Size): number;
}

interface Place {
  /** The row of a block that it is in, or the words of a key. */
  readonly line: string[];
  readonly row: number;
  readonly column: number;
  values: readonly string[];
  twin?: Place;
}

/** Blanks, walls and missing edges make the shape that a symmetry is about. */
const shapeOf = (text: string, blank: string): string => {
  if (text === EMPTY || text === '#') return text;
  return text === blank ? blank : '';
};

const isFree = ({ values }: Place): boolean => values.some((text) => text !== values[0]);

/** A board in the making, and the places of it that may change. */
export class WalkDraft {
  readonly board: PuzzleData;
  readonly places: readonly Place[];
  private readonly texts: string[][];
  /** Where the block is open, in its rows. */
  private readonly open: (Place | undefined)[][];
  /** Where each cell of the maze is in the block. */
  private readonly cells: Point[] = [];
  private readonly pitch: number;
  private readonly pace: () => void;
  private readonly random: Random;
  private readonly blank: string;
  private readonly kind: BoardKind;
  /** What a variant's conditions lay over the board: blocks with the open place of each cell, and lists of places. */
  private readonly overlaid = new Map<string, { texts: string[][]; open: (Place | undefined)[] }>();
  private readonly lists = new Map<string, string[]>();
  private readonly keys: Record<string, string>;
  private undone: [Place, string][] = [];

  /** With `movesFinish`, a finish that the request leaves open is anywhere, and not in the far corner. */
  constructor(context: GeneratorContext, plan: MazePlan<unknown>, recipe: Recipe, movesFinish: boolean) {
    const { board: kind, overlays = [] } = plan;
    const { random, template, allow } = context;
    const block = kind.keys.lattice ? 'lattice' : 'grid';
    const pitch = block === 'lattice' ? 2 : 1;
    if (template && !template[block])
      throw new InputError(`a template needs a block ${block}: with _ at the places to fill`);
    const { rows, columns } = {
      ...(recipe.size ?? USUAL_SIZE),
      ...(context.rows && { rows: context.rows, columns: context.columns ?? 0 }),
    };
    const widths = template
      ? []
      : (recipe.widths?.(context, context.keys) ?? Array(pitch * (rows - 1) + 1).fill(pitch * (columns - 1) + 1));
    for (const width of template?.[block].map(({ length }) => length) ?? widths) allow(BYTES_PER_TOKEN * width);
    this.pitch = pitch;
    this.pace = pacer(allow);
    const open = (width: number, row: number): string[] =>
      Array.from({ length: width }, (_, column) => {
        this.pace();
        return pitch === 2 && row % 2 === 1 && column % 2 === 1 ? EMPTY : OPEN_PLACE;
      });
    this.texts = template ? template[block].map((row) => [...row]) : widths.map(open);
    this.random = random;
    this.blank = kind.blank;
    const size = pitch === 2 || template ? { rows, columns } : { rows: widths.length, columns: Math.max(...widths) };
    for (let row = 0; row < this.texts.length; row += pitch) {
      allow(0);
      for (let column = 0; column < this.texts[row].length; column += pitch) this.cells.push([row, column]);
    }
    const keys = this.placeEnds({ ...recipe.keys, ...context.keys }, kind, movesFinish);
    const blocks = { [block]: this.texts };
    this.board = { ...size, keys, blocks };
    this.keys = keys;
    this.kind = kind;
    const palette = recipe.cells?.(size) ?? this.usualPalette(kind, size, pitch);
    const keyed = [keys.start, keys.finish].filter(Boolean);
    const edges = [false, true].map((isUpright) =>
      (recipe.edges ?? USUAL_EDGES).map((edge) => edgeFor(edge, isUpright)),
    );
    const valuesAt = (row: number, column: number): readonly string[] => {
      if (pitch === 2 && (row + column) % 2 === 1) return this.joinsNodes(row, column) ? edges[row % 2] : [EMPTY];
      const isEnd = keyed.includes(formatPoint([row / pitch, column / pitch]));
      const choices = isEnd ? (recipe.ends ?? palette.filter((token) => shapeOf(token, '') === '')) : palette;
      return choices.length > 0 ? choices : [kind.blank];
    };
    const places: Place[] = [];
    this.open = this.texts.map((texts, row) => {
      allow(0);
      return texts.map((text, column) =>
        text === OPEN_PLACE
          ? places[places.push({ line: texts, row, column, values: valuesAt(row, column) }) - 1]
          : undefined,
      );
    });
    for (const place of places) this.tie(place, context);
    for (const place of places) {
      this.pace();
      this.set(place, this.pick(place.values));
    }
    for (const { kind, name } of overlays)
      if (kind === 'list' && keys[name]) this.lists.set(name, keys[name].split(' '));
    const added = overlays.flatMap((overlay) =>
      overlay.kind === 'list' ? this.openList(overlay) : this.openBlock(overlay, template?.[overlay.name]),
    );
    for (const [name, { texts }] of this.overlaid) blocks[name] = texts;
    this.writeLists();
    this.places = places.concat(added).filter(isFree);
  }

  /** The places that may change at a cell of the maze and next to it. */
  near(cell: number): Place[] {
    const [row, column] = this.cells[cell];
    const places = [[0, 0], ...(this.pitch === 2 ? BESIDE : [])].flatMap(
      ([down, across]) => this.open[row + down]?.[column + across] ?? [],
    );
    for (const { open } of this.overlaid.values()) if (open[cell]) places.push(open[cell]);
    return places.filter(isFree);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  /** Gives a place another token, and its twin one of the same shape. */
  change(place: Place): void {
    let text = this.pick(place.values);
    while (text === place.line[place.column] || this.isListed(text)) text = this.pick(place.values);
    this.set(place, text);
    this.writeLists();
  }

  keep(): void {
    this.undone = [];
  }

  undo(): void {
    for (const [{ line, column }, text] of this.undone.reverse()) line[column] = text;
    this.writeLists();
    this.keep();
  }

  copy(): PuzzleData {
    const [block] = Object.keys(this.board.blocks);
    const blocks = { [block]: this.texts.map((row) => [...row]) };
    for (const [name, { texts }] of this.overlaid)
      blocks[name] = texts.map((line, row) =>
        line.map((text, column) => (kindOf(this.texts[row][column], this.kind).isSolid ? EMPTY : text)),
      );
    return { ...this.board, keys: { ...this.keys }, blocks };
  }

  private openBlock({ name, palette }: CellBlock, given: PuzzleData['blocks'][string] | undefined): Place[] {
    const texts = this.texts.map((line, row) => line.map((_, column) => given?.[row][column] ?? OPEN_PLACE));
    const open = this.cells.map(([row, column]) => {
      if (texts[row][column] !== OPEN_PLACE) return undefined;
      texts[row][column] = this.pick(palette);
      return { line: texts[row], row, column, values: palette };
    });
    this.overlaid.set(name, { texts, open });
    return open.filter((place) => place !== undefined);
  }

  /** Each `_` of the key goes to a place of its own, other than the ends. Without the key, all are open. */
  private openList({ name, noun, usualCount }: PlaceList): Place[] {
    const { keys, pitch, kind } = this;
    const line = keys[name]?.split(' ') ?? Array<string>(usualCount).fill(OPEN_PLACE);
    const values = this.cells.flatMap(([row, column]) => {
      const text = this.texts[row][column];
      const stop = formatPoint([row / pitch, column / pitch]);
      const isEnd = (text.length === 1 && kind.ends.includes(text)) || stop === keys.start || stop === keys.finish;
      return isEnd || (!this.open[row][column] && kindOf(text, kind).isSolid) ? [] : stop;
    });
    this.lists.set(name, line);
    const places = line.flatMap((word, column) => (word === OPEN_PLACE ? { line, row: 0, column, values } : []));
    for (const { column } of places) {
      const free = values.filter((stop) => !this.isListed(stop));
      // A place that is left over lets each of them move.
      if (free.length < 2) throw new InputError(`this board has too little room for its ${noun}s`);
      line[column] = this.pick(free);
    }
    return places;
  }

  private isListed(stop: string): boolean {
    for (const line of this.lists.values()) if (line.includes(stop)) return true;
    return false;
  }

  private writeLists(): void {
    for (const [name, line] of this.lists) this.keys[name] = line.join(' ');
  }

  private set(place: Place, text: string): void {
    const { twin } = place;
    this.undone.push([place, place.line[place.column]]);
    place.line[place.column] = text;
    const shape = shapeOf(text, this.blank);
    const twinText = twin && this.texts[twin.row][twin.column];
    if (twin && twinText && (twinText === OPEN_PLACE || shapeOf(twinText, this.blank) !== shape))
      this.set(twin, this.pick(twin.values.filter((value) => shapeOf(value, this.blank) === shape)));
  }

  /** A place may take only the shapes that its twin can. An end counts as open ground, or as filled where cells can be. */
  private tie(place: Place, { symmetry, allow }: GeneratorContext): void {
    this.pace();
    const size = { rows: this.texts.length, columns: this.texts[place.row].length };
    const [, point] = orbit(place.row, place.column, size, symmetry);
    const text = point && this.texts[point[0]][point[1]];
    if (!text) return;
    const twin = this.open[point[0]][point[1]];
    const shapes = (twin?.values ?? [text]).map((value) => shapeOf(value, this.blank));
    const fitting = place.values.filter((value) => shapes.includes(shapeOf(value, this.blank)));
    if (twin && fitting.length > 0) place.twin = twin;
    const open = place.values.filter((value) => value !== '#');
    const values = fitting.length > 0 ? fitting : open;
    if (values.length === place.values.length) return;
    allow(16 * values.length);
    place.values = values;
  }

  private joinsNodes(row: number, column: number): boolean {
    const [down, across] = [row % 2, column % 2];
    return this.texts[row - down][column - across] !== EMPTY && this.texts[row + down][column + across] !== EMPTY;
  }

  private usualPalette(kind: BoardKind, size: Size, pitch: number): string[] {
    const tokens = tokensFor(kind, size, []).filter((text) => pitch === 1 || text !== EMPTY);
    const blanks = tokens.includes(kind.blank) ? (pitch === 2 ? BLANK_NODES : BLANK_CELLS) - 1 : 0;
    return [...tokens, ...Array(blanks).fill(kind.blank)];
  }

  /** Marks each end that the request leaves open: the start at the first open cell, and the finish at the last. */
  private placeEnds(given: GeneratorContext['keys'], kind: BoardKind, movesFinish: boolean): Record<string, string> {
    const { cells, pitch } = this;
    const keys: Record<string, string> = { ...given };
    const nameOf = ([row, column]: Point): string => formatPoint([row / pitch, column / pitch]);
    for (const [end, letter] of kind.hasFinish
      ? [
          ['start', 'S'],
          ['finish', 'F'],
        ]
      : [['start', 'S']]) {
      const isMarked = kind.ends.includes(letter);
      if (isMarked && this.texts.some((row) => row.includes(letter))) continue;
      const isOpen = ([row, column]: Point): boolean => this.texts[row][column] === OPEN_PLACE;
      const free = cells.filter((point) => {
        this.pace();
        return isOpen(point) && ![keys.start, keys.finish].includes(nameOf(point));
      });
      let usual: (typeof free)[number] | undefined;
      if (end === 'start') usual = free[0];
      else if (movesFinish) usual = this.pick(free);
      else usual = free.at(-1);
      const named = parsePoint(keys[end] ?? '');
      const point = keys[end]
        ? named && cells.find(([row, column]) => row === pitch * named[0] && column === pitch * named[1])
        : usual;
      if (!point)
        throw new InputError(
          keys[end] ? `${end}: ${keys[end]} is not on this board` : `this board has no room for a ${end}`,
        );
      if (isMarked && isOpen(point)) this.texts[point[0]][point[1]] = letter;
      else keys[end] = nameOf(point);
    }
    return keys;
  }
}

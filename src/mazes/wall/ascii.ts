// Drawings with posts, such as `+--+--+`, and the `o---o---o` of micromouse contests, in both directions.
import { InputError, type Position } from '../../base/errors.ts';
import { paceText } from '../../base/pace.ts';
import { plain, quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import { type DrawnLine, drawnLines } from './drawn-lines.ts';
import { Written } from './ends.ts';
import { Box } from './engine/box.ts';
import { Walls } from './engine/walls.ts';
import { requireRoom } from './shape.ts';

const STYLES = { ascii: { post: '+', width: 2 }, micromouse: { post: 'o', width: 3 } };
const POSTS = '+o';
/** What may stand in a cell or a gap, as the marks of a route. */
const ROUTE = '•·*.<>^v';
const OUTSIDE = '#';

export const opensAscii = (line: string): boolean =>
  /^[\s,;"]*(\+[-\sSFGE]+\+[-+\sSFGE]*|o[-\s]{2,}o[-o\s]*)([,;"][\s,;"]*)?$/.test(line) && /-|\+\s+\+/.test(line);

/** A line of posts, and the lines of cells between it and the one before. */
interface Row {
  readonly cells: readonly DrawnLine[];
  readonly posts: DrawnLine;
}

function rowsOf(lines: readonly DrawnLine[], indent: number, block: RawBlock): Row[] {
  const rows: Row[] = [];
  let cells: DrawnLine[] = [];
  for (const line of lines) {
    if (POSTS.includes(line.text[indent] ?? ' ')) {
      rows.push({ cells, posts: line });
      cells = [];
    } else cells.push(line);
  }
  if (cells.length === 0 && rows.length > 1) return rows;
  const { line, index } = cells[0] ?? lines[0];
  throw new InputError('the drawing should end with a line of posts, like its first', block.locate(line, index));
}

class AsciiReader {
  readonly written: Written;
  private readonly block: RawBlock;
  private readonly rows: readonly Row[];
  private readonly onRoute: ((cell: number) => void) | undefined;
  /** Where the first post stands, and the distance to the next. */
  private readonly indent: number;
  private readonly pitch: number;
  private readonly box: Box;
  private readonly gates = new Set<number>();

  constructor(block: RawBlock, onRoute?: (cell: number) => void) {
    const lines = drawnLines(block).map((line) => ({ ...line, text: plain(line.text) }));
    const top = lines[0].text;
    this.block = block;
    this.onRoute = onRoute;
    this.indent = top.search(/\S/);
    this.pitch = top.indexOf(top[this.indent], this.indent + 1) - this.indent;
    this.rows = rowsOf(lines, this.indent, block);
    const shape = [this.rows.length - 1, Math.ceil((top.length - 1 - this.indent) / this.pitch)];
    requireRoom(shape, block.label);
    this.box = new Box(shape);
    this.written = new Written(new Walls(this.box));
  }

  read(): Written {
    const { rows, box } = this;
    rows.forEach(({ cells }, row) => {
      for (const line of cells) this.readCells(line, row - 1);
    });
    rows.forEach(({ cells, posts }, row) => {
      paceText(posts.text);
      for (let column = 0; row > 0 && column <= box.columns; column++) {
        if (!this.isUpright(cells, row - 1, column)) this.open(box.at(row - 1, column - 1), box.at(row - 1, column));
      }
      this.readPosts(posts, row);
    });
    this.written.gates = [...this.gates].sort((one, other) => one - other);
    if (rows[0].posts.text[this.indent] === STYLES.micromouse.post) this.written.usual = this.endsOfMouse();
    return this.written;
  }

  /** A micromouse runs from the bottom left to the centre, so many files mark neither. */
  private endsOfMouse(): Written['usual'] {
    const { box } = this;
    const middle = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
    const start = box.at(box.rows - 1, 0);
    const finishes = middle(box.rows).flatMap((row) => middle(box.columns).map((column) => box.at(row, column)));
    const fits = !finishes.includes(start) && [start, ...finishes].every((cell) => this.written.walls.isInside(cell));
    return fits ? { start, finishes } : undefined;
  }

  private placeOf(column: number): number {
    return this.indent + column * this.pitch;
  }

  private readCells(line: DrawnLine, row: number): void {
    const { box, pitch } = this;
    for (let place = 0; place < line.text.length; place++) {
      const character = line.text[place];
      const offset = place - this.indent;
      const isBeyond = offset < 0 || offset > box.columns * pitch;
      if (character === ' ' || (offset % pitch === 0 && !isBeyond)) continue;
      const cell = box.at(row, Math.max(0, Math.min(box.columns - 1, Math.floor(offset / pitch))));
      if (character === OUTSIDE && !isBeyond) this.written.walls.exclude(cell);
      else if (this.mark(line, place, cell)) {
        if (!isBeyond && ROUTE.includes(character)) this.onRoute?.(cell);
      } else if (isBeyond) this.refuse(line, place, 'is outside the drawing');
      else if (character === '|') this.refuse(line, place, 'is not under a post; all the spaces have to be kept');
      else this.refuse(line, place, 'cannot stand in a cell; write S, G or a space');
    }
  }

  /** A cell may be several lines high. */
  private isUpright(lines: readonly DrawnLine[], row: number, column: number): boolean {
    const place = this.placeOf(column);
    const isWall = lines[0]?.text[place] === '|';
    const isRim = column === 0 || column === this.box.columns;
    for (const line of lines) {
      const character = line.text[place] ?? ' ';
      if ((character === '|') !== isWall) this.refuse(line, place, 'differs from the line above, in the same cell');
      if (isWall || character === ' ' || ROUTE.includes(character)) continue;
      if (!isRim || !this.mark(line, place, this.box.at(row, Math.max(0, column - 1))))
        this.refuse(line, place, 'cannot stand here; write | for a wall, or a space');
    }
    return isWall;
  }

  private readPosts(line: DrawnLine, row: number): void {
    const { box, pitch } = this;
    const end = this.placeOf(box.columns);
    if (line.text.length > end + 1) this.refuse(line, line.text.length - 1, 'is outside the drawing');
    for (let column = 0; column < box.columns; column++) {
      const first = this.placeOf(column) + 1;
      const post = line.text[first + pitch - 1];
      // A post that holds no wall, or lies within one, may be left out.
      if (post === undefined || !`${POSTS} -|`.includes(post))
        this.refuse(line, first + pitch - 1, `should be a post, as in the first line; all the spaces have to be kept`);
      const [above, below] = [box.at(row - 1, column), box.at(row, column)];
      const isWall = line.text[first] === '-';
      for (let place = first; place < first + pitch - 1; place++) {
        const character = line.text[place];
        if (isWall ? character === '-' : character === ' ' || ROUTE.includes(character)) continue;
        if (isWall || Math.min(above, below) >= 0 || !this.mark(line, place, Math.max(above, below)))
          this.refuse(line, place, `cannot stand here; write ${'-'.repeat(pitch - 1)} for a wall, or only spaces`);
      }
      if (!isWall) this.open(above, below);
    }
  }

  /** Either cell may be beyond the rim. */
  private open(before: number, after: number): void {
    const { walls } = this.written;
    const [hasBefore, hasAfter] = [before, after].map((cell) => cell >= 0 && walls.isInside(cell));
    if (hasBefore && hasAfter) walls.dig(before, this.box.offsets.indexOf(after - before));
    else if (hasBefore || hasAfter) this.gates.add(hasBefore ? before : after);
  }

  /** False if the character marks neither an end nor a route. */
  private mark(line: DrawnLine, place: number, cell: number): boolean {
    return (
      ROUTE.includes(line.text[place]) || this.written.mark(line.text[place], cell, () => this.locate(line, place))
    );
  }

  private locate({ line, index }: DrawnLine, place: number): Position {
    return this.block.locate(line, index + place);
  }

  private refuse(line: DrawnLine, place: number, problem: string): never {
    const found = place < line.text.length ? quote(line.text[place]) : 'the end of this line';
    throw new InputError(`${found} ${problem}`, this.locate(line, Math.min(place, line.text.length)));
  }
}

/** For a block whose first line `opensAscii`. */
export const readAscii = (block: RawBlock, onRoute?: (cell: number) => void): Written =>
  new AsciiReader(block, onRoute).read();

/** A line at a time. The outer wall is closed, and S and G mark the ends. */
export function* writeAscii(walls: Walls, style: keyof typeof STYLES): Generator<string> {
  if (!walls.isBox || walls.shape.length > 2)
    throw new InputError(`${style} holds only flat mazes of squares, whose passages do not cross`);
  const { post, width } = STYLES[style];
  const box = walls.tiling as Box;
  const isOpen = (before: number, after: number): boolean =>
    Math.min(before, after) >= 0 && walls.wayBetween(walls.open, before, after) !== undefined;
  const inside = (cell: number): string => {
    if (!walls.isInside(cell)) return OUTSIDE.repeat(width);
    const letters = (cell === walls.start ? 'S' : '') + (walls.finishes.has(cell) ? 'G' : '');
    return letters.padStart(width - 1).padEnd(width);
  };
  for (let row = 0; row <= box.rows; row++) {
    let posts = post;
    let cells = '|';
    for (let column = 0; column < box.columns; column++) {
      const cell = box.at(row, column);
      posts += (isOpen(box.at(row - 1, column), cell) ? ' ' : '-').repeat(width) + post;
      if (cell >= 0) cells += inside(cell) + (isOpen(cell, box.at(row, column + 1)) ? ' ' : '|');
    }
    paceText(posts);
    yield row < box.rows ? `${posts}\n${cells}\n` : `${posts}\n`;
  }
}

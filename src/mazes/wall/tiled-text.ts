// The flat tilings in characters. Rings are cut open at the top, and laid out as rows.
import { InputError } from '../../base/errors.ts';
import { pace } from '../../base/pace.ts';
import type { Span } from '../../base/text/lines.ts';
import { POSTS } from './draw.ts';
import { ANTICLOCKWISE, CLOCKWISE, DOWN, INWARD, LEFT, OUTWARD, RIGHT, UNDER, UP } from './engine/flat-tilings.ts';
import type { Walls } from './engine/walls.ts';
import { hasTunnel } from './engine/weave.ts';
import { GLYPHS } from './panes.ts';

const MOST_CHARACTERS = 100_000_000;

/** A stretch of one line: its first column, and its characters when it is a wall. */
type Side = readonly [direction: number, line: number, column: number, wall: string];

/** Row `r` of the cells is on line `2r + 1`. */
interface Sketch {
  readonly width: number;
  /** What a reader has to be told. */
  readonly note?: string;
  columnOf(row: number, place: number): number;
  sides(row: number, place: number, line: number, column: number): Side[];
}

const hexSketch = ({ shape }: Walls): Sketch => ({
  width: 4 * shape[1] + 3,
  columnOf: (row, place) => 4 * place + 2 + 2 * (row % 2),
  sides: (_row, _place, line, column) => [
    [0, line, column + 2, '│'],
    [1, line, column - 2, '│'],
    [2, line + 1, column + 1, '╱'],
    [3, line - 1, column - 1, '╱'],
    [4, line + 1, column - 1, '╲'],
    [5, line - 1, column + 1, '╲'],
  ],
});

const triangleSketch = ({ shape }: Walls): Sketch => ({
  width: 2 * shape[1] + 3,
  columnOf: (_, place) => 2 * place + 2,
  sides(row, place, line, column) {
    const pointsUp = (row + place) % 2 === 0;
    return [
      [RIGHT, line, column + 1, pointsUp ? '╲' : '╱'],
      [LEFT, line, column - 1, pointsUp ? '╱' : '╲'],
      pointsUp ? [DOWN, line + 1, column - 1, '───'] : [UP, line - 1, column - 1, '───'],
    ];
  },
});

function weaveSketch(walls: Walls): Sketch {
  return {
    width: 4 * walls.shape[1] + 1,
    note: 'Between two dashed walls, a passage goes under the cell.',
    columnOf: (_, place) => 4 * place + 2,
    sides(row, place, line, column) {
      const cell = walls.tiling.firstOf(row) + place;
      const isDashed = (way: number): boolean =>
        hasTunnel(walls, cell, way) || walls.has(walls.open, cell, UNDER + way);
      return [
        [RIGHT, line, column + 2, isDashed(RIGHT) ? '┊' : '│'],
        [LEFT, line, column - 2, isDashed(LEFT) ? '┊' : '│'],
        [DOWN, line + 1, column - 1, isDashed(DOWN) ? '┈┈┈' : '───'],
        [UP, line - 1, column - 1, isDashed(UP) ? '┈┈┈' : '───'],
      ];
    },
  };
}

function polarSketch({ tiling }: Walls): Sketch {
  const width = 2 * tiling.widthOf(tiling.rows - 1);
  const halfOf = (ring: number): number => width / tiling.widthOf(ring) / 2;
  return {
    width: width + 1,
    note: 'Each row is a ring, from the centre outwards. Its two ends are joined.',
    columnOf: (ring, place) => (2 * place + 1) * halfOf(ring),
    sides(ring, _, line, column) {
      const half = halfOf(ring);
      const level = '─'.repeat(2 * half - 1);
      // The walls on the outside of a ring are drawn by the next, where that has cells.
      const parts = ring + 1 < tiling.rows ? half / halfOf(ring + 1) : 1;
      const outward = Array.from({ length: parts }, (_, part): Side => {
        const span = (2 * half) / parts;
        return [OUTWARD + 2 * part, line + 1, column - half + 1 + part * span, '─'.repeat(span - 1)];
      });
      return [
        [CLOCKWISE, line, column + half, '│'],
        [ANTICLOCKWISE, line, column - half, '│'],
        [INWARD, line - 1, column - half + 1, level],
        ...outward,
      ];
    },
  };
}

const SKETCHES = { hex: hexSketch, triangle: triangleSketch, weave: weaveSketch, polar: polarSketch };
const sketchOf = (walls: Walls): Sketch => SKETCHES[walls.tiling.name as keyof typeof SKETCHES](walls);

export const tiledTextSize = (walls: Walls): number => sketchOf(walls).width * (2 * walls.tiling.rows + 1);

class Canvas {
  private readonly codes: Uint16Array;
  private readonly width: number;
  readonly height: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.codes = new Uint16Array(width * height).fill(' '.charCodeAt(0));
  }

  at(line: number, column: number): string {
    const isOn = line >= 0 && line < this.height && column >= 0 && column < this.width;
    return isOn ? String.fromCharCode(this.codes[line * this.width + column]) : ' ';
  }

  write(line: number, column: number, text: string): void {
    for (let index = 0; index < text.length; index++)
      this.codes[line * this.width + column + index] = text.charCodeAt(index);
  }

  /** Joins level and upright walls where they meet. */
  addPosts(pitch: number): void {
    for (let line = 0; line < this.height; line += 2) {
      for (let column = 0; column < this.width; column += pitch) {
        const around = [
          this.at(line - 1, column),
          this.at(line, column + 1),
          this.at(line + 1, column),
          this.at(line, column - 1),
        ];
        const ways = around.reduce(
          (bits, text, way) => bits | (Number((way % 2 ? '─┈' : '│┊').includes(text)) << way),
          0,
        );
        if (ways > 0) this.write(line, column, POSTS[ways]);
      }
      pace(this.width);
    }
  }

  line(line: number): string {
    pace(this.width);
    return Array.from({ length: this.width }, (_, column) => this.at(line, column))
      .join('')
      .trimEnd();
  }
}

function letterOf(walls: Walls, cell: number): string | undefined {
  if (cell === walls.start) return walls.finishes.has(cell) ? GLYPHS.bothEnds : 'S';
  return walls.finishes.has(cell) ? 'F' : undefined;
}

function paint(walls: Walls, sketch: Sketch, route: readonly number[]): Canvas {
  if (tiledTextSize(walls) > MOST_CHARACTERS)
    throw new InputError(`the picture of this shape would have more than ${MOST_CHARACTERS / 1e6} million characters`);
  const { name, rows } = walls.tiling;
  const canvas = new Canvas(sketch.width, 2 * rows + 1);
  const isOnRoute = new Uint8Array(walls.size);
  for (const cell of route) isOnRoute[cell] = 1;
  for (let cell = 0; cell < walls.size; cell++) {
    pace();
    if (!walls.isInside(cell)) continue;
    const [row, place] = walls.coordinates(cell);
    const middle = sketch.columnOf(row, place);
    canvas.write(2 * row + 1, middle, letterOf(walls, cell) ?? (isOnRoute[cell] ? GLYPHS.route : ' '));
    for (const [direction, line, column, wall] of sketch.sides(row, place, 2 * row + 1, middle)) {
      if (!walls.has(walls.open, cell, direction)) canvas.write(line, column, wall);
      if (name === 'triangle' && wall.length > 1) {
        for (const end of [column - 1, column + wall.length]) canvas.write(line, end, '·');
        canvas.write(4 * row + 2 - line, middle, '·');
      }
    }
  }
  if (name === 'weave' || name === 'polar') canvas.addPosts(name === 'weave' ? 4 : 2);
  return canvas;
}

/** A line at a time. */
export function drawTiledText(walls: Walls, route: readonly number[] = []): Iterable<string> {
  const sketch = sketchOf(walls);
  const canvas = paint(walls, sketch, route);
  return (function* () {
    for (let line = 0; line < canvas.height; line++) yield `${canvas.line(line)}\n`;
    if (sketch.note) yield `${sketch.note}\n`;
  })();
}

/**
 * Looks for the maze's picture among lines of which none is blank, and tells of each cell that has a mark there. Returns
 * its first line.
 */
export function findTiledText(walls: Walls, lines: readonly Span[], onRoute: (cell: number) => void): Span | undefined {
  const top = lines.findIndex(({ text }) => /[─│╱╲]/.test(text));
  if (top < 0) return undefined;
  const sketch = sketchOf(walls);
  const canvas = paint(walls, sketch, []);
  const own = Array.from({ length: canvas.height }, (_, line) => canvas.line(line));
  const filled = [...own.keys()].filter((line) => own[line] !== '');
  // The first line of triangles may have only corners.
  const first = top - filled.findIndex((line) => /[─│╱╲]/.test(own[line]));
  const indent = lines[top].text.search(/\S/) - own[filled[top - first]].search(/\S/);
  const drawn = new Map(filled.map((line, rank) => [line, lines[first + rank]]));
  for (const [line, given] of drawn) {
    const column = [...own[line]].findIndex((text, at) => /[─│╱╲]/.test(text) && given?.text[indent + at] !== text);
    if (column >= 0)
      throw new InputError(
        'this is not the picture of the maze; mark the route in what render prints, or list its cells',
        given ? { line: given.line, column: given.column + Math.max(0, indent + column) } : lines.at(-1),
      );
  }
  for (let cell = 0; cell < walls.size; cell++) {
    const [row, place] = walls.coordinates(cell);
    if (/[•*.]/.test(drawn.get(2 * row + 1)?.text[indent + sketch.columnOf(row, place)] ?? '')) onRoute(cell);
  }
  return lines[top];
}

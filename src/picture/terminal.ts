import { pace } from '../base/pace.ts';
import * as glyphs from './glyphs.ts';
import { type Mark, type Picture, segmentsOf } from './picture.ts';
import { drawCircuit } from './terminal-circuit.ts';
import { listOfCages, listOfLines, marksOfLines, pictureOfCages } from './terminal-groups.ts';
import { label, smallLabel } from './terminal-labels.ts';
import { isInMargin, withMargins } from './terminal-margins.ts';
import { drawSpots } from './terminal-spots.ts';

const { THIN, HEAVY, ACROSS, UPRIGHT, STEPS } = glyphs;
const NO_MARKS: readonly Mark[] = [];

function background(marks: readonly Mark[]): string | undefined {
  if (marks.some(({ shape }) => shape === 'shade')) return glyphs.SHADE;
  const block = marks.find((mark) => mark.shape === 'block');
  if (block?.isHole) return glyphs.HOLE;
  return block && glyphs.BLOCKS[block.tone];
}

/** The moves of a route as a line, if each of them only waits or goes from a cell to one beside it. */
function stepsOf(picture: Picture): Mark[] {
  const segments = segmentsOf(picture).filter(([from, to]) => from[0] !== to[0] || from[1] !== to[1]);
  if (segments.some(([from, to]) => Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) !== 2)) return [];
  return segments.map(([from, to]) => ({ shape: 'step', at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] }));
}

/** A picture's marks by place, and the text of each place. */
class Canvas {
  readonly height: number;
  readonly width: number;
  private readonly dotted: boolean;
  private readonly marks: Mark[][] = [];
  private readonly shapes: (Set<Mark['shape']> | undefined)[] = [];
  /** Odd, so that a line can run through the middle, and wide enough to show what is behind any label. */
  cellWidth = 3;

  constructor(picture: Picture) {
    this.height = 2 * picture.rows + 1;
    this.width = 2 * picture.columns + 1;
    this.dotted = picture.ground === 'dots';
    for (const mark of picture.marks.concat(stepsOf(picture), marksOfLines(picture))) {
      pace();
      if (isInMargin(mark, picture)) {
        this.cellWidth = Math.max(this.cellWidth, [...label([mark])].length | 1);
        continue;
      }
      const place = mark.at[0] * this.width + mark.at[1];
      this.marks[place] ??= [];
      this.marks[place].push(mark);
    }
    this.marks.forEach((marks, place) => {
      pace();
      this.shapes[place] = new Set(marks.map(({ shape }) => shape));
      const extras = Number(background(marks) !== undefined) + Number(marks.some(({ shape }) => shape === 'highlight'));
      this.cellWidth = Math.max(this.cellWidth, ([...label(marks)].length + extras) | 1);
    });
  }

  has(row: number, column: number, shape: Mark['shape']): boolean {
    const { height, width } = this;
    if (row < 0 || column < 0 || row >= height || column >= width) return false;
    if (shape === 'border' && !this.dotted && (row % (height - 1) === 0 || column % (width - 1) === 0)) return true;
    return this.shapes[row * width + column]?.has(shape) ?? false;
  }

  text(row: number, column: number): string {
    if (row % 2 === 0 && column % 2 === 0) return this.corner(row, column);
    return row % 2 === 1 && column % 2 === 1 ? this.cell(row, column) : this.side(row, column);
  }

  private at(row: number, column: number): readonly Mark[] {
    return this.marks[row * this.width + column] ?? NO_MARKS;
  }

  /** A bit for each side of a place that has this shape. */
  private ways(row: number, column: number, shape: Mark['shape']): number {
    const up = Number(this.has(row - 1, column, shape));
    const right = Number(this.has(row, column + 1, shape));
    const down = Number(this.has(row + 1, column, shape));
    return up | (right << 1) | (down << 2) | (Number(this.has(row, column - 1, shape)) << 3);
  }

  /** The character of the loop on a side, by the way that it runs there. */
  private stroke(row: number, column: number, isAcross: boolean): string {
    if (this.at(row, column).some((mark) => mark.shape === 'step' && mark.isDouble))
      return glyphs.DOUBLE_STEPS[Number(isAcross)];
    return STEPS[this.has(row, column, 'highlight') ? 'highlighted' : 'plain'][Number(isAcross)];
  }

  private corner(row: number, column: number): string {
    const end = this.at(row, column).find((mark) => mark.shape === 'end');
    if (end) return end.text;
    if (this.has(row, column, 'highlight')) return glyphs.ATTENTION;
    const clue = smallLabel(this.at(row, column));
    if (clue) return clue;
    return HEAVY[this.ways(row, column, 'edge')].trim() || THIN[this.ways(row, column, 'border')].trim() || glyphs.DOT;
  }

  private side(row: number, column: number): string {
    const line = this.sideLine(row, column);
    const clue = smallLabel(this.at(row, column));
    const hasLine = this.has(row, column, 'edge') || this.has(row, column, 'step');
    // A side has room for one character, and a line shows its own highlight.
    const isReplaced = this.has(row, column, 'highlight') && !hasLine && !this.has(row, column, 'cross');
    const text = clue && isReplaced ? glyphs.ATTENTION : clue;
    const middle = line.length >> 1;
    return text ? line.slice(0, middle) + text + line.slice(middle + 1) : line;
  }

  private sideLine(row: number, column: number): string {
    const isAcross = row % 2 === 0;
    const length = isAcross ? this.cellWidth : 1;
    if (this.has(row, column, 'edge')) {
      const stroke = this.stroke(row, column, isAcross);
      const half = stroke.repeat(length >> 1);
      return half + (this.has(row, column, 'step') ? HEAVY[ACROSS | UPRIGHT] : stroke) + half;
    }
    const isBorder = this.has(row, column, 'border');
    const filler = isBorder ? THIN[isAcross ? ACROSS : UPRIGHT] : ' ';
    if (!this.has(row, column, 'step')) return filler.repeat(length);
    const crosses = isBorder && !this.has(row, column, 'highlight');
    const middle = crosses ? STEPS.crossing[Number(!isAcross)] : this.stroke(row, column, !isAcross);
    return filler.repeat(length >> 1) + middle + filler.repeat(length >> 1);
  }

  /** What the steps round a cell make in its middle. */
  private junction(row: number, column: number): string | undefined {
    const ways = this.ways(row, column, 'step');
    const [before, after] =
      ways === ACROSS
        ? [this.at(row, column - 1), this.at(row, column + 1)]
        : [this.at(row - 1, column), this.at(row + 1, column)];
    const isDouble = [before, after].every((marks) => marks.some((mark) => mark.shape === 'step' && mark.isDouble));
    if (isDouble) return glyphs.DOUBLE_STEPS[Number(ways === ACROSS)];
    return ways ? HEAVY[ways] : undefined;
  }

  private cell(row: number, column: number): string {
    const marks = this.at(row, column);
    const { cellWidth } = this;
    const filler = background(marks);
    const half = (side: number): string =>
      (this.has(row, side, 'step') ? this.stroke(row, side, true) : (filler ?? ' ')).repeat(cellWidth >> 1);
    const characters = [...half(column - 1), this.junction(row, column) ?? filler ?? ' ', ...half(column + 1)];
    const text = [...label(marks)];
    const isMarked = this.has(row, column, 'highlight');
    const start = Math.min((cellWidth - text.length + 1) >> 1, cellWidth - text.length - Number(isMarked));
    characters.splice(start, text.length, ...text);
    // A line through a shaded cell may have left no room for its shading.
    if (filler === glyphs.SHADE && !characters.slice(0, cellWidth - Number(isMarked)).includes(filler))
      characters[text.length > 0 ? 0 : cellWidth >> 1] = filler;
    if (isMarked) characters[cellWidth - 1] = glyphs.ATTENTION;
    return characters.join('');
  }
}

function cageLines(picture: Picture): string[] {
  const cages = pictureOfCages(picture);
  return cages ? ['cages:', ...drawInTerminal(cages)] : listOfCages(picture);
}

/**
 * Draws a picture as lines of text of one width. A highlighted cell gets a `!` and a highlighted line is doubled;
 * `emphasise` may colour them as well.
 */
export function drawInTerminal(whole: Picture, emphasise: (text: string) => string = (text) => text): string[] {
  // Characters have only one kind of highlight, which goes to what a step marks.
  const isReason = (mark: Mark): boolean => mark.shape === 'highlight' && mark.role === 'reason';
  const picture = { ...whole, marks: whole.marks.filter((mark) => !isReason(mark)) };
  if (picture.ground === 'spots') return drawSpots(picture, emphasise);
  if (picture.ground === 'paper') return drawCircuit(picture);
  const canvas = new Canvas(picture);
  const lines: string[] = [];
  for (let row = 0; row < canvas.height; row++) {
    pace(canvas.width);
    let line = '';
    for (let column = 0; column < canvas.width; column++) {
      const text = canvas.text(row, column);
      line += canvas.has(row, column, 'highlight') ? emphasise(text) : text;
    }
    lines.push(line);
  }
  return [...withMargins(lines, picture, canvas.cellWidth, emphasise), ...listOfLines(picture), ...cageLines(picture)];
}

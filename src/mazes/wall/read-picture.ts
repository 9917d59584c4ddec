import { InputError, type Position } from '../../base/errors.ts';
import { soleField } from '../../base/text/lines.ts';
import { quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import type { DrawnLine } from './drawn-lines.ts';
import { Written } from './ends.ts';
import { Box } from './engine/box.ts';
import { Walls } from './engine/walls.ts';
import { GLYPHS, type Pane, Panes } from './panes.ts';
import { requireRoom } from './shape.ts';

/** What may stand in a cell or a passage: nothing, or the marks of a route. */
const CLEAR = /[ •·*.a-np-z0-9]/;
const CLOSED = `${GLYPHS.closed}°○o`;

export const opensPicture = (line: string): boolean => /^[\s,;"]*┌[─┬↓]/.test(line);

/** The floors along each axis, innermost first, of strips with these gaps after them. Undefined if they have no pattern. */
function sidesOf(gaps: readonly number[]): number[] | undefined {
  const sides: number[] = [];
  for (let left = gaps; left.length > 0; ) {
    const least = left.reduce((most, gap) => Math.min(most, gap));
    const count = left.findIndex((gap) => gap > least) + 1 || left.length + 1;
    const isRegular =
      (left.length + 1) % count === 0 && left.every((gap, index) => gap > least === (index % count === count - 1));
    if (!isRegular || count < 3 || count % 2 === 0) return undefined;
    sides.push((count - 1) / 2);
    left = left.filter((gap) => gap > least);
  }
  return sides;
}

function shapeOf(lines: readonly DrawnLine[], tops: readonly RegExpExecArray[], height: number): number[] | undefined {
  const across = sidesOf(tops.slice(1).map(({ index }, pane) => index - tops[pane].index));
  const gaps = Array.from(
    { length: lines.length / height - 1 },
    (_, pane) => lines[(pane + 1) * height].line - lines[(pane + 1) * height - 1].line,
  );
  // Blank lines mean something only where there can be two axes that run down the page.
  const down = across && across.length > 1 ? sidesOf(gaps) : undefined;
  const fitting = [down, sidesOf(gaps.map(() => 0))].find(
    (candidate) => candidate && across && [0, 1].includes(across.length - candidate.length),
  );
  const outer = fitting && across?.flatMap((side, index) => [side, ...fitting.slice(index, index + 1)]);
  return outer && [...outer.reverse(), (height - 1) / 2, (tops[0][0].length - 1) / 2];
}

class PaneReader {
  readonly written: Written;
  readonly panes: Panes;
  private readonly lines: readonly DrawnLine[];
  private readonly block: RawBlock;
  private readonly onRoute: ((cell: number) => void) | undefined;
  private top = 0;
  private left = 0;

  constructor(walls: Walls, lines: readonly DrawnLine[], block: RawBlock, onRoute?: (cell: number) => void) {
    this.written = new Written(walls);
    this.panes = new Panes(walls);
    this.lines = lines;
    this.block = block;
    this.onRoute = onRoute;
  }

  /** Visits each cell of each pane, with its line and place in that. */
  each(lefts: readonly number[], visit: (pane: Pane, cell: number, line: number, place: number) => void): void {
    const { panes } = this;
    for (let down = 0; down < panes.down; down++) {
      for (let across = 0; across < panes.across; across++) {
        const pane = panes.pane(panes.strip(down, true), panes.strip(across, false));
        this.top = down * (2 * panes.rows + 1);
        this.left = lefts[across];
        for (let row = 0, cell = pane.first; row < panes.rows; row++) {
          for (let column = 0; column < panes.columns; column++) visit(pane, cell++, 2 * row + 1, 2 * column + 1);
        }
      }
    }
  }

  readCell(cell: number, line: number, place: number): void {
    const character = this.at(line, place);
    if (character === GLYPHS.outside || character === '#') this.written.walls.exclude(cell);
    else if (character === 'S' || character === 'F') this.mark(character, cell, line, place);
    else if (character === GLYPHS.bothEnds) for (const end of 'SF') this.mark(end, cell, line, place);
    else if (character !== ' ' && !CLEAR.test(character)) {
      const hint = (CLOSED + GLYPHS.portal).includes(character)
        ? '; if the panes are not grouped as they were printed, add a line "shape:"'
        : '';
      this.refuse(line, place, `cannot stand in a cell of a floor${hint}`);
    } else if (character !== ' ') this.onRoute?.(cell);
  }

  readSides(cell: number, line: number, place: number): void {
    const { rows, columns, rightBit, downBit } = this.panes;
    if (line === 1) this.readSide(undefined, cell, 0, 0, place);
    if (place === 1) this.readSide(undefined, cell, 0, line, 0);
    this.readSide(cell, place + 1 < 2 * columns ? cell + 1 : undefined, rightBit, line, place + 1);
    this.readSide(cell, line + 1 < 2 * rows ? cell + columns : undefined, downBit, line + 1, place);
  }

  readDoor(
    { hasBefore, hasAfter, stride, bit }: NonNullable<Pane['door']>,
    cell: number,
    line: number,
    place: number,
  ): void {
    if (CLOSED.includes(this.at(line, place))) return;
    this.readOpening(
      hasBefore ? cell : undefined,
      hasAfter ? cell + stride : undefined,
      bit,
      line,
      place,
      `${GLYPHS.closed} for a closed door`,
    );
  }

  private readSide(
    before: number | undefined,
    after: number | undefined,
    bit: number,
    line: number,
    place: number,
  ): void {
    const wall = line % 2 === 1 ? '│' : '─';
    const character = this.at(line, place);
    if (character === wall || (character === GLYPHS.outside && !this.isInside(before) && !this.isInside(after))) return;
    this.readOpening(before, after, bit, line, place, `${wall} for a wall`);
  }

  private readOpening(
    before: number | undefined,
    after: number | undefined,
    bit: number,
    line: number,
    place: number,
    closed: string,
  ): void {
    const character = this.at(line, place);
    const hasBefore = this.isInside(before);
    const hasAfter = this.isInside(after);
    if (character === GLYPHS.portal && hasBefore !== hasAfter)
      this.mark(hasAfter ? 'S' : 'F', (hasAfter ? after : before) as number, line, place);
    else if (character !== ' ' && !CLEAR.test(character))
      this.refuse(line, place, `cannot stand here; write ${closed}, or a space`);
    else if (hasBefore && hasAfter) this.written.walls.open[before as number] |= bit;
    else this.refuse(line, place, `leaves the maze open to the outside; write ${closed}, or ↓ for the way in or out`);
  }

  private isInside(cell: number | undefined): boolean {
    return cell !== undefined && this.written.walls.isInside(cell);
  }

  private at(line: number, place: number): string {
    return this.lines[this.top + line].text[this.left + place];
  }

  private locate(line: number, place: number): Position {
    const source = this.lines[this.top + line];
    return this.block.locate(source.line, source.index + this.left + place);
  }

  private mark(letter: string, cell: number, line: number, place: number): void {
    this.written.mark(letter, cell, () => this.locate(line, place));
  }

  private refuse(line: number, place: number, problem: string): never {
    throw new InputError(`${quote(this.at(line, place))} ${problem}`, this.locate(line, place));
  }
}

/** Reads what `drawWalls` draws. A stated shape is taken over what the gaps between the panes suggest. */
export function readPicture(block: RawBlock, stated?: readonly number[], onRoute?: (cell: number) => void): Written {
  const lines = block.lines.flatMap((written, line) => {
    const { text, column } = soleField({ text: written, line, column: 0 });
    return text ? { text: text.replaceAll('\u00a0', ' '), line, index: column } : [];
  });
  const fail = (problem: string, { line, index }: DrawnLine = lines[0]): InputError =>
    new InputError(problem, block.locate(line, index));
  if (!opensPicture(lines[0]?.text ?? ''))
    throw new InputError('a picture begins with a line such as ┌↓┬─┐', block.label);
  const odd = lines.find(({ text }) => text.length !== lines[0].text.length);
  if (odd)
    throw fail(
      `this line has ${odd.text.length} characters, and the picture's first has ${lines[0].text.length}; all its spaces have to be kept`,
      odd,
    );
  const tops = [...lines[0].text.matchAll(/\S+/g)];
  const height = lines.findIndex(({ text }) => text[0] === '└') + 1;
  const width = tops[0][0].length;
  if (
    height < 3 ||
    height % 2 === 0 ||
    width % 2 === 0 ||
    lines.length % height !== 0 ||
    tops.some(([top]) => top.length !== width)
  )
    throw fail('the panes of a picture should be whole and of one size, with an odd number of lines and of characters');
  const shape = stated ?? shapeOf(lines, tops, height);
  if (!shape)
    throw fail(
      `${tops.length} panes across and ${lines.length / height} down make no shape; floors and doors alternate, with doors at both ends`,
    );
  requireRoom(shape, block.label);
  const reader = new PaneReader(new Walls(new Box(shape)), lines, block, onRoute);
  const { rows, columns, across, down } = reader.panes;
  if (
    [2 * rows + 1, 2 * columns + 1, across, down].join() !== [height, width, tops.length, lines.length / height].join()
  )
    throw fail(`this is no picture of the shape ${shape.join(' ')}`);
  const lefts = tops.map(({ index }) => index);
  reader.each(lefts, ({ door }, ...place) => door ?? reader.readCell(...place));
  reader.each(lefts, ({ door }, ...place) => (door ? reader.readDoor(door, ...place) : reader.readSides(...place)));
  return reader.written;
}

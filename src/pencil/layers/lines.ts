// Lines between the centres of cells, which may be single or double.
import { DIRECTIONS, type Direction, type Grid, type Size } from '../../base/grid.ts';
import { plain } from '../../base/words.ts';
import { DOUBLE_STEPS } from '../../picture/glyphs.ts';
import { either, type Fact } from '../core/answer.ts';
import { ROUTINE } from '../core/basic-techniques.ts';
import type { Board } from '../core/board.ts';
import { type Builder, type Literal, not } from '../core/builder.ts';
import type { JsonForm, Layer } from '../core/layer.ts';
import { indexOfStep, leadsOff, STEPS } from '../core/places.ts';
import { has, type Predicate } from '../core/value.ts';
import { readRows, writeRows } from './rows.ts';
import { isDrawnLine, isTypedLine } from './strokes.ts';

declare module '../core/answer.ts' {
  interface Answer {
    readonly lines: DrawnLines;
  }
}

declare module '../core/model.ts' {
  interface Model {
    readonly lines: LineLiterals;
  }
}

/** In place of a count in an unfinished answer: there is a line, and there may be two. */
const ONE_OR_MORE = -1;

export class DrawnLines {
  /** @internal By place. */
  readonly counts: readonly (number | undefined)[];
  private readonly written: readonly (number | undefined)[];
  private readonly board: Board;

  /** @internal */
  constructor(board: Board, counts: readonly (number | undefined)[]) {
    this.board = board;
    this.written = counts;
    this.counts = counts.map((count) => (count === ONE_OR_MORE ? undefined : count));
  }

  /** How many lines leave a cell in this direction. */
  count(cell: number, direction: Direction): number | undefined {
    const index = indexOfStep(this.board, cell, direction);
    return index === undefined ? 0 : this.counts[index];
  }

  /** Whether any does. */
  step(cell: number, direction: Direction): Fact {
    const index = indexOfStep(this.board, cell, direction);
    const count = index === undefined ? 0 : this.written[index];
    return count === undefined ? undefined : count !== 0;
  }

  /** Whether some line touches the cell. */
  visits(cell: number): Fact {
    return DIRECTIONS.map((direction) => this.step(cell, direction)).reduce(either);
  }
}

/** The cells of each piece of line. */
export const piecesOf = (drawn: DrawnLines, board: Board): number[][] =>
  board
    .areas(
      () => true,
      (from, _to, direction) => drawn.step(from, direction) === true,
    )
    .filter(({ length }) => length > 1);

/** By place: one line along each of these runs of cells, and none elsewhere. */
export function wishedLines(paths: readonly (readonly number[])[], grid: Grid): number[] {
  const counts = Array<number>(2 * grid.size).fill(0);
  for (const path of paths) {
    for (let index = 1; index < path.length; index++) {
      const [from, to] = [path[index - 1], path[index]];
      counts[2 * Math.min(from, to) + Number(grid.row(from) !== grid.row(to))] = 1;
    }
  }
  return counts;
}

const noneOrOne = (line: Literal): Literal[] => [not(line), line];

export class LineLiterals {
  /** @internal For each count from 0, a literal for each place. */
  readonly choices: { readonly value: number; readonly literals: Literal[] }[];
  private readonly builder: Builder;
  private readonly board: Board;

  /** @internal */
  constructor(builder: Builder, board: Board, counts: readonly number[], spanOf: (index: number) => readonly number[]) {
    this.builder = builder;
    this.board = board;
    this.choices = counts.map((value) => ({ value, literals: [] }));
    const [none, ...some] = this.choices.map(({ literals }) => literals);
    for (let index = 0; index < STEPS.count(board); index++) {
      none.push(builder.always);
      for (const literals of some) literals.push(builder.never);
    }
    for (let index = 0; index < none.length; index++) {
      // The steps of one span share their literals.
      const span = none[index] === builder.always ? spanOf(index) : [];
      if (span.length === 0) continue;
      const literals = counts.length > 2 ? counts.map(() => builder.fresh()) : noneOrOne(builder.fresh());
      if (counts.length > 2) builder.by(ROUTINE, () => builder.exactly(1, literals));
      for (const step of span) for (const count of counts) this.choices[count].literals[step] = literals[count];
    }
  }

  /** Just so many lines leave the cell in this direction. */
  count(cell: number, direction: Direction, count: number): Literal {
    const { always, never } = this.builder;
    this.board.require(cell);
    const index = indexOfStep(this.board, cell, direction);
    if (index === undefined) return count === 0 ? always : never;
    return this.choices[count]?.literals[index] ?? never;
  }

  /** At least one does. */
  step(cell: number, direction: Direction): Literal {
    return not(this.count(cell, direction, 0));
  }

  /** Some line touches the cell. */
  visits(cell: number): Literal {
    return this.builder.any(DIRECTIONS.map((direction) => this.step(cell, direction)));
  }
}

const MARKS = ['cross', 'line', 'double'];
const HOLDS: readonly Predicate[] = [has('no line'), has('one line'), has('two lines')];
const SINGLE: readonly Predicate[] = [has('no line'), has('a line')];
const FAILS: readonly Predicate[] = [has('at least one line'), has('no single line'), has('no double line')];

function acrossAndDown(counts: readonly number[]): JsonForm<number> {
  const shapesOf = ({ rows, columns }: Size): Size[] => [
    { rows, columns: columns - 1 },
    { rows: rows - 1, columns },
  ];
  const fields = ['across', 'down'];
  const readCount = (item: unknown): number | undefined => counts.find((count) => String(count) === String(item));
  return {
    fields,
    write(values, board) {
      const [across, down] = shapesOf(board).map((shape, axis) =>
        writeRows(shape, (row, column) => String(values[2 * (row * board.columns + column) + axis])),
      );
      return { across, down };
    },
    read(written, board) {
      const values = Array<number>(STEPS.count(board)).fill(0);
      shapesOf(board).forEach((shape, axis) => {
        const read = readRows(written, fields[axis], shape, `digits from 0 to ${counts.length - 1}`, readCount);
        read.forEach((count, index) => {
          const cell = Math.floor(index / shape.columns) * board.columns + (index % shape.columns);
          values[2 * cell + axis] = count;
        });
      });
      return { values };
    },
  };
}

export interface LineOptions {
  /** The most lines between two cells. */
  readonly most: 1 | 2;
  /** Where a line has to go straight on: the steps that go with this one, in order, or none if it can have no line. */
  span?(index: number, board: Board): readonly number[];
  readonly paper?: Layer['paper'];
}

export function lines({ most, span, paper = 'faint' }: LineOptions): Layer<number> {
  const counts = [0, 1, 2].slice(0, most + 1);
  const spanOf = (index: number, board: Board): readonly number[] => {
    const next = (index >> 1) + (index & 1 ? board.columns : 1);
    if (leadsOff(STEPS, index, board) || board.isSolid(index >> 1) || board.isSolid(next)) return [];
    return span?.(index, board) ?? [index];
  };
  return {
    name: 'lines',
    kind: 'line',
    places: STEPS,
    ban: 'take no line',
    keyDigit: {
      what: 'steps from one of its cells to the next that have a line',
      count: (answer, line, onward) => line.filter((cell) => answer.lines.step(cell, onward)).length,
    },
    values: () => counts,
    blank: 0,
    settled: (board, index) => (spanOf(index, board).length === 0 ? 0 : undefined),
    span,
    encode(builder, board) {
      const literals = new LineLiterals(builder, board, counts, (index) => spanOf(index, board));
      if (most === 1) return { forRules: literals, choices: literals.choices.slice(1), otherwise: 0 };
      return { forRules: literals, choices: literals.choices };
    },
    fill: (board, values) => new DrawnLines(board, values),
    valueIn: (answer, index) => answer.lines.counts[index],
    say: (count, holds) => (most === 1 ? SINGLE[Number(holds === (count === 1))] : (holds ? HOLDS : FAILS)[count]),
    draw: (count, at) => (count === 0 ? [] : [{ shape: 'step', at, ...(count === 2 && { isDouble: true }) }]),
    paper,
    json: acrossAndDown(counts),
    text: {
      looks: most === 1 ? ['-', '|'] : ['-', '|', '=', 'H'],
      read(text) {
        if (most === 2 && /^[=H"‖═║]$/.test(plain(text))) return 2;
        return isTypedLine(text) ? 1 : undefined;
      },
      readDrawn: (text) => ([...DOUBLE_STEPS].some((glyph) => text.includes(glyph)) ? most : Number(isDrawnLine(text))),
    },
    pencil: {
      gesture: 'line',
      tool: 'Line',
      markOf: (count) => MARKS[count],
      valueOf: (mark) => counts.find((count) => MARKS[count] === mark),
      provisional: most === 2 ? { mark: MARKS[1], value: ONE_OR_MORE } : undefined,
    },
    sketch: ({ random, wishes }, board) =>
      (wishes.lines as (number | undefined)[]) ?? Array.from({ length: STEPS.count(board) }, () => random.pick(counts)),
  };
}

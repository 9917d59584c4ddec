// One closed loop, through the centres of cells or along their sides.
import { type Direction, DOWN, type Grid, LEFT, RIGHT, UP } from '../../../base/grid.ts';
import { SIDES } from '../../core/basic-techniques.ts';
import type { Board } from '../../core/board.ts';
import { type Builder, type Literal, type LoopLiterals, not } from '../../core/builder.ts';
import type { Facts, Layer, Unknowns } from '../../core/layer.ts';
import type { Model } from '../../core/model.ts';
import { CELLS, CORNERS, EDGES, leadsOff, type Places, STEPS } from '../../core/places.ts';
import { is, type Predicate } from '../../core/value.ts';
import { isDrawnLine, isTypedLine } from '../strokes.ts';
import { DrawnLoop, pointsOf } from './drawn-loop.ts';
import { readListedLoop, readTypedRoute } from './route.ts';
import { sketchLoop } from './sketch.ts';

declare module '../../core/answer.ts' {
  interface Answer {
    readonly loop: DrawnLoop;
  }
}

declare module '../../core/model.ts' {
  interface Model {
    readonly loop: LoopModel;
  }
}

/** The literals of a loop. */
export class LoopModel {
  /** The cells of the board, or their corners. */
  readonly points: Grid;
  /** @internal */
  readonly literals: LoopLiterals;
  /** Unless the type has several loops, which these literals then stand for together. */
  readonly isSingle: boolean;
  /** A solver thinks of inside and outside only where a clue or a technique speaks of them. */
  private readonly knowsSides: Literal;
  private readonly builder: Builder;
  private readonly board: Board;

  /** @internal */
  constructor(builder: Builder, board: Board, points: Grid, isSingle: boolean) {
    this.board = board;
    this.points = points;
    this.isSingle = isSingle;
    this.builder = builder;
    this.literals = builder.newLoop(points, isSingle);
    this.knowsSides = builder.isExplaining ? builder.fresh() : builder.always;
    if (points !== board) return;
    for (let cell = 0; cell < board.size; cell++) if (board.isSolid(cell)) builder.clause([not(this.visits(cell))]);
  }

  /** @internal Makes the steps closed. */
  close(): void {
    this.literals.close(this.knowsSides);
  }

  /** @internal Has the explanation reason with the inside and the outside. */
  mindSides(): void {
    const { builder, knowsSides } = this;
    if (builder.isExplaining) builder.from({ clues: [] }, () => builder.by(SIDES, () => builder.clause([knowsSides])));
  }

  /** The loop leaves the point in this direction. */
  step(point: number, direction: Direction): Literal {
    return this.literals.step(point, direction);
  }

  visits(point: number): Literal {
    this.points.require(point);
    return this.literals.visits(point);
  }

  /** A cell that is off the loop lies inside it. */
  inside(cell: number): Literal {
    this.board.require(cell);
    this.mindSides();
    return this.literals.face(this.board.row(cell), this.board.column(cell));
  }

  /** @internal The square on the right hand of this step is inside the loop. */
  insideOnRight(point: number, direction: Direction): Literal {
    const row = this.points.row(point) - Number(direction === UP || direction === LEFT);
    const column = this.points.column(point) - Number(direction === DOWN || direction === LEFT);
    return this.literals.face(row, column);
  }
}

const YES_OR_NO = [true, false];
const ON = is('on the loop');
const OFF = is('off the loop');
const say = (value: boolean, holds: boolean): Predicate => (value === holds ? ON : OFF);

/** Tells the crosses that follow from nothing but the other sides at one of their ends. */
function crossesOf(loop: LoopModel): Unknowns['goesWithoutSaying'] {
  const { points } = loop;
  /** By variable of a step: twice its first point, and 1 more if it runs down. */
  let places: Map<number, number> | undefined;
  const isLineAt = (point: number, literal: Literal): boolean =>
    literal === loop.step(point, UP) ||
    literal === loop.step(point, RIGHT) ||
    literal === loop.step(point, DOWN) ||
    literal === loop.step(point, LEFT);
  return (literal, causes, from, to) => {
    if ((literal & 1) === 0 || to - from > 2 || to === from) return false;
    if (!places) {
      places = new Map();
      points.eachPair((point, _next, way) => places?.set(loop.step(point, way) >> 1, 2 * point + way - RIGHT));
    }
    const place = places.get(literal >> 1);
    if (place === undefined) return false;
    // A pearl too rules a side out beside a single line, and that is worth a mark.
    const isPlainAt = (point: number): boolean =>
      to - from === 1
        ? causes[from] === not(loop.visits(point))
        : isLineAt(point, causes[from]) && isLineAt(point, causes[from + 1]);
    return isPlainAt(place >> 1) || isPlainAt((place >> 1) + (place & 1 ? points.columns : 1));
  };
}

function visitsOf(places: Places): Facts<boolean> {
  return {
    name: 'visits',
    kind: 'visit',
    places,
    encode(builder) {
      const { loop } = builder as Model;
      const literals = loop.points.map((point) => loop.visits(point));
      return { forRules: literals, choices: [{ value: true, literals }], otherwise: false };
    },
    valueIn: ({ loop }, point) => loop.visits(point),
    say,
  };
}

export function loopLayer(places: Places, isSingle = true): Layer<boolean> {
  const on = places.points;
  const endsInWall = (board: Board, index: number): boolean =>
    board.isSolid(index >> 1) || board.isSolid((index >> 1) + (index & 1 ? board.columns : 1));
  return {
    name: 'loop',
    kind: 'line',
    places,
    ban: on === 'cells' ? 'are not on the loop' : undefined,
    keyDigit: {
      what: 'turns of the loop',
      isOnCorners: on === 'corners',
      count: ({ loop }, line) => line.filter((point) => loop.step(point, LEFT) !== loop.step(point, RIGHT)).length,
    },
    values: () => YES_OR_NO,
    blank: false,
    settled: (board, index) =>
      leadsOff(places, index, board) || (on === 'cells' && endsInWall(board, index)) ? false : undefined,
    encode(builder, board) {
      const points = pointsOf(board, on);
      const loop = new LoopModel(builder, board, points, isSingle);
      const literals: Literal[] = [];
      for (let point = 0; point < points.size; point++) literals.push(loop.step(point, RIGHT), loop.step(point, DOWN));
      const asides = (): Literal[] =>
        points.map((point) => loop.literals.face(points.row(point), points.column(point)));
      return {
        forRules: loop,
        choices: [{ value: true, literals }],
        otherwise: false,
        asides,
        goesWithoutSaying: crossesOf(loop),
      };
    },
    fill: (board, values) => new DrawnLoop(board, pointsOf(board, on), values),
    rebound: ({ loop }, board) => (on === 'cells' ? new DrawnLoop(board, board, loop.steps) : loop),
    valueIn: ({ loop }, index) => loop.steps[index],
    follows: visitsOf(on === 'cells' ? CELLS : CORNERS),
    say,
    draw: (value, at) => (value ? [{ shape: on === 'cells' ? 'step' : 'edge', at }] : []),
    paper: on === 'cells' ? 'faint' : 'dots',
    json: {
      fields: ['loop'],
      needsOwner: true,
      write(values, board) {
        const points = pointsOf(board, on);
        return { loop: new DrawnLoop(board, points, values).trace().map((point) => points.point(point)) };
      },
      read: ({ loop }, board) => readListedLoop(loop, board, pointsOf(board, on)),
    },
    text: {
      looks: ['-', '|'],
      read: (text) => isTypedLine(text) || undefined,
      readDrawn: isDrawnLine,
      readWhole: (lines, board) => readTypedRoute(lines, board, pointsOf(board, on)),
    },
    pencil: {
      gesture: 'line',
      tool: 'Line',
      markOf: (value) => (value ? 'line' : 'cross'),
      valueOf: (mark) => (mark === 'line' || mark === 'cross' ? mark === 'line' : undefined),
    },
    sketch: (plot, board) => sketchLoop(pointsOf(board, on), plot),
  };
}

export const LOOPS = { cells: loopLayer(STEPS), corners: loopLayer(EDGES) } as const;

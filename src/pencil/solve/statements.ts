// What a solver may pencil in, numbered alike in all formulas of one board whatever its clues.

import { formatPoint, type Point } from '../../base/grid.ts';
import { zeros } from '../../base/slab.ts';
import type { Turn } from '../../base/turn.ts';
import { capitalised } from '../../core/says.ts';
import { FALSE, type Literal } from '../../sat/literal.ts';
import type { Answer, Fact } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Facts, Unknowns } from '../core/layer.ts';
import { cellsAt, namePlace, siteOf } from '../core/places.ts';
import type { Remark } from '../core/provenance.ts';
import { turnedPlaces, turnedValue } from '../core/turning.ts';
import type { Predicate, Value } from '../core/value.ts';
import type { Formula } from './formula.ts';

/** That a place holds a value, or does not. */
export interface Statement {
  readonly layer: Facts;
  readonly index: number;
  readonly value: Value;
  readonly holds: boolean;
}

/** A statement as plain data. A `line` runs from `at` to `to`, and a `note` is no part of the answer. */
export interface StatementData {
  readonly kind: string;
  /** A cell, or a corner. */
  readonly at: Point;
  readonly to?: Point;
  readonly number?: number;
  readonly symbol?: string;
  /** False for a cross or a dot, which says that it is not so. */
  readonly holds: boolean;
}

const FEW_VALUES = 4;

/** The marks of one value of one layer, a mark for each place. */
interface Band {
  readonly layer: Facts;
  readonly value: Value;
  readonly first: number;
  /** In a layer of two values, the other one. */
  readonly otherwise: Value | undefined;
  /** The layer follows from another, and is no part of an answer. */
  readonly follows: boolean;
  readonly spreads: boolean;
  /** The first marks of all the bands of its layer. */
  readonly siblings: readonly number[];
}

interface Marks {
  readonly board: Board;
  readonly bands: Band[];
  readonly literals: Literal[];
}

/**
 * A mark is the number of a literal that a person might write down. A statement is twice a mark, plus one if it says
 * that the mark does not hold.
 */
export class Statements {
  /** By mark. */
  readonly literals: Literal[];
  /** The marks below this number are all but the notes. */
  readonly notesFrom: number;
  private readonly bands: Band[];
  /** By literal: 1 more than its statement. */
  private byLiteral: Int32Array | undefined;
  private readonly formula: Formula;
  private readonly board: Board;
  private readonly remarks: readonly Remark[];

  constructor(formula: Formula, remarks: readonly Remark[] = [], turned?: Marks) {
    this.formula = formula;
    this.board = turned?.board ?? formula.board;
    this.remarks = remarks;
    this.bands = turned?.bands ?? [];
    this.literals = turned?.literals ?? [];
    if (!turned) this.addMarks();
    this.notesFrom = this.literals.length - remarks.length;
  }

  /** The same literals as marks of the board that this one is turned into. */
  turned(turn: Turn, board: Board): Statements {
    const literals = [...this.literals];
    for (const { layer, value, first, otherwise } of this.bands) {
      const image = turnedValue(layer, value, turn);
      const band = this.bands.find((other) => other.layer === layer && other.value === image);
      turnedPlaces(layer.places, turn, this.board).forEach((index, from) => {
        literals[(band?.first ?? first) + index] = this.literals[first + from] ^ Number(image === otherwise);
      });
    }
    // A remark's words are worked out only when they are asked for.
    const remarks = this.remarks.map((remark) =>
      Object.create(remark, { cell: { value: turn.cell(remark.cell, this.board) } }),
    );
    return new Statements(this.formula, remarks, { board, bands: this.bands, literals });
  }

  /** Undefined for a literal that nobody would write down. */
  statementOf(literal: Literal): number | undefined {
    if (!this.byLiteral) {
      this.byLiteral = zeros(Int32Array, 2 * this.formula.solver.trail.variables);
      // Where two marks are one literal, the answer's own comes first.
      for (let mark = this.literals.length - 1; mark >= 0; mark--) {
        if (this.literals[mark] <= FALSE) continue;
        this.byLiteral[this.literals[mark]] = 2 * mark + 1;
        this.byLiteral[this.literals[mark] ^ 1] = 2 * mark + 2;
      }
    }
    return this.byLiteral[literal] > 0 ? this.byLiteral[literal] - 1 : undefined;
  }

  cellOfLiteral(literal: Literal): number | undefined {
    const statement = this.statementOf(literal);
    return statement === undefined ? undefined : this.cellOf(statement >> 1);
  }

  /** A number that literals share if they say the same of different places. */
  kindOfLiteral(literal: Literal): number {
    const statement = this.statementOf(literal) ?? 0;
    return 2 * (this.bandOf(statement >> 1)?.first ?? this.notesFrom) + (statement & 1);
  }

  literalOf(statement: number): Literal {
    return (this.literals[statement >> 1] ?? FALSE) ^ (statement & 1);
  }

  /** The cell that a mark is in, or one beside it. */
  cellOf(mark: number): number {
    const band = this.bandOf(mark);
    return band ? band.layer.places.cellOf(mark - band.first, this.board) : this.remarks[mark - this.notesFrom].cell;
  }

  /** Whether a mark holds in an answer. A note is always open. */
  factIn(answer: Answer, mark: number): Fact {
    const band = this.bandOf(mark);
    const value = band?.layer.valueIn(answer, mark - band.first);
    return value === undefined ? undefined : value === band?.value;
  }

  /** Undefined for a note. In a layer of two values, a statement always says which one holds. */
  read(statement: number): Statement | undefined {
    const band = this.bandOf(statement >> 1);
    if (!band) return undefined;
    const { layer, value, otherwise } = band;
    const index = (statement >> 1) - band.first;
    const holds = (statement & 1) === 0;
    return holds || otherwise === undefined
      ? { layer, index, value, holds }
      : { layer, index, value: otherwise, holds: true };
  }

  /** Whether a mark only follows from the answer, as a loop's visit to a cell does. */
  follows(mark: number): boolean {
    return this.bandOf(mark)?.follows === true;
  }

  /** Whether a statement is too slight to be told, unless a what-if or a clue is about it. */
  isQuiet(statement: number): boolean {
    const band = this.bandOf(statement >> 1);
    const isDenial = (statement & 1) === 1;
    if (band) return band.follows || (band.otherwise === undefined && isDenial);
    const { quiet } = this.remarks[(statement >> 1) - this.notesFrom];
    return quiet === 'always' || (quiet === 'if-false' && isDenial);
  }

  /** The literals of the marks that a statement is told in place of. */
  standsFor(statement: number): readonly Literal[] {
    return (statement & 1 ? undefined : this.remarks[(statement >> 1) - this.notesFrom]?.standsFor) ?? [];
  }

  /** Whether a statement leaves the answer as it was. */
  isSlight(statement: number): boolean {
    return statement >> 1 >= this.notesFrom || this.isQuiet(statement);
  }

  /** Nobody tries every number in every cell: only one of the last few, or one that may spread from a neighbour. */
  isWorthTrying(statement: number): boolean {
    const { literals, board } = this;
    const mark = statement >> 1;
    const band = statement & 1 ? undefined : this.bandOf(mark);
    if (!band || band.siblings.length <= FEW_VALUES) return true;
    const { value } = this.formula.solver.trail;
    const index = mark - band.first;
    for (let side = 4 * index; band.spreads && side < 4 * index + 4; side++) {
      if (board.sides[side] >= 0 && value[literals[band.first + board.sides[side]]] > 0) return true;
    }
    let left = 0;
    for (const first of band.siblings) if (value[literals[first + index]] === 0) left++;
    return left <= FEW_VALUES;
  }

  /** A number that all the marks of one side share, or undefined for a mark that is on no side. */
  sideOf(mark: number): number | undefined {
    const band = this.bandOf(mark);
    return band?.layer.places.site === 'side' ? band.siblings[0] + mark - band.first : undefined;
  }

  asData(statement: number): StatementData {
    const mark = statement >> 1;
    const band = this.bandOf(mark);
    const holds = (statement & 1) === 0;
    if (!band) return { kind: 'note', at: this.board.point(this.cellOf(mark)), holds };
    const { layer, value } = band;
    const [at, to] = this.endsOf(layer, mark - band.first);
    return {
      kind: layer.kind,
      at,
      ...(to && { to }),
      ...(typeof value === 'number' && { number: value }),
      ...(typeof value === 'string' && { symbol: value }),
      holds,
    };
  }

  /** The cells that a mark is in or between. */
  cellsOf(statement: number): number[] {
    const band = this.bandOf(statement >> 1);
    if (band?.layer.places.site !== 'side') return [this.cellOf(statement >> 1)];
    return cellsAt(band.layer.places.at((statement >> 1) - band.first, this.board), this.board);
  }

  /** A statement as its subject, and what is said of it: `r1c2`, `is shaded`. */
  inWords(statement: number, opensSentence = false): [subject: string, predicate: Predicate] {
    const { board } = this;
    const mark = statement >> 1;
    const band = this.bandOf(mark);
    const holds = (statement & 1) === 0;
    if (!band) {
      const { cell, yes, no } = this.remarks[mark - this.notesFrom];
      return [formatPoint(board.point(cell)), holds ? yes : no];
    }
    const { places } = band.layer;
    const index = mark - band.first;
    const predicate = band.layer.say(band.value, holds);
    if (places.points === 'cells') return [this.endsOf(band.layer, index).map(formatPoint).join('-'), predicate];
    const place = places.at(index, board);
    const name = namePlace(place, board);
    // A cell's name, such as r3c4, keeps its small letter.
    return [opensSentence && siteOf(place, board) !== 'cell' ? capitalised(name) : name, predicate];
  }

  /** The cell or corner that a place is, or the two that its span joins. */
  private endsOf({ places, span }: Facts, index: number): readonly Point[] {
    const steps = span?.(index, this.board) ?? [];
    if (steps.length === 0) return places.ends(index, this.board);
    return [places.ends(steps[0], this.board)[0], places.ends(steps[steps.length - 1], this.board)[1]];
  }

  private addMarks(): void {
    const { formula } = this;
    for (const [layer, unknowns] of formula.unknowns) {
      this.addBands(layer, unknowns, false, layer.spreads === true);
      if (layer.follows)
        this.addBands(layer.follows, layer.follows.encode(formula.builder, this.board, 0), true, false);
    }
    for (const { literal } of this.remarks) this.literals.push(literal);
  }

  private addBands(layer: Facts, { choices, otherwise }: Unknowns, follows: boolean, spreads: boolean): void {
    const siblings: number[] = [];
    for (const { value, literals } of choices) {
      siblings.push(this.literals.length);
      this.bands.push({ layer, value, first: this.literals.length, otherwise, follows, spreads, siblings });
      for (let index = 0; index < literals.length; index++) this.literals.push(literals[index]);
    }
  }

  private bandOf(mark: number): Band | undefined {
    if (mark >= this.notesFrom) return undefined;
    let index = this.bands.length - 1;
    while (this.bands[index].first > mark) index--;
    return this.bands[index];
  }
}

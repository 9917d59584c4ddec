// The length of a what-if depends on the order of the cells. So a puzzle is always reasoned out the same way up, however
// it is set, and its grade does not change when it is turned or mirrored.
import { TURNS } from '../../base/turn.ts';
import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Source } from '../core/provenance.ts';
import type { Slots } from '../core/slots.ts';
import { type TurnedTexts, Turning } from '../core/turning.ts';
import type { Statements } from '../solve/statements.ts';

/** A generator asks about many clues on one sheet. */
const TURNINGS = new WeakMap<Slots, Turning[]>();

function turningsOf(sheet: ClueSheet): Turning[] {
  const turnings = TURNINGS.get(sheet.slots) ?? TURNS.map((turn) => new Turning(sheet, turn));
  TURNINGS.set(sheet.slots, turnings);
  return turnings;
}

const spelt = ({ blocks }: Turning): string =>
  JSON.stringify({ ...blocks, walls: blocks.walls?.flat().map((text) => text === '-' || text === '|') });

/** Alphabetical order, with an empty place last. */
function compare(one: readonly string[] = [], other: readonly string[] = []): number {
  const index = one.findIndex((text, place) => text !== other[place]);
  if (index < 0) return 0;
  return other[index] === EMPTY || (one[index] !== EMPTY && one[index] < other[index]) ? -1 : 1;
}

type Turned = [Turning, TurnedTexts];

function comesBefore([turning, { texts }]: Turned, [otherTurning, other]: Turned): boolean {
  const order =
    turning.sheet.rows - otherTurning.sheet.rows ||
    compare(texts.clues, other.texts.clues) ||
    compare(texts.regions, other.texts.regions);
  return order === 0 ? spelt(turning) < spelt(otherTurning) : order < 0;
}

/** The turn that spells the puzzle first in the alphabet. A setter's own rule may tell up from down, so it has none. */
function firstTurn(sheet: ClueSheet, board: Board): Turned | undefined {
  const { ruleSet, texts } = sheet;
  if (!ruleSet.isFromCatalogue || ruleSet.rules.some((rule) => rule.tellsDirections?.(board))) return undefined;
  let first: Turned | undefined;
  for (const turning of turningsOf(sheet)) {
    const turned = turning.textsOf(texts);
    if (turned && (!first || comesBefore([turning, turned], first))) first = [turning, turned];
  }
  return first;
}

export class Upright {
  /** The board to reason on, and its solution. */
  readonly board: Board;
  readonly solution: Answer | undefined;
  private readonly sources = new Map<Source, Source>();

  constructor(sheet: ClueSheet, solution: Answer | undefined) {
    const set = sheet.board();
    const [turning, turned] = firstTurn(sheet, set) ?? [];
    this.board = set;
    this.solution = solution;
    if (!turning || !turned) return;
    this.board = turning.sheet.board(turned.texts);
    this.board.view = { board: set, turn: turning.turn.inverse, slots: turned.origins };
    this.solution = solution && turning.answer(solution, set, this.board);
  }

  /** The same literals, at the places that they have in the puzzle as it is set. */
  shownStatements(statements: Statements): Statements {
    const { view } = this.board;
    return view ? statements.turned(view.turn, view.board) : statements;
  }

  shownSlot(slot: number): number {
    return this.board.view?.slots[slot] ?? slot;
  }

  shownSource(source: Source): Source {
    const { board, sources } = this;
    if (!board.view) return source;
    const { clues, region, line } = source;
    const inOrder = (cells: readonly number[]): number[] => board.shownCells(cells).sort((one, other) => one - other);
    const shown = sources.get(source) ?? {
      ...source,
      ...(clues && { clues: clues.map((slot) => this.shownSlot(slot)) }),
      ...(region && { region: inOrder(region) }),
      ...(line && { line: inOrder(line) }),
    };
    sources.set(source, shown);
    return shown;
  }
}

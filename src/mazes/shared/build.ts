import { BoardError } from '../../base/errors.ts';
import { quote } from '../../base/words.ts';
import type { ValueKey } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, readClue } from '../../core/token.ts';
import type { Figure } from '../../picture/picture.ts';
import type { BoardKind, Laid } from './board/boards.ts';
import type { Layout } from './board/layout.ts';
import { type Kind, Maze, type Overlay } from './board/maze.ts';
import { findCell, noSuchCell, wordsOfRoute } from './stops.ts';

const ENDS = { start: 'S', finish: 'F' } as const;
type End = keyof typeof ENDS;

export interface MazePlan<Clue> {
  readonly board: BoardKind<Clue>;
  readonly keys: Readonly<Record<string, ValueKey>>;
  /** An `S` is one of the board's own tokens, and still marks the start if no key does. */
  readonly startIsSymbol?: boolean;
  readonly overlays?: readonly Overlay[];
}

export function kindOf<Clue>(text: string, board: BoardKind<Clue>): Kind<Clue> {
  const symbol = board.symbols.find(({ looks }) => looks === text);
  const token = symbol ?? board.tokens.find((candidate) => readClue(candidate, text) !== undefined);
  const clue = token && readClue(token, text);
  const isSolid = token?.solid === true;
  const isBare = text === EMPTY || text === board.blank || (text.length === 1 && board.ends.includes(text));
  const plain: Figure = isSolid ? { shape: 'block', tone: 'black' } : { shape: 'text', text };
  const figures = isBare ? [] : (token?.draw?.(clue) ?? [plain]);
  return { text, clue: symbol ? undefined : (clue as Clue | undefined), isSolid, figures };
}

/** The cells of a board, sorted into kinds by their text. */
class Cells<Clue> {
  readonly kinds: Kind<Clue>[] = [];
  readonly kindOf: Int32Array;
  private readonly byText = new Map<string, number>();
  private readonly board: BoardKind<Clue>;

  constructor({ layout, texts }: Laid, board: BoardKind<Clue>) {
    this.board = board;
    this.kindOf = new Int32Array(layout.size);
    let cell = 0;
    for (const row of texts) for (const text of row) this.write(cell++, text);
  }

  write(cell: number, text: string): void {
    let index = this.byText.get(text);
    if (index === undefined) {
      index = this.kinds.push(kindOf(text, this.board)) - 1;
      this.byText.set(text, index);
    }
    this.kindOf[cell] = index;
  }

  kind(cell: number): Kind<Clue> {
    return this.kinds[this.kindOf[cell]];
  }

  /** The next cell with this text, from a cell on. */
  find(text: string, from = 0): number | undefined {
    const cell = this.kindOf.indexOf(this.byText.get(text) ?? -1, from);
    return cell < 0 ? undefined : cell;
  }
}

function cellsOfKey(puzzle: Puzzle, key: string, layout: Layout): number[] {
  return Array.from(wordsOfRoute(layout, puzzle.keys[key] ?? ''), ([word]) => {
    const cell = findCell(layout, word);
    if (cell === undefined) throw new BoardError(`${key}: ${noSuchCell(layout, word)}`, key);
    return cell;
  });
}

function findEnd<Clue>(end: End, puzzle: Puzzle, plan: MazePlan<Clue>, laid: Laid, cells: Cells<Clue>): number {
  const letter = ENDS[end];
  const [keyed, more] = cellsOfKey(puzzle, end, laid.layout);
  if (more !== undefined) throw new BoardError(`${end}: should name one place`, end);
  const isMarked = plan.board.ends.includes(letter) || (plan.startIsSymbol && end === 'start' && keyed === undefined);
  const marked = isMarked ? cells.find(letter) : undefined;
  const second = marked === undefined ? undefined : cells.find(letter, marked + 1);
  if (second !== undefined)
    throw new BoardError(`this is a second ${letter}; a maze has one ${end}`, ...laid.locate(second));
  if (keyed === undefined) {
    if (marked !== undefined) return marked;
    const example = laid.layout.rows > 0 ? 'r1c1' : 'NAME';
    const advice = `${plan.board.ends.includes(letter) ? `mark it with ${letter}, or ` : ''}add a line "${end}: ${example}"`;
    throw new BoardError(`this maze has no ${end}; ${advice}`, laid.locate(0)[0]);
  }
  // A node may be named S for reasons of its own, and a goal is there to move an end.
  const mayDiffer = laid.layout.rows === 0 || puzzle.changed?.includes(end);
  if (marked !== undefined && marked !== keyed && !mayDiffer)
    throw new BoardError(`this ${letter} is not where ${end}: says; a maze has one ${end}`, ...laid.locate(marked));
  const { isSolid, text } = cells.kind(keyed);
  if (isSolid && text !== EMPTY) throw new BoardError(`the ${end} cannot be on ${quote(text)}`, end);
  return keyed;
}

/** Lays out a puzzle's board, and finds its ends. Throws a `BoardError` if they make no maze. */
export function buildMaze<Clue, Keys>(
  puzzle: Puzzle,
  plan: MazePlan<Clue>,
  warn: (message: string) => void,
): Maze<Clue, Keys> {
  const { board } = plan;
  const keys: Record<string, unknown> = {};
  for (const [name, key] of Object.entries(plan.keys)) {
    keys[name] = Object.hasOwn(puzzle.keys, name) ? key.read(puzzle.keys[name], puzzle) : key.fallback;
  }
  const laid = board.lay(puzzle.blocks, keys, warn);
  const cells = new Cells(laid, board);
  const first = findEnd('start', puzzle, plan, laid, cells);
  const last = board.hasFinish ? findEnd('finish', puzzle, plan, laid, cells) : undefined;
  const [start, finish] = last !== undefined && puzzle.keys.reverse === 'yes' ? [last, first] : [first, last];
  // Rules see S and F where this goal has its ends, wherever the file has them.
  for (const letter of board.ends) {
    const cell = cells.find(letter);
    if (cell !== undefined) cells.write(cell, board.blank);
  }
  for (const [cell, letter] of [
    [finish, 'F'],
    [start, 'S'],
  ] as const) {
    if (cell !== undefined && board.ends.includes(letter) && cells.kind(cell).text === board.blank)
      cells.write(cell, letter);
  }
  cellsOfKey(puzzle, 'locked', laid.layout);
  if (!/^\d*$/.test(puzzle.keys.intended ?? '')) cellsOfKey(puzzle, 'intended', laid.layout);
  return new Maze({
    layout: laid.layout,
    kinds: cells.kinds,
    kindOf: cells.kindOf,
    start,
    finish,
    keys: keys as Keys,
    overlays: plan.overlays,
    written: plan.overlays && puzzle,
  });
}

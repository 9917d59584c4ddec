// The pieces that move beside the walker, as they are drawn and told.
import { UNLIMITED } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { ORTHOGONAL } from '../../base/heading.ts';
import { quote } from '../../base/words.ts';
import type { SpeltLine } from '../../core/abilities.ts';
import { capitalised } from '../../core/says.ts';
import type { Solution } from '../../core/solution.ts';
import type { Token } from '../../core/token.ts';
import type { Mark } from '../../picture/picture.ts';
import type { BoardKind } from '../shared/board/boards.ts';
import type { Maze } from '../shared/board/maze.ts';
import { replay } from './replay.ts';
import type { State, WalkRule } from './rule.ts';

const SIDEWAYS_FIRST = [1, 3, 0, 2].map((direction) => ORTHOGONAL[direction]);

interface PieceField {
  readonly name: string;
  readonly token: string;
}

export const pieceFields = ({ fields }: WalkRule): PieceField[] =>
  Object.entries(fields).flatMap(([name, { token }]) => (token === undefined ? [] : { name, token }));

const cellsOf = (state: State, { name }: PieceField): number[] => [state[name] as number | number[]].flat();

export const namesOfPieces = (state: State, field: PieceField, maze: Maze): string[] =>
  cellsOf(state, field).map((cell) => maze.name(cell));

/** The board with a look for each piece that has none of its own. Throws a `RuleError` if it cannot have these pieces. */
export function withPieces(board: BoardKind, rule: WalkRule): BoardKind {
  const fields = pieceFields(rule);
  for (const { name, token } of fields) {
    const field = `the field "${name}" of ${rule.name}`;
    if (!board.symbols.some(({ looks }) => looks === token))
      throw new RuleError(`${field} begins on the token ${quote(token)}, which its board should list with a meaning`);
    if (rule.fields[name].isOnePiece && board.counts?.get(token) !== 1)
      throw new RuleError(
        `${field} is one piece, so give its token a count, as in ${token}: { means: '...', count: 1 }`,
      );
  }
  const drawn = (symbol: Token): Token =>
    symbol.draw || !fields.some(({ token }) => token === symbol.looks)
      ? symbol
      : { ...symbol, draw: () => [{ shape: 'piece', text: symbol.looks }] };
  return { ...board, symbols: board.symbols.map(drawn) };
}

/** Each piece where it is in this state. */
export function pieceMarks(rule: WalkRule, maze: Maze, state: State): Mark[] {
  return pieceFields(rule).flatMap((field) => {
    const { figures = [] } = maze.kinds.find(({ text }) => text === field.token) ?? {};
    return cellsOf(state, field).flatMap((cell) =>
      figures.map((figure) => ({ ...figure, at: maze.layout.place(cell) })),
    );
  });
}

/** The states along a solution, or along the legal part of a wrong answer. Empty for a type without pieces. */
export function trailOf(rule: WalkRule, maze: Maze, { route, via, labels }: Solution): State[] {
  if (!route?.length || pieceFields(rule).length === 0) return [];
  const cells = (stops: typeof route): number[] => stops.map((stop) => maze.layout.find(stop) ?? 0);
  const claim = { route: cells(route), via: via?.map(cells), labels, hasEveryCell: rule.listsEveryCell };
  return replay(rule, maze, claim, UNLIMITED).trail;
}

interface PieceMove {
  /** That of the walker's move. */
  readonly number: number;
  readonly from: number;
  readonly to: number;
}

/** Of pieces that are alike, one that has left a cell is taken to be the one that has come to another. */
function movesOf(trail: readonly State[], field: PieceField): PieceMove[] {
  return trail.slice(1).flatMap((state, index) => {
    const [before, after] = [cellsOf(trail[index], field), cellsOf(state, field)];
    const left = before.filter((cell) => !after.includes(cell));
    const entered = after.filter((cell) => !before.includes(cell));
    return entered.map((to, rank) => ({ number: index + 1, from: left[rank] ?? to, to }));
  });
}

/**
 * The cell that a piece leaves, and those that it is drawn to pass. A rule does not tell them, so they are a direct way
 * between the walls, if there is one.
 */
function wayOf({ from, to }: PieceMove, maze: Maze): number[] {
  if (maze.rows === 0) return [from];
  const gap = (cell: number): number =>
    Math.abs(maze.row(cell) - maze.row(to)) + Math.abs(maze.column(cell) - maze.column(to));
  const way = [from];
  for (let cell = from; gap(cell) > 1; way.push(cell)) {
    const nearer = SIDEWAYS_FIRST.map((heading) => maze.step(cell, heading)).find(
      (next) =>
        next !== undefined &&
        !maze.isSolid(next) &&
        gap(next) < gap(cell) &&
        (gap(next) > 1 || maze.headingTo(next, to)),
    );
    if (nearer === undefined) return [from];
    cell = nearer;
  }
  return way;
}

/** Where each piece goes on which move, and where it is at the end. */
export function trailMarks(rule: WalkRule, maze: Maze, trail: readonly State[]): Mark[] {
  const { layout } = maze;
  return (trail.length > 1 ? pieceFields(rule) : []).flatMap((field) => {
    const [first, last] = [cellsOf(trail[0], field), cellsOf(trail[trail.length - 1], field)];
    const moves = movesOf(trail, field).map((move): Mark => {
      const from = wayOf(move, maze).map((cell) => layout.place(cell));
      return { shape: 'piece-move', number: move.number, from, at: layout.place(move.to) };
    });
    const ends = last
      .filter((cell) => !first.includes(cell))
      .map((cell): Mark => ({ shape: 'piece', text: field.token, isOutline: true, at: layout.place(cell) }));
    return [...moves, ...ends];
  });
}

/** A line for each field, such as `Minotaur: to r1c3 on move 1, r1c1 on move 4`. */
export function spellTrail(rule: WalkRule, maze: Maze, trail: readonly State[]): SpeltLine[] {
  return (trail.length > 1 ? pieceFields(rule) : []).flatMap((field): SpeltLine[] => {
    const moves = movesOf(trail, field).map(({ number, to }) => `${maze.name(to)} on move ${number}`);
    return moves.length > 0 ? [[capitalised(field.name), `to ${moves.join(', ')}`]] : [];
  });
}

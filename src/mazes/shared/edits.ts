import { formatPoint, formatStop } from '../../base/grid.ts';
import type { Change, Edit } from '../../core/making.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, spell } from '../../core/token.ts';
import { edgeFor, isColour, isCounted, tokensFor } from './alphabet.ts';
import type { BoardKind } from './board/boards.ts';
import type { Maze } from './board/maze.ts';
import { innerSides, namesBeside, takesWalls, wallAt } from './board/walls.ts';
import { mazeOf, mazeTypeOf } from './define.ts';
import { findCell, wordsOfRoute } from './stops.ts';

type Rows = Puzzle['blocks'][string];
type IsLocked = (...names: string[]) => boolean;

/** New edges are tried between every two nodes that are near enough, up to this many nodes. */
const MOST_NODES_TO_JOIN = 200;

function* cellEdits(
  block: string,
  rows: Rows,
  values: readonly string[],
  pitch: number,
  isLocked: IsLocked,
): Iterable<Edit> {
  if (values.length < 2) return;
  const known = new Set(values);
  for (let row = 0; row < rows.length; row += pitch) {
    for (let column = 0; column < rows[row].length; column += pitch) {
      const name = formatPoint([row / pitch, column / pitch]);
      if (known.has(rows[row][column]) && !isLocked(name)) yield { block, row, column, values, name };
    }
  }
}

function* edgeEdits(rows: Rows, board: BoardKind, isLocked: IsLocked): Iterable<Edit> {
  const key = board.keys.lattice;
  const present = new Set<string>();
  for (const [row, texts] of rows.entries())
    for (let column = 1 - (row % 2); column < texts.length; column += 2) present.add(texts[column]);
  const tokens = key.layout === 'lattice' ? key.edges : [];
  const kinds = [EMPTY, ...[...present].filter(isColour), ...['-', '>', '<'].filter((text) => spell(tokens, text))];
  for (const [row, texts] of rows.entries()) {
    const values = kinds.map((text) => edgeFor(text, row % 2 === 1));
    for (let column = 1 - (row % 2); column < texts.length; column += 2) {
      const ends = [formatPoint([row >> 1, column >> 1]), formatPoint([(row + 1) >> 1, (column + 1) >> 1])];
      if (!isLocked(...ends)) yield { block: 'lattice', row, column, values, name: ends.join('-') };
    }
  }
}

/** An edge may be turned, recoloured or taken out, and a new one is no longer than the longest. */
function* namedEdgeEdits(edges: Rows, { layout }: Maze, isLocked: IsLocked): Iterable<Edit> {
  const colours = [...new Set(edges.flatMap((words) => words[3] ?? []))];
  for (const [row, [from, , to, colour]] of edges.entries()) {
    if (isLocked(from, to)) continue;
    const name = `${from}-${to}`;
    yield { block: 'edges', row, column: 1, values: ['', '-', '>', '<'], name };
    if (colour) yield { block: 'edges', row, column: 3, values: colours, name };
  }
  if (layout.size > MOST_NODES_TO_JOIN) return;
  const apart = (one: string, other: string): number => {
    const [first, second] = [one, other].map((name) => layout.place(layout.find(name) ?? 0));
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2;
  };
  const longest = edges.reduce((most, [from, , to]) => Math.max(most, apart(from, to)), 0);
  const names = Array.from({ length: layout.size }, (_, cell) => formatStop(layout.stop(cell)));
  const pairs = names.flatMap((from, index) =>
    names
      .slice(index + 1)
      .flatMap((to) => (apart(from, to) <= 1.01 * longest && !isLocked(from, to) ? [[from, to]] : [])),
  );
  const values = pairs.flatMap(([from, to]) =>
    ['-', '>', '<'].flatMap((joint) =>
      (colours.length > 0 ? colours : ['']).map((colour) => `${from} ${joint} ${to} ${colour}`.trim()),
    ),
  );
  yield { block: 'edges', row: edges.length, column: 0, values, name: 'edges' };
}

/** A listed place, such as a star's, may move to any cell but the ends. A block keeps to the tokens that it has. */
function* overlayEdits({ keys, blocks }: Puzzle, maze: Maze, isLocked: IsLocked): Iterable<Edit> {
  for (const { kind, name: block } of maze.overlays) {
    if (kind === 'block') {
      yield* cellEdits(block, blocks[block], [...new Set(blocks[block].flat())], 1, isLocked);
      continue;
    }
    const open = maze.cells().filter((cell) => !maze.isSolid(cell) && cell !== maze.start && !maze.isFinish(cell));
    const values = open.map((cell) => formatStop(maze.stop(cell))).filter((name) => !isLocked(name));
    for (const [column, name] of keys[block].split(' ').entries())
      if (!isLocked(name)) yield { block, row: 0, column, values, name: block };
  }
}

/** Thin walls come and go only in a maze that has their block, or whose type is made with them. */
function* wallEdits(puzzle: Puzzle, isLocked: IsLocked): Iterable<Edit> {
  const { board } = mazeTypeOf(puzzle).plan;
  const { walls } = puzzle.blocks;
  if (!takesWalls(board) || !(walls || board.walls)) return;
  for (const side of innerSides(puzzle)) {
    const cells = namesBeside(side);
    const values = walls ? [wallAt(side), EMPTY] : [wallAt(side)];
    if (!isLocked(...cells)) yield { block: 'walls', row: side[0], column: side[1], values, name: cells.join('-') };
  }
}

function locksOf({ keys }: Puzzle, { layout }: Maze): IsLocked {
  const locked = new Set(Array.from(wordsOfRoute(layout, keys.locked ?? ''), ([word]) => findCell(layout, word)));
  return (...names) => locked.size > 0 && names.some((name) => locked.has(findCell(layout, name) ?? -1));
}

/** A token with a count changes places with what stands in another open cell of the grid, other than an end. */
export function* movesOf(puzzle: Puzzle): Iterable<Change[]> {
  const { board } = mazeTypeOf(puzzle).plan;
  const { grid } = puzzle.blocks;
  if (!grid || !board.counts?.size) return;
  const maze = mazeOf(puzzle);
  const isLocked = locksOf(puzzle, maze);
  const cells = maze
    .cells()
    .filter((cell) => cell !== maze.start && !maze.isFinish(cell) && !isLocked(maze.name(cell)));
  const tokenAt = (cell: number): string => grid[maze.row(cell)][maze.column(cell)];
  const taking = (cell: number, source: number): Change => ({
    block: 'grid',
    row: maze.row(cell),
    column: maze.column(cell),
    name: maze.name(cell),
    from: tokenAt(cell),
    to: tokenAt(source),
  });
  const free = cells.filter((cell) => !maze.isSolid(cell) && !isCounted(board, tokenAt(cell)));
  for (const held of cells.filter((cell) => board.counts?.has(tokenAt(cell))))
    for (const other of free) yield [taking(held, other), taking(other, held)];
}

/** All but the ends and the tokens with a count. A locked cell keeps its token and its walls, and a locked node its edges. */
export function* editsOf(puzzle: Puzzle): Iterable<Edit> {
  const maze = mazeOf(puzzle);
  const isLocked = locksOf(puzzle, maze);
  yield* boardEdits(puzzle, maze, isLocked);
  yield* wallEdits(puzzle, isLocked);
  yield* overlayEdits(puzzle, maze, isLocked);
}

function* boardEdits(puzzle: Puzzle, maze: Maze, isLocked: IsLocked): Iterable<Edit> {
  const { plan, alphabet } = mazeTypeOf(puzzle);
  const { board } = plan;
  const { grid, lattice, edges } = puzzle.blocks;
  if (edges) return yield* namedEdgeEdits(edges, maze, isLocked);
  const present = maze.kinds
    .map(({ text }) => text)
    .filter((text) => text !== EMPTY || (grid ?? []).some((row) => row.includes(text)));
  const values = tokensFor(board, puzzle, present, alphabet);
  if (grid) return yield* cellEdits('grid', grid, values, 1, isLocked);
  const key = board.keys.lattice;
  const nodes = key.layout === 'lattice' && key.spans === 'nodes' ? values.filter((text) => text !== EMPTY) : [];
  yield* edgeEdits(lattice, board, isLocked);
  yield* cellEdits('lattice', lattice, nodes, 2, isLocked);
}

// The blocks as the direct check sees them: as text, with the start's cell marked.
import { ARROWS, type Size } from '../../../base/grid.ts';
import { readWays, writeWays } from '../arrows.ts';
import { type BlockMaze, cellsOfPlace, cornerOf, tokensOf } from './board.ts';

export const START_SIGN = 'S';

/** A block as it lies after a turn, in degrees clockwise. */
export interface Tile {
  readonly turn: number;
  readonly tokens: readonly string[];
}

const turnedTokens = new Map<string, string>();

function turnToken(token: string): string {
  let turned = turnedTokens.get(token);
  if (turned === undefined) {
    turned = token.replace(/[\^>v<]+/, (arrows) => {
      const moved = Array.from(arrows, (arrow) => ARROWS[(ARROWS.indexOf(arrow) + 1) % 4]);
      return writeWays(readWays(moved.join('')) ?? 0);
    });
    turnedTokens.set(token, turned);
  }
  return turned;
}

function quarterTurn(tokens: readonly string[], { rows, columns }: Size): string[] {
  const turned: string[] = [];
  for (let column = 0; column < columns; column++) {
    for (let row = rows - 1; row >= 0; row--) turned.push(turnToken(tokens[row * columns + column]));
  }
  return turned;
}

export const markStart = (tokens: readonly string[], start: number): string[] =>
  tokens.with(start, START_SIGN + tokens[start]);

export const isHeld = (maze: BlockMaze, corner: number): boolean =>
  maze.keys.fixed === 'ends' && [maze.start, ...maze.finishes].some((end) => cornerOf(maze, end) === corner);

/** Gives, for the corner of a block in the puzzle, the ways in which that block may lie. */
export function tilesOf(maze: BlockMaze): (corner: number) => Tile[] {
  const { block } = maze.keys;
  const all = markStart(tokensOf(maze), maze.start);
  return (corner) => {
    const tiles = [{ turn: 0, tokens: cellsOfPlace(maze, corner).map((cell) => all[cell]) }];
    if (isHeld(maze, corner)) return tiles;
    for (const size of [block, { rows: block.columns, columns: block.rows }, block]) {
      const { turn, tokens } = tiles[tiles.length - 1];
      tiles.push({ turn: turn + 90, tokens: quarterTurn(tokens, size) });
    }
    return tiles.filter(({ turn }) => block.rows === block.columns || turn % 180 === 0);
  };
}

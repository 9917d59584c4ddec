// Finds a finished grid for an answer that is only a route.
import { readWays } from '../arrows.ts';
import { Effort } from '../engine/effort.ts';
import { faultOfRoute, type RouteStep } from '../steps.ts';
import { judgingAllowance } from '../written-answer.ts';
import { type BlockMaze, cellsOfPlace, cornersOf, FINISH, startOf, tokensOf } from './board.ts';
import type { BlockAnswer } from './check.ts';
import { isHeld, START_SIGN, type Tile, tilesOf } from './tiles.ts';

/**
 * Gives each place a block of its own, by chains of blocks that make way for each other. Returns the block of each
 * place, as far as the first place that can have none.
 */
function assign(count: number, fits: (place: number, block: number) => boolean): number[] {
  const blockOf: number[] = [];
  const placeOf = new Map<number, number>();
  for (let first = 0; first < count; first++) {
    const wantedBy = new Map<number, number>();
    let spare: number | undefined;
    for (const places = [first]; spare === undefined && places.length > 0; ) {
      const place = places.pop() as number;
      // Its own block is the likeliest to be free.
      for (let tried = 0; tried < count && spare === undefined; tried++) {
        const block = (place + tried) % count;
        if (!fits(place, block) || wantedBy.has(block)) continue;
        wantedBy.set(block, place);
        const holder = placeOf.get(block);
        if (holder === undefined) spare = block;
        else places.push(holder);
      }
    }
    if (spare === undefined) break;
    while (spare !== undefined) {
      const place = wantedBy.get(spare) as number;
      placeOf.set(spare, place);
      [blockOf[place], spare] = [spare, blockOf[place] as number | undefined];
    }
  }
  return blockOf;
}

export function fitBlocks(maze: BlockMaze, route: readonly number[]): BlockAnswer {
  const tokens = tokensOf(maze);
  const start = startOf(maze, route);
  const end = route[route.length - 1];
  const isFinish = (cell: number): boolean => (maze.keys.fixed === 'none' ? cell === end : maze.isFinish(cell));
  const needed = new Uint8Array(maze.size);
  const note = ({ from, direction }: RouteStep): undefined => {
    needed[from] |= 1 << direction;
  };
  const stray = faultOfRoute<never>(maze, route, note, { start, isFinish });
  if (stray) return { tokens, route, fault: stray };
  const effort = new Effort(judgingAllowance());
  const corners = cornersOf(maze);
  const tiles = corners.map(tilesOf(maze));
  const places = corners.map((corner) => cellsOfPlace(maze, corner));
  const held = corners.map((corner) => isHeld(maze, corner));
  const suits = (token: string, cell: number): boolean =>
    token.startsWith(START_SIGN) === (cell === start) &&
    (token === FINISH || cell !== end) &&
    (needed[cell] & ~(readWays(token.replace(START_SIGN, '')) ?? 0)) === 0;
  const tileFor = (place: number, block: number): Tile | undefined => {
    effort.spend(16 * places[place].length);
    if (place !== block && (held[place] || held[block])) return undefined;
    return tiles[block].find((tile) => places[place].every((cell, index) => suits(tile.tokens[index], cell)));
  };
  const blocks = assign(corners.length, (place, block) => tileFor(place, block) !== undefined);
  if (blocks.length < corners.length) {
    const [rule, problem] = held[blocks.length]
      ? (['route', 'the arrows of this fixed block do not lead this way'] as const)
      : (['blocks', 'no block is left whose arrows lead this way'] as const);
    return { tokens, route, fault: { rule, cells: places[blocks.length], problem } };
  }
  blocks.forEach((block, place) => {
    for (const [index, token] of tileFor(place, block)?.tokens.entries() ?? [])
      tokens[places[place][index]] = token.replace(START_SIGN, '');
  });
  return { tokens, route };
}

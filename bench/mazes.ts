import {
  avoidWalls,
  check,
  defineWalkMaze,
  floor,
  grid,
  type Heading,
  type Maze,
  noReversing,
  ORTHOGONAL,
  optionalDirection,
  parse,
  turn,
  upTo,
  type WalkDefinition,
  wall,
} from 'mazewright';
import type { Case } from './cases.ts';
import { runBatch } from './command-line.ts';
import { bestOfStreaks, figure, printTable, seeded } from './measure.ts';
import { type PlainRule, searchPlainly } from './plain-search.ts';

const [NORTH, EAST, SOUTH, WEST] = ORTHOGONAL;
const SCALING_SIDES = [300, 500, 700, 1000];
const SCALING_RUNS = 3;

/** A square of tokens drawn from a bag, the same on every run, with the ends near opposite corners. */
function randomBoard(type: string, side: number, bag: string): string {
  const next = seeded(side);
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => {
      const token = bag[Math.floor(next() * bag.length)];
      const isNearEnd = Math.min(row + column, 2 * side - row - column - 2) < 8;
      if (row === column && (row === 1 || row === side - 2)) return row === 1 ? 'S' : 'F';
      return isNearEnd ? '.' : token;
    }).join(''),
  );
  return `type: ${type}\ngrid:\n${rows.join('\n')}\n`;
}

/** Times one rule, given to `defineWalkMaze` and to the plain search, on one board. */
function compare<State extends { cell: number }>(
  name: string,
  side: number,
  state: object,
  { key, ...rule }: PlainRule<State>,
): string[] {
  let board: Maze | undefined;
  const start = (maze: Maze): State => {
    board = maze;
    return rule.start(maze);
  };
  const definition = { name, says: name, board: grid({ '.': floor, '#': wall }), state, ...rule, start };
  const type = defineWalkMaze(
    definition as unknown as WalkDefinition<never, Record<never, never>, Record<never, never>>,
  );
  const puzzle = parse(randomBoard(name, side, '#.......'), { types: [type] });
  const found = check(puzzle);
  const plain = searchPlainly({ key, ...rule }, board as Maze);
  if (found.length !== plain.length || found.count !== Math.min(plain.count, 2))
    throw new Error(`the two disagree on ${name}`);
  const sides = [() => check(puzzle), () => searchPlainly({ key, ...rule }, board as Maze)];
  const [ours, theirs] = bestOfStreaks(sides);
  return [name, `${side}x${side}`, String(plain.states), figure(ours), figure(theirs), `${figure(theirs / ours)}x`];
}

type Facing = { cell: number; heading: Heading | undefined };

const noLeftTurn: PlainRule<Facing> = {
  start: ({ start }) => ({ cell: start, heading: undefined }),
  moves: ({ cell }, maze) => ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading), heading })),
  conditions: [
    avoidWalls,
    noReversing,
    { says: 'No left turn.', allows: (from: Facing, to: Facing) => turn(from.heading, to.heading) !== 'left' },
  ],
  key: ({ cell, heading }) => `${cell},${heading?.name}`,
};

const growingLeaps: PlainRule<{ cell: number; leap: number }> = {
  start: ({ start }) => ({ cell: start, leap: 0 }),
  moves: ({ cell, leap }, maze) =>
    ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading, leap + 1), leap: (leap + 1) % 5 })),
  conditions: [avoidWalls],
  key: ({ cell, leap }) => `${cell},${leap}`,
};

type Die = { cell: number; top: number; north: number; east: number };

const neverSix: PlainRule<Die> = {
  start: ({ start }) => ({ cell: start, top: 1, north: 2, east: 3 }),
  moves: ({ cell, top, north, east }, maze) => [
    { cell: maze.step(cell, NORTH), top: 7 - north, north: top, east },
    { cell: maze.step(cell, EAST), top: 7 - east, north, east: top },
    { cell: maze.step(cell, SOUTH), top: north, north: 7 - top, east },
    { cell: maze.step(cell, WEST), top: east, north, east: 7 - top },
  ],
  conditions: [avoidWalls, { says: 'No six on top.', allows: (_from: Die, to: Die) => to.top !== 6 }],
  key: ({ cell, top, north, east }) => `${cell},${top},${north},${east}`,
};

export function compareWithPlainSearch(): void {
  const rows: string[][] = [];
  for (const side of [200, 600]) rows.push(compare('no-left-turn', side, { heading: optionalDirection }, noLeftTurn));
  for (const side of [200, 600]) rows.push(compare('growing-leaps', side, { leap: upTo(4) }, growingLeaps));
  for (const side of [120, 360])
    rows.push(compare('never-six', side, { top: upTo(6), north: upTo(6), east: upTo(6) }, neverSix));
  printTable(['rule', 'board', 'states', 'ours, ms', 'plain, ms', 'ratio'], rows);
}

/** A fresh process for each board, so that its peak memory is its own. That of a 10x10 is taken off. */
export function measureGrowth(): void {
  const best = (text: string): { ms: number; kibibytes: number } => {
    const runs = Array.from({ length: SCALING_RUNS }, () => runBatch([text]));
    return {
      ms: Math.min(...runs.map(({ results }) => results[0].ms)),
      kibibytes: Math.min(...runs.map(({ peak }) => peak)),
    };
  };
  const idle = best(randomBoard('lar', 10, '.')).kibibytes;
  const rows = SCALING_SIDES.map((side) => {
    const text = randomBoard('lar', side, 'LAR....');
    const states = Number(check(parse(text), { explain: true }).analysis?.states);
    const { ms, kibibytes } = best(text);
    const bytes = 1024 * (kibibytes - idle);
    return [
      `${side}x${side}`,
      String(states),
      ...[ms, (1e6 * ms) / states, bytes / 2 ** 20, bytes / states].map(figure),
    ];
  });
  printTable(['lar', 'states', 'ms', 'ns a state', 'MiB', 'bytes a state'], rows);
}

export function timeLargeMazes(cases: readonly Case[]): void {
  const rows = cases.map(({ id, text, expect }) => {
    const [{ ms, count, length }] = runBatch([text]).results;
    const isRight = count === expect.count && (expect.length ?? length) === length;
    if (!isRight) process.exitCode = 1;
    return [id, figure(ms), isRight ? 'right' : 'WRONG'];
  });
  printTable(['maze', 'ms', 'answer'], rows);
}

import { DIRECTIONS, type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import { flattened } from '../../../base/lists.ts';
import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, numberToken, writeCount } from '../../../core/token.ts';
import { type Answer, checkCount, countTrue, type Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { indexOfStep } from '../../core/places.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { lines } from '../../layers/lines.ts';
import { isolationTechniques, oneEachWay } from './bridge-techniques.ts';
import { allJoined } from './joined.ts';
import { ISLAND_SHARE, plantBridges } from './plant-bridges.ts';

/** Two facts for each way out of an island: it has a first bridge, and a second. */
function bridgesAt({ lines }: Answer, cell: number): Fact[] {
  const facts: Fact[] = [];
  for (const direction of DIRECTIONS) {
    const count = lines.count(cell, direction);
    facts.push(lines.step(cell, direction), count === undefined ? undefined : count > 1);
  }
  return facts;
}

/** Setters seldom print a `?`, so it is no weaker form: no number counts as spare. */
const island = defineToken<Counted>({
  ...numberToken('an island with so many bridges', 1, 8),
  draw: (clue) => [{ shape: 'circle' }, { shape: 'text', text: writeCount(clue) }],
  scatter: { texts: ['?'], share: ISLAND_SHARE, isApart: true },
  ground: '?',
  offers: (cell, answer) => [String(countTrue(bridgesAt(answer, cell)) || '?')],
  silent: () => ({ count: undefined }),
});

const isIsland = (board: Board, cell: number): boolean => board.clueAt(island, cell) !== undefined;

/** The first island from a cell on, that cell included, unless the rim or a solid cell comes first. */
function islandFrom(board: Board, first: number, direction: Direction): number | undefined {
  for (
    let cell: number | undefined = first;
    cell !== undefined && !board.isSolid(cell);
    cell = board.step(cell, direction)
  ) {
    if (isIsland(board, cell)) return cell;
  }
  return undefined;
}

/** The steps of the bridge that a step would be part of. */
function bridgeOver(index: number, board: Board): number[] {
  const direction = index & 1 ? DOWN : RIGHT;
  const from = islandFrom(board, index >> 1, opposite(direction));
  const to = islandFrom(board, board.sides[4 * (index >> 1) + direction], direction);
  const steps: number[] = [];
  if (from === undefined || to === undefined) return steps;
  for (let cell = from; cell !== to; cell = board.sides[4 * cell + direction])
    steps.push(indexOfStep(board, cell, direction) as number);
  return steps;
}

const BRIDGES = lines({ most: 2, span: bridgeOver, paper: 'open' });

export const bridges = ruleKind('bridges', {}, () => ({
  says:
    'Join the islands by bridges, which run straight across or down and never cross. ' +
    'Two islands have at most two bridges between them.',
  uses: ['lines'],
  owns: BRIDGES,
  on: 'cells',
  tokens: [island],
  plant: plantBridges,
  constrain(model, board) {
    for (const cell of board.cells((place) => !isIsland(board, place)))
      model.clause([not(model.lines.step(cell, RIGHT)), not(model.lines.step(cell, DOWN))]);
  },
  check({ lines }, board, report) {
    for (const cell of board.cells((place) => !isIsland(board, place))) {
      const [up, right, down, left] = ([UP, RIGHT, DOWN, LEFT] as const).map((direction) =>
        lines.count(cell, direction),
      );
      const differ = (one?: number, other?: number): boolean =>
        one !== undefined && other !== undefined && one !== other;
      const runs = (way: Direction): Fact => lines.step(cell, way) || lines.step(cell, opposite(way));
      if (differ(up, down) || differ(left, right)) report([cell], 'a bridge ends or turns here');
      else if (runs(UP) && runs(LEFT)) report([cell], 'bridges cross here');
    }
  },
  checkBoard(board, report) {
    for (const {
      cell,
      clue: { count = 0 },
    } of board.clues(island)) {
      const ways = DIRECTIONS.filter((way) => {
        const next = board.step(cell, way);
        return next !== undefined && islandFrom(board, next, way) !== undefined;
      });
      if (count > 2 * ways.length)
        report([cell], `the clue is ${count}, but this island has room for ${plural(2 * ways.length, 'bridge')}`);
    }
  },
}));

export const bridgeCounts = ruleKind('bridge-counts', {}, () => ({
  says: "An island's number counts the bridges that end there.",
  uses: ['lines'],
  tokens: [island],
  techniques: [oneEachWay(island)],
  constrain(model) {
    const { lines } = model;
    model.eachClue(island, ({ cell, clue: { count } }) => {
      if (count === undefined) return;
      const ways = DIRECTIONS.filter((direction) => lines.step(cell, direction) !== model.never);
      const ends = flattened(ways.map((direction) => [lines.step(cell, direction), lines.count(cell, direction, 2)]));
      model.exactly(count, ends);
      // No way takes more than two, so at least half as many ways are used as there are bridges.
      const used = ways.map((direction) => lines.step(cell, direction));
      model.atLeast(Math.ceil(count / 2), used);
      const doubled = ways.map((direction) => lines.count(cell, direction, 2));
      model.atMost(Math.floor(count / 2), doubled);
    });
  },
  check(answer, board, report) {
    for (const { cell, clue } of board.clues(island)) checkCount(cell, clue.count, bridgesAt(answer, cell), report);
  },
}));

export const islandsJoined = ruleKind('islands-joined', {}, () => ({
  ...allJoined(island, 'bridges', 'islands'),
  techniques: isolationTechniques(island),
}));

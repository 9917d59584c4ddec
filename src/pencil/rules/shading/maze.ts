// The unshaded cells as a maze, with one way from its start to its goal.
import { InputError } from '../../../base/errors.ts';
import { defineToken, EMPTY, symbolToken, type Token } from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Edge, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { is } from '../../core/value.ts';

const UNSHADED = { solid: true, called: 'marked cells' };
/** In percent: the cells that a new maze would like to have unshaded, as far as no ring closes. */
const OPEN_SHARE = 80;

const end = (letter: string, means: string): Token<true> => ({
  ...symbolToken(letter, means),
  ...UNSHADED,
  offers: () => [],
  weaker: () => [],
});

const start = end('S', 'the start');
const goal = end('G', 'the goal');

/** The cells of a shortest way between the ends over cells that pass the test, or none. */
function wayThrough(board: Board, isOpen: (cell: number) => boolean): number[] {
  const [[from], [to]] = [board.clues(start), board.clues(goal)];
  if (!from || !to) return [];
  const cameFrom = new Map<number, number | undefined>([[from.cell, undefined]]);
  for (const cell of cameFrom.keys()) {
    for (const next of board.around(cell)) if (isOpen(next) && !cameFrom.has(next)) cameFrom.set(next, cell);
  }
  if (!cameFrom.has(to.cell)) return [];
  const way: number[] = [];
  for (let cell: number | undefined = to.cell; cell !== undefined; cell = cameFrom.get(cell)) way.push(cell);
  return way;
}

const wayIn = ({ shaded }: Answer, board: Board): number[] => wayThrough(board, (cell) => shaded[cell] === false);

function signpost(letter: string, glyph: string, means: string, figure: Figure, isOnWay: boolean): Token<true> {
  return defineToken({
    ...symbolToken(letter, means, figure),
    ...UNSHADED,
    read: (text) => text.toLowerCase() === letter || text === glyph || undefined,
    offers: (cell, answer, board) =>
      !answer.shaded[cell] && wayIn(answer, board).includes(cell) === isOnWay ? [letter] : [],
    weaker: () => [EMPTY],
    isLastResort: !isOnWay,
  });
}

const circle = signpost('o', '○', 'a circle, on the way from S to G', { shape: 'pearl', tone: 'white' }, true);
const triangle = signpost('t', '△', 'a triangle, off the way from S to G', { shape: 'triangle' }, false);

const hasEnds = (board: Board): boolean => board.clues(start).length === 1 && board.clues(goal).length === 1;

function checkEnds(board: Board, report: Report): void {
  for (const token of [start, goal]) {
    const found = board.clues(token);
    if (found.length !== 1)
      report(found, `the board should have one ${token.looks}, and has ${found.length || 'none'}`);
  }
}

/** The start goes anywhere, and the goal across from it or else far away. */
function plantMaze({ grid, ground, open, random, twin, wishes }: Plot): void {
  const distance = (one: number, other: number): number =>
    Math.abs(grid.row(one) - grid.row(other)) + Math.abs(grid.column(one) - grid.column(other));
  const middle = (grid.rows >> 1) * grid.columns + (grid.columns >> 1);
  for (const [letter, other] of ['SG', 'GS']) {
    if (ground.includes(letter)) continue;
    const from = ground.includes(other) ? ground.indexOf(other) : middle;
    const free = open.filter((cell) => ground[cell] === EMPTY);
    if (free.length === 0) throw new InputError(`there is no room for the ${letter} of the maze`);
    const farthest = free.sort((one, next) => distance(next, from) - distance(one, from));
    const isTwinFree = ground.includes(other) && free.includes(twin(from));
    ground[isTwinFree ? twin(from) : farthest[random.below(Math.ceil(free.length / 5))]] = letter;
  }
  wishes.shaded = grid.map(() => !random.chance(OPEN_SHARE));
}

function forbidRings(model: Model, board: Board): void {
  const { shaded } = model;
  // The nodes are the sides between cells, and an unshaded cell strings its own together.
  const edges: Edge[] = [];
  for (const cell of board.cells()) {
    const sides = board
      .around(cell)
      .map((next) => 2 * Math.min(cell, next) + Number(board.row(cell) !== board.row(next)));
    for (let index = 1; index < sides.length; index++)
      edges.push({ from: sides[index - 1], to: sides[index], literal: not(shaded[cell]) });
  }
  model.noCycle(2 * board.size, edges);
  // The smallest rings are the commonest, and a clause sees them a cell sooner.
  for (const block of board.twoByTwos()) model.clause(block.map((cell) => shaded[cell]));
}

/** With no ring, the way never runs beside itself, so it is just the cells that have two neighbours on it, or one at an end. */
function constrainWay(model: Model, board: Board): void {
  const ends = [...board.clues(start), ...board.clues(goal)].map(({ cell }) => cell);
  const isOnWay = board.map(() => model.fresh());
  for (const cell of board.cells()) {
    const beside = board.around(cell).map((next) => isOnWay[next]);
    model.clause([not(isOnWay[cell]), not(model.shaded[cell])]);
    model.exactly(ends.includes(cell) ? 1 : 2, beside, isOnWay[cell]);
    if (model.isExplaining)
      model.remark({ literal: isOnWay[cell], cell, yes: is('on the way'), no: is('off the way'), quiet: 'if-false' });
  }
  for (const token of [start, goal, circle]) model.eachClue(token, ({ cell }) => model.clause([isOnWay[cell]]));
  model.eachClue(triangle, ({ cell }) => model.clause([not(isOnWay[cell])]));
  model.connected(isOnWay);
}

/** The unshaded cells that are left once every dead end has been filled in, again and again. */
function cellsOnRings({ shaded }: Answer, board: Board): number[] {
  const left = new Set(board.cells((cell) => shaded[cell] === false));
  const toLookAt = [...left];
  for (const cell of toLookAt) {
    const beside = board.around(cell).filter((next) => left.has(next));
    if (beside.length < 2 && left.delete(cell)) toLookAt.push(...beside);
  }
  return [...left];
}

function checkMaze(answer: Answer, board: Board, report: Report): void {
  checkEnds(board, report);
  const rings = cellsOnRings(answer, board);
  if (rings.length > 0) report(rings, 'these unshaded cells form a ring');
  if (rings.length > 0 || !hasEnds(board)) return;
  const way = new Set(wayIn(answer, board));
  if (way.size === 0) {
    if (wayThrough(board, (cell) => !answer.shaded[cell]).length === 0)
      report([...board.clues(start), ...board.clues(goal)], 'no way leads from S to G');
    return;
  }
  for (const { cell } of board.clues(circle)) if (!way.has(cell)) report([cell], 'the way misses this circle');
  for (const { cell } of board.clues(triangle)) if (way.has(cell)) report([cell], 'the way passes this triangle');
}

/** Nurimaze's rule. The ban on rings is part of it, since that is what makes one way "the" way. */
export const mazeWay = ruleKind('maze-way', {}, () => ({
  says: 'The unshaded cells never form a ring, not even a block of 2 × 2. The one way over them from S to G passes every circle and no triangle.',
  uses: ['shaded'],
  tokens: [start, goal, circle, triangle],
  plant: plantMaze,
  constrain(model, board) {
    if (!hasEnds(board)) model.clause([]);
    forbidRings(model, board);
    constrainWay(model, board);
  },
  check: checkMaze,
  checkBoard: checkEnds,
  satisfies(answer, board) {
    const isJoined = wayIn(answer, board).length > 0;
    return () => isJoined;
  },
}));

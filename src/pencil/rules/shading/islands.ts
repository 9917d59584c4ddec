import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, numbersFrom, numberToken, readCount, type Token } from '../../../core/token.ts';
import type { Answer, Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { isHole, isUnshaded, unshadedLiterals } from '../../core/holes.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { numberedGroups, sizesIn } from '../../layers/numbers/group-sizes.ts';
import { sketchIslands } from '../plantings.ts';
import { islandTechniques, withIslandNames } from './island-techniques.ts';

const LARGEST_MADE = 9;
const FURTHEST_FOLLOWED = 9;

const islandsOf = ({ shaded }: Answer, board: Board): number[][] =>
  board.areas((cell) => !shaded[cell] && !isHole(board, cell));

/** Setters seldom print a `?`, so it is no weaker form: no number counts as spare. */
const islandSize = defineToken<Counted>({
  ...numberToken('the size of its island', 1),
  scatter: { texts: ['?'], share: 0.13, isApart: true },
  ground: '?',
  offers(cell, { shaded }, board) {
    const island = new Set([cell]);
    for (const member of island)
      for (const next of board.around(member)) if (!shaded[next] && !isHole(board, next)) island.add(next);
    return [String(island.size)];
  },
  silent: () => ({ count: undefined }),
});

/** Islands that sprawl, and single cells beyond a quarter of all islands. */
function islandPenalty(answer: Answer, board: Board): number {
  const sizes = islandsOf(answer, board).map(({ length }) => length);
  const ones = sizes.filter((size) => size === 1).length - Math.ceil(sizes.length / 4);
  return sizes.reduce((sum, size) => sum + Math.max(0, size - LARGEST_MADE), Math.max(0, ones));
}

const circle = defineToken<Counted>({
  looks: '(3) ()',
  means: 'a circle, with a given number or without',
  read: (text) => (/^\(.*\)$/.test(text) ? readCount(text.slice(1, -1) || '?', 1) : undefined),
  write: ({ count }) => `(${count ?? ''})`,
  values: (largest) => ['', ...numbersFrom(1, largest)].map((number) => `(${number})`),
  draw: ({ count }) => [{ shape: 'circle' }, ...(count ? [{ shape: 'text' as const, text: String(count) }] : [])],
  given: ({ count }) => count,
  scatter: { texts: ['()'], share: 0.12, isApart: true },
  ground: '()',
  offers: (cell, { numbers }) => [`(${numbers[cell]})`],
  weaker: ({ count }) => (count === undefined ? [] : ['()']),
});

function growIslands(model: Model, token: Token<Counted>): void {
  const { board } = model;
  const seeds = board.clues(token).map(({ cell, clue }) => ({ cell, size: clue.count }));
  // What is known of the shaded cells, such as that they are connected, does not hold of them and the holes together.
  const hasHoles = board.cells().some((cell) => isHole(board, cell));
  const sea = hasHoles ? unshadedLiterals(model, board).map(not) : model.shaded;
  withIslandNames(model, token, () => model.islands(sea, seeds));
}

/** Each number's island has its size and no other number. The other islands may yet get theirs. */
function growNumberedIslands(model: Model, board: Board): void {
  const land = unshadedLiterals(model, board);
  const clues = board.clues(islandSize);
  for (const { cell, clue } of clues) {
    model.clause([land[cell]]);
    if (clue.count === undefined) continue;
    model.groupCount(clue.count - 1, land, cell);
    const [row, column] = board.point(cell);
    const reach = Math.min(clue.count, FURTHEST_FOLLOWED);
    const near = board.rectangle(row - reach, column - reach, 2 * reach + 1, 2 * reach + 1);
    const isPart = new Map(near.map((other) => [other, board.clueAt(islandSize, other) ? model.never : model.fresh()]));
    isPart.set(cell, model.always);
    for (const [from, literal] of isPart) {
      for (const next of board.around(from))
        model.clause([not(literal), not(land[next]), isPart.get(next) ?? model.always]);
    }
  }
}

/** Nurikabe's clues. */
export const islands = ruleKind('islands', {}, () => ({
  says: 'Numbered cells stay unshaded. Each area of unshaded cells, joined by their sides, holds exactly one number, and has that many cells.',
  uses: ['shaded'],
  tokens: [islandSize],
  techniques: islandTechniques(islandSize),
  plant: sketchIslands,
  penalty: islandPenalty,
  constrain(model, board) {
    growIslands(model, islandSize);
    const land = unshadedLiterals(model, board);
    model.eachPossibleClue(islandSize, ({ cell, clue }) => model.groupCount(Number(clue.count) - 1, land, cell));
  },
  constrainUnfinished: growNumberedIslands,
  check(answer, board, report) {
    const land = board.map((cell) => isUnshaded(answer, board, cell));
    const sizeAt = new Map(board.clues(islandSize).map(({ cell, clue }) => [cell, clue.count]));
    for (const cell of sizeAt.keys()) if (land[cell] === false) report([cell], 'this clue is shaded');
    for (const area of board.areas((cell) => land[cell] === true)) {
      const clues = area.filter((cell) => sizeAt.has(cell));
      const isFinished = area.every((cell) => board.around(cell).every((next) => land[next] !== undefined));
      const size = sizeAt.get(clues[0]) ?? area.length;
      if (clues.length > 1) report(clues, 'these clues share an area');
      else if (clues.length === 0 && isFinished) report(area, 'this area has no clue');
      else if (area.length > size || (area.length < size && isFinished)) {
        report(area, `the clue is ${size}, but the area has ${plural(area.length, 'cell')}`);
      }
    }
    if (!land.includes(undefined)) return;
    for (const room of board.areas((cell) => land[cell] !== false)) {
      const size = room.reduce((most, cell) => Math.max(most, sizeAt.get(cell) ?? 0), 0);
      if (room.length < size && room.some((cell) => land[cell] === undefined))
        report(room, `the clue is ${size}, but there is room for only ${plural(room.length, 'cell')}`);
    }
  },
}));

function shadeUncircled({ numbers }: Answer, board: Board): Fact[] {
  const circles = new Set(board.clues(circle).map(({ cell }) => cell));
  const shaded: Fact[] = board.map(() => undefined);
  for (const group of numberedGroups(board, numbers)) {
    const isShaded = group.some((cell) => circles.has(cell)) ? false : group.length === numbers[group[0]] || undefined;
    for (const cell of group) shaded[cell] = isShaded;
  }
  return shaded;
}

/** Makes islands of the groups that have a circle, and shades the others. */
export const circledGroups = ruleKind('circled-groups', {}, () => ({
  says: 'No group has more than one circle, and no two groups with a circle share a side. The cells of all other groups count as shaded.',
  uses: ['numbers', 'shaded'],
  needs: ['sized-groups'],
  tokens: [circle],
  techniques: islandTechniques(circle),
  plant: sketchIslands,
  penalty: islandPenalty,
  derives: { layer: 'shaded', hidden: true, from: shadeUncircled },
  constrain(model, board) {
    const { shaded } = model;
    const numbers = sizesIn(model);
    growIslands(model, circle);
    board.eachPair((first, second) => {
      numbers.tie(first, second, not(shaded[second]), not(shaded[first]));
      numbers.tie(first, second, not(shaded[first]), not(shaded[second]));
    });
  },
  check({ numbers, shaded }, board, report) {
    const circles = new Set(board.clues(circle).map(({ cell }) => cell));
    for (const group of numberedGroups(board, numbers)) {
      const circled = group.filter((cell) => circles.has(cell));
      if (circled.length > 1) report(circled, 'these circles share a group');
    }
    board.eachPair((first, second) => {
      if (shaded[first] !== false || shaded[second] !== false || numbers[first] === numbers[second]) return;
      report([first, second], 'two groups with circles touch here');
    });
  },
}));

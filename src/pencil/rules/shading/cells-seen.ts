// Numbers that count the unshaded cells in sight, as in Kurodoko and Cave.
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from '../../../base/grid.ts';
import { flagParameter, type Signature } from '../../../core/rule-kind.ts';
import { type Counted, defineToken, EMPTY, numbersFrom, numberToken, type Token } from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';
import type { Answer, Fact, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import { isHole } from '../../core/holes.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Sketch } from '../ways/sketch.ts';
import { clueSubjects, type Ways, waysOfClues } from '../ways/ways.ts';

/** The percentage of cells that a new solution would like shaded. With more, the numbers would all be small. */
const SHADED_SHARE = 36;

/** How many cells a cell sees, itself included, if it can see through those that pass the test. */
function countSeen({ shaded }: Answer, board: Board, cell: number, isClear: (isShaded: Fact) => boolean): number {
  let count = 1;
  for (const direction of DIRECTIONS) {
    let next = board.step(cell, direction);
    for (; next !== undefined && !isHole(board, next) && isClear(shaded[next]); next = board.step(next, direction))
      count++;
  }
  return count;
}

export const surelySeen = (answer: Answer, board: Board, cell: number): number =>
  countSeen(answer, board, cell, (isShaded) => isShaded === false);

export function checkSeen(answer: Answer, board: Board, cell: number, { count }: Counted, report: Report): void {
  if (count === undefined) return;
  const least = surelySeen(answer, board, cell);
  const most = countSeen(answer, board, cell, (isShaded) => !isShaded);
  if (least > count || most < count)
    report([cell], `the clue is ${count}, but it sees ${least > count ? least : most}`);
}

/** A circle is left empty where its number is not given. */
export const drawCircled = ({ count }: Counted): Figure[] =>
  count === undefined ? [{ shape: 'circle' }] : [{ shape: 'circle' }, { shape: 'text', text: String(count) }];

const bareNumber = defineToken<Counted>({
  ...numberToken('how many unshaded cells it sees, itself included', 1),
  // It sees along a row and a column.
  values: (largest) => numbersFrom(2, 2 * largest),
  offers(cell, answer, board) {
    const count = surelySeen(answer, board, cell);
    return answer.shaded[cell] || count < 2 ? [] : [String(count)];
  },
  weaker: () => [EMPTY],
  isSwitchable: true,
});

const circledNumber = defineToken<Counted>({
  ...bareNumber,
  draw: drawCircled,
  legend: ({ count }) => count === undefined && 'An empty circle stays unshaded too, and may see any number of cells.',
});

/** A number as literals: the first says that it is at least 1, the next at least 2, and so on. */
type Unary = readonly Literal[];

const atLeast = (model: Model, number: Unary, least: number): Literal =>
  least === 0 ? model.always : (number[least - 1] ?? model.never);

/** How far a cell sees in one direction, counted no further than `limit`. */
function reach(model: Model, board: Board, cell: number, direction: Direction, limit: number): Unary {
  const sees: Literal[] = [];
  for (const next of board.ray(cell, direction).slice(0, limit)) {
    if (isHole(board, next)) break;
    const isClear = not(model.shaded[next]);
    sees.push(sees.length === 0 ? isClear : model.all([sees[sees.length - 1], isClear]));
  }
  return sees;
}

/** The sum of two numbers, counted no further than `limit`. A bound on any two of the three gives one on the third. */
function added(model: Model, first: Unary, second: Unary, limit: number): Unary {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const sum = Array.from({ length: Math.min(limit, first.length + second.length) }, () => model.fresh());
  for (let one = 0; one <= first.length; one++) {
    for (let other = 0; other <= second.length && one + other <= sum.length; other++) {
      const both = one + other;
      if (both > 0) model.clause([not(atLeast(model, first, one)), not(atLeast(model, second, other)), sum[both - 1]]);
      if (both < sum.length)
        model.clause([atLeast(model, first, one + 1), atLeast(model, second, other + 1), not(sum[both])]);
    }
  }
  return sum;
}

function constrainSeen(model: Model, board: Board, cell: number, count: number): void {
  if (count >= board.rows + board.columns) {
    model.clause([]);
    return;
  }
  const along = (one: Direction, other: Direction): Unary =>
    added(model, reach(model, board, cell, one, count), reach(model, board, cell, other, count), count);
  const across = along(LEFT, RIGHT);
  const upright = along(UP, DOWN);
  // Without the cell itself, the two make one less than the count.
  for (let part = 0; part <= count; part++) {
    model.clause([not(atLeast(model, across, part)), not(atLeast(model, upright, count - part))]);
    if (part < count - 1) model.clause([atLeast(model, across, part + 1), atLeast(model, upright, count - 1 - part)]);
  }
}

/** Each way to share so many cells among some lines of sight. */
function eachView(sketch: Sketch, rays: readonly (readonly Literal[])[], count: number, visit: () => void): void {
  const [ray, ...rest] = rays;
  if (!ray) {
    if (count === 0) visit();
    return;
  }
  const before = sketch.pencilled.length;
  for (let length = 0; length <= count; length++) {
    sketch.trying(ray.slice(length, length + 1), () => eachView(sketch, rest, count - length, visit));
    if (length === ray.length || !sketch.put(not(ray[length]))) break;
  }
  sketch.erase(before);
}

const viewsOf = (token: Token<Counted>): Ways => ({
  subjects(sketch, model, board) {
    const numbered = board.clues(token).filter(({ clue }) => clue.count !== undefined);
    return clueSubjects(sketch, model, numbered, ({ cell, clue }, visit) => {
      const rays = DIRECTIONS.map((direction) => {
        const ray = board.ray(cell, direction);
        const hole = ray.findIndex((next) => isHole(board, next));
        return (hole < 0 ? ray : ray.slice(0, hole)).map((next) => model.shaded[next]);
      });
      eachView(sketch, rays, Number(clue.count) - 1, visit);
    });
  },
});

const CELLS_SEEN: Signature = { options: [flagParameter('circled', 'the numbers are drawn in circles')] };

export const cellsSeen = ruleKind('cells-seen', CELLS_SEEN, ({ circled = false }: { circled?: boolean } = {}) => {
  const token: Token<Counted> = circled ? circledNumber : bareNumber;
  return {
    says: 'Numbered cells stay unshaded. A number counts the cells that it sees in its row and column, itself included, up to a shaded cell or the edge.',
    uses: ['shaded'],
    tokens: [token],
    techniques: waysOfClues('number', viewsOf(token)),
    usualSymmetry: circled ? 'rotational' : undefined,
    plant({ grid, random, wishes }) {
      wishes.shaded ??= grid.map(() => random.chance(SHADED_SHARE));
    },
    constrain(model, board) {
      model.eachClue(token, ({ cell, clue }) => {
        model.clause([not(model.shaded[cell])]);
        if (clue.count !== undefined) constrainSeen(model, board, cell, clue.count);
      });
    },
    check(answer, board, report) {
      for (const { cell, clue } of board.clues(token)) {
        if (answer.shaded[cell]) report([cell], 'this clue is shaded');
        else checkSeen(answer, board, cell, clue, report);
      }
    },
  };
});

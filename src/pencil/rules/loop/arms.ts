// Clues about the arms of a loop: the straight pieces that run from a cell to the next turns.
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, sideways, UP } from '../../../base/grid.ts';
import {
  type Counted,
  defineToken,
  EMPTY,
  numbersFrom,
  numberToken,
  readCount,
  type Token,
  writeCount,
} from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import type { DrawnLoop } from '../../layers/loop/drawn-loop.ts';
import { armShapes } from './arm-shapes.ts';

/** How far along an arm a solver sees at a glance what is in its way. */
const LONGEST_SEEN = 5;

/** The literal that an arm has at least so many steps. */
type Reach = (length: number) => Literal;

/** By direction. Each literal is made when it is first asked for. */
function reachesFrom(model: Model, cell: number): Reach[] {
  return DIRECTIONS.map((direction) => {
    const points = [cell, ...model.loop.points.ray(cell, direction)];
    const known = [model.always];
    return (length) => {
      if (length >= points.length) return model.never;
      while (known.length <= length) {
        const step = model.loop.step(points[known.length - 1], direction);
        known.push(known.length === 1 ? step : model.all([known[known.length - 1], step]));
      }
      return known[length];
    };
  });
}

/** An arm has its length only once the line has turned at its end. */
const onceArmsTurn: Rule['satisfies'] =
  ({ loop }, board) =>
  ({ cell }) => {
    const turned = DIRECTIONS.filter((way) => {
      const end = board.ray(cell, way).find((point) => !loop.step(point, way)) as number;
      return loop.step(cell, way) && sideways(way).some((aside) => loop.step(end, aside));
    });
    return turned.length === 2 ? undefined : false;
  };

/** States what a clue asks of the arms of its circle. */
type Measure<Clue> = (model: Model, clue: Clue, reaches: readonly Reach[]) => void;

function measureArms<Clue>(model: Model, token: Token<Clue>, measure: Measure<Clue>): void {
  model.eachClue(token, ({ cell, clue }) => {
    model.clause([model.loop.visits(cell)]);
    measure(model, clue, reachesFrom(model, cell));
  });
}

/** States the clues again, with arms that see the lines and crosses beside their way. */
const roomForArms = <Clue>(token: Token<Clue>, measure: Measure<Clue>): Technique => ({
  name: 'room for an arm',
  cost: 3,
  says: 'An arm cannot run through a cell that has a line across its way, or end in one where it has no room to turn.',
  needs: ['single-loop'],
  constrain(model, board) {
    model.eachClue(token, ({ cell, clue }) => {
      const reaches = reachesFrom(model, cell);
      measure(model, clue, reaches);
      for (const way of DIRECTIONS) {
        for (const [index, point] of board.ray(cell, way).slice(0, LONGEST_SEEN).entries()) {
          const turns = sideways(way).map((aside) => model.loop.step(point, aside));
          const [arrives, goesOn] = [reaches[way](index + 1), reaches[way](index + 2)];
          model.clause([not(arrives), goesOn, ...turns]);
          for (const turn of turns) model.clause([not(goesOn), not(turn)]);
        }
      }
    });
  },
});

/** Two arms have so many steps together, unless one of the excuses holds. */
function addUpTo(model: Model, total: number, one: Reach, other: Reach, excuses: readonly Literal[]): void {
  for (let length = 0; length <= total + 1; length++) {
    model.clause([...excuses, not(one(length)), not(other(total + 1 - length))]);
    if (length < total) model.clause([...excuses, one(length + 1), other(total - length)]);
    if (one(length) === model.never) break;
  }
}

/** If there are both arms, they are of one length. */
function keepEqual(model: Model, one: Reach, other: Reach): void {
  if (one(1) === model.never || other(1) === model.never) return;
  for (let length = 2; ; length++) {
    model.clause([not(other(1)), not(one(length)), other(length)]);
    model.clause([not(one(1)), not(other(length)), one(length)]);
    if (one(length) === model.never || other(length) === model.never) return;
  }
}

function keepUnequal(model: Model, one: Reach, other: Reach): void {
  for (let length = 1; one(length) !== model.never && other(length) !== model.never; length++)
    model.clause([not(one(length)), one(length + 1), not(other(length)), other(length + 1)]);
}

/** The lengths that a straight piece may come to have. */
interface Lengths {
  readonly least: number;
  readonly most: number;
}

function armOf(loop: DrawnLoop, cell: number, direction: Direction): Lengths {
  let least = 0;
  let most = 0;
  for (let point = cell; loop.points.step(point, direction) !== undefined; most++) {
    const step = loop.step(point, direction);
    if (step === false) break;
    if (step && least === most) least++;
    point = loop.points.sides[4 * point + direction];
  }
  return { least, most };
}

const together = (one: Lengths, other: Lengths): Lengths => ({
  least: one.least + other.least,
  most: one.most + other.most,
});
const mustDiffer = (one: Lengths, other: Lengths): boolean => one.most < other.least || other.most < one.least;
const isBegun = ({ least }: Lengths): boolean => least > 0;

const armsAt = (loop: DrawnLoop, cell: number): Lengths[] =>
  DIRECTIONS.map((direction) => armOf(loop, cell, direction)).filter(isBegun);

const piecesAt = (loop: DrawnLoop, cell: number): Lengths[] =>
  [
    together(armOf(loop, cell, UP), armOf(loop, cell, DOWN)),
    together(armOf(loop, cell, LEFT), armOf(loop, cell, RIGHT)),
  ].filter(isBegun);

function misfitOf(count: number | undefined, { least, most }: Lengths): string | undefined {
  if (count === undefined || (least <= count && count <= most)) return undefined;
  return least > count ? 'too long' : 'too short';
}

const pieceLength = defineToken<Counted>({
  ...numberToken('the length of each straight piece of the loop that touches it', 1),
  draw: (clue) => [{ shape: 'circle' }, { shape: 'text', text: writeCount(clue) }],
  offers(cell, { loop }) {
    const lengths = new Set(piecesAt(loop, cell).map(({ least }) => String(least)));
    return lengths.size === 1 ? [...lengths] : [];
  },
  weaker: () => [EMPTY],
  isSwitchable: true,
});

function measurePieces(model: Model, { count }: Counted, reaches: readonly Reach[]): void {
  const [up, right, down, left] = reaches;
  if (count === undefined) {
    for (const upright of [up, down]) for (const across of [left, right]) keepEqual(model, upright, across);
    return;
  }
  addUpTo(model, count, up, down, [not(model.any([up(1), down(1)]))]);
  addUpTo(model, count, left, right, [not(model.any([left(1), right(1)]))]);
}

const PIECE_LENGTH: Technique = {
  name: 'length of a piece',
  cost: 2,
  says: 'A straight piece at a circle goes on until it has its length, and then turns. Where it has no room for that, there is none.',
};

const UNLIKE_NUMBERS: Technique = {
  name: 'different numbers in line',
  cost: 2,
  says: 'A straight piece has one length, so it never joins two different numbers.',
  needs: ['single-loop'],
  constrain(model, board) {
    const numbers = board.clues(pieceLength).filter(({ clue }) => clue.count !== undefined);
    const clueAt = new Map(numbers.map((placed) => [placed.cell, placed]));
    for (const one of numbers) {
      for (const way of [RIGHT, DOWN] as const) {
        const cells = [one.cell, ...board.ray(one.cell, way).slice(0, one.clue.count)];
        const length = cells.findIndex((cell, index) => index > 0 && clueAt.has(cell));
        const other = clueAt.get(cells[length]);
        if (!other || other.clue.count === one.clue.count) continue;
        model.about([one, other], () =>
          model.clause(cells.slice(0, length).map((cell) => not(model.loop.step(cell, way)))),
        );
      }
    }
  },
};

const SHAPES = {
  name: 'shapes at a circle',
  cost: 5,
  says: 'Few pairs of arms suit a circle, have room to turn, and suit the circles that they meet. They all agree on these places.',
  needs: ['single-loop'],
};

const PIECE_SHAPES: Technique = {
  ...SHAPES,
  finder: armShapes(pieceLength, ({ count }, one, other, isStraight) =>
    isStraight ? one + other === (count ?? one + other) : one === other && one === (count ?? one),
  ),
};

export const straightLengths = ruleKind('straight-lengths', {}, () => ({
  says:
    'The loop visits every circle. Each straight piece that passes through a circle or ends on it is as long as its ' +
    'number, counted in steps from turn to turn. So where the loop turns on a circle, both pieces are equally long.',
  uses: ['loop'],
  on: 'cells',
  tokens: [pieceLength],
  satisfies: onceArmsTurn,
  techniques: [UNLIKE_NUMBERS, roomForArms(pieceLength, measurePieces), PIECE_SHAPES],
  constrain: (model) => model.by(PIECE_LENGTH, () => measureArms(model, pieceLength, measurePieces)),
  check({ loop }, board, report) {
    for (const { cell, clue } of board.clues(pieceLength)) {
      const pieces = piecesAt(loop, cell);
      const [misfit] = pieces.flatMap((piece) => misfitOf(clue.count, piece) ?? []);
      if (loop.visits(cell) === false) report([cell], 'the loop does not pass this circle');
      else if (misfit) report([cell], `a straight piece is ${misfit}`);
      else if (pieces.length === 2 && mustDiffer(pieces[0], pieces[1]))
        report([cell], 'the two pieces differ in length');
    }
  },
}));

interface Balance extends Counted {
  readonly tone: 'white' | 'black';
}

const TONES: Readonly<Record<string, Balance['tone'] | undefined>> = { w: 'white', b: 'black' };

const balance = defineToken<Balance>({
  looks: 'w b w4',
  means: 'a white or black circle, which may add the length of its two arms together',
  read(text) {
    const tone = TONES[text.charAt(0).toLowerCase()];
    const counted = readCount(text.slice(1) || '?', 1);
    return tone && counted && { tone, count: counted.count };
  },
  say: ({ tone, count }) => `${tone} ${count ?? 'circle'}`,
  write: ({ tone, count }) => tone[0] + (count ?? ''),
  values: (largest) => ['', ...numbersFrom(2, 2 * largest)].flatMap((count) => [`w${count}`, `b${count}`]),
  draw({ tone, count }): Figure[] {
    const pearl: Figure = { shape: 'pearl', tone };
    return count === undefined ? [pearl] : [pearl, { shape: 'text', text: String(count) }];
  },
  offers(cell, { loop }) {
    const [one, other] = armsAt(loop, cell);
    return other ? [(one.least === other.least ? 'w' : 'b') + (one.least + other.least)] : [];
  },
  weaker: ({ tone, count }) => (count === undefined ? [EMPTY] : [EMPTY, tone[0]]),
  isSwitchable: true,
});

function balanceArms(model: Model, { tone, count }: Balance, reaches: readonly Reach[]): void {
  reaches.forEach((one, index) => {
    if (tone === 'white' && count !== undefined) {
      model.clause([not(one(1)), count % 2 === 0 ? one(count / 2) : model.never]);
      model.clause([not(one((count >> 1) + 1))]);
      return;
    }
    if (count !== undefined) model.clause([not(one(count))]);
    if (count !== undefined && count % 2 === 0) model.clause([not(one(count / 2)), one(count / 2 + 1)]);
    for (const other of reaches.slice(0, index)) {
      if (count !== undefined) addUpTo(model, count, one, other, [not(one(1)), not(other(1))]);
      else if (tone === 'white') keepEqual(model, one, other);
      else keepUnequal(model, one, other);
    }
  });
}

const ARM_LENGTHS: Technique = {
  name: 'lengths of the arms',
  cost: 2,
  says: 'What is known of one arm of a circle tells how long the other has to be, or may not be.',
};

const BALANCE_SHAPES: Technique = {
  ...SHAPES,
  finder: armShapes(
    balance,
    ({ tone, count }, one, other) => (one === other) === (tone === 'white') && one + other === (count ?? one + other),
  ),
};

export const balancedArms = ruleKind('balanced-arms', {}, () => ({
  says:
    'The loop visits every circle. Its two arms run straight from the circle to the next turns. They are equally long ' +
    'at a white circle, and unequal at a black one. A number is the length of both together.',
  uses: ['loop'],
  on: 'cells',
  tokens: [balance],
  satisfies: onceArmsTurn,
  techniques: [roomForArms(balance, balanceArms), BALANCE_SHAPES],
  constrain: (model) => model.by(ARM_LENGTHS, () => measureArms(model, balance, balanceArms)),
  check({ loop }, board, report) {
    for (const { cell, clue } of board.clues(balance)) {
      if (loop.visits(cell) === false) report([cell], 'the loop does not pass this circle');
      const arms = armsAt(loop, cell);
      if (arms.length !== 2) continue;
      const [one, other] = arms;
      const both = together(one, other);
      const misfit = misfitOf(clue.count, both);
      if (misfit) report([cell], `the arms together are ${misfit}`);
      else if (clue.tone === 'white' && mustDiffer(one, other)) report([cell], 'the arms of this white circle differ');
      else if (clue.tone === 'black' && both.least === both.most && one.least === other.least)
        report([cell], 'the arms of this black circle are equal');
    }
  },
}));

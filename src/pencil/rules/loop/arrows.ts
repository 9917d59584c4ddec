import { ARROWS, DIRECTIONS, type Direction } from '../../../base/grid.ts';
import { turnArrow } from '../../../base/turn.ts';
import { type Signature, wordParameter } from '../../../core/rule-kind.ts';
import {
  type Counted,
  defineToken,
  EMPTY,
  numbersFrom,
  readArrow,
  readCount,
  symbolToken,
  type Token,
  unknownCount,
  writeCount,
} from '../../../core/token.ts';
import type { Figure, Tone } from '../../../picture/picture.ts';
import { checkCount, countTrue, type Fact } from '../../core/answer.ts';
import { SIDES } from '../../core/basic-techniques.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import { nameOfClue } from '../../core/clue-names.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { arrowTechniques, type Stretch } from './yajilin-techniques.ts';

interface CountedArrow extends Counted {
  readonly direction: Direction;
}

function readCountedArrow(text: string): CountedArrow | undefined {
  const counted = readCount(text.slice(0, -1));
  const direction = readArrow(text.slice(-1));
  return counted && direction !== undefined ? { count: counted.count, direction } : undefined;
}

const writeCountedArrow = (clue: CountedArrow): string => writeCount(clue) + ARROWS[clue.direction];
const countedArrows = (largest: number): string[] =>
  numbersFrom(0, largest).flatMap((number) => [...ARROWS].map((arrow) => number + arrow));
const drawCountedArrow = (clue: CountedArrow): Figure => ({
  shape: 'text',
  text: writeCount(clue),
  arrow: clue.direction,
});

/** The arrows that are true of a cell, without those that look straight off the board. */
function arrowsFrom(board: Board, cell: number, factAt: (seen: number, direction: Direction) => Fact): string[] {
  return DIRECTIONS.flatMap((direction) => {
    const facts = board.ray(cell, direction).map((seen) => factAt(seen, direction));
    return facts.length > 0 ? writeCountedArrow({ count: countTrue(facts), direction }) : [];
  });
}

const GREY: Figure = { shape: 'block', tone: 'grey' };
const blank = {
  ...symbolToken('#', 'a clue cell with no number', GREY),
  solid: true,
  called: 'grey cells',
};
const countedArrow = defineToken<CountedArrow>({
  looks: '2>',
  means: 'a clue cell: a number or ?, then one of ^ > v <',
  solid: true,
  called: 'grey cells',
  legend: unknownCount,
  read: readCountedArrow,
  values: countedArrows,
  weaker: ({ count }) => (count === undefined ? [] : ['#']),
  turned: turnArrow,
  write: writeCountedArrow,
  draw: (clue) => [GREY, drawCountedArrow(clue)],
});

const TONES: Readonly<Record<string, Tone | undefined>> = { w: 'white', b: 'black', g: 'grey' };
const castle = defineToken<{ tone: Tone; arrow: CountedArrow | undefined }>({
  looks: 'w b g w2>',
  means: 'a white, black or grey clue cell, which may add a number or ?, then one of ^ > v <',
  solid: true,
  called: 'clue squares',
  legend: ({ arrow }) => arrow !== undefined && unknownCount(arrow),
  read(text) {
    const tone = TONES[text[0].toLowerCase()];
    const arrow = readCountedArrow(text.slice(1));
    return tone && (arrow || text.length === 1) ? { tone, arrow } : undefined;
  },
  values: (largest) =>
    ['', ...countedArrows(largest)].flatMap((arrow) => Object.keys(TONES).map((tone) => tone + arrow)),
  ground: EMPTY,
  mostZeros: 0.16,
  offers(cell, { loop }, board) {
    if (loop.visits(cell)) return [];
    const arrows = arrowsFrom(board, cell, (seen, direction) => loop.step(seen, direction));
    return arrows.map((text) => (loop.inside(cell) ? 'w' : 'b') + text);
  },
  weaker: ({ tone, arrow }) => (arrow?.count === undefined ? [EMPTY] : [EMPTY, tone[0]]),
  turned: turnArrow,
  say: ({ tone, arrow }) => `${tone} ${arrow ? nameOfClue(countedArrow as Token, arrow, '') : 'square'}`,
  write: ({ tone, arrow }) => tone[0] + (arrow ? writeCountedArrow(arrow) : ''),
  draw: ({ tone, arrow }) => [{ shape: 'block', tone }, ...(arrow ? [drawCountedArrow(arrow)] : [])],
});

/** Where an arrow looks over another that points the same way, only the difference of their numbers is left to count. */
function stretchesOf<Clue>(
  board: Board,
  token: Token<Clue>,
  arrowOf: (clue: Clue) => CountedArrow | undefined,
): Stretch[] {
  const clueAt = new Map(board.clues(token).map((placed) => [placed.cell, placed]));
  const stretches = board.clues(token).map((placed): Stretch | undefined => {
    const { count, direction } = arrowOf(placed.clue) ?? {};
    if (count === undefined || direction === undefined) return undefined;
    const cells: number[] = [];
    for (const next of board.ray(placed.cell, direction)) {
      cells.push(next);
      const other = board.isSolid(next) ? clueAt.get(next) : undefined;
      const arrow = other && arrowOf(other.clue);
      if (other && arrow?.direction === direction && arrow.count !== undefined)
        return { cells, direction, count: count - arrow.count, clues: [placed, other] };
    }
    return { cells, direction, count, clues: [placed] };
  });
  return stretches.filter((stretch) => stretch !== undefined);
}

function countAlongArrows<Clue>(
  model: Model,
  board: Board,
  token: Token<Clue>,
  arrowOf: (clue: Clue) => CountedArrow | undefined,
  literalAt: (cell: number, direction: Direction) => Literal,
): void {
  model.eachPossibleClue(token, ({ cell, clue }) => {
    const { count, direction } = arrowOf(clue) as CountedArrow;
    const literals = board.ray(cell, direction).map((seen) => literalAt(seen, direction));
    model.exactly(count, literals);
  });
  for (const { cells, direction, count, clues } of stretchesOf(board, token, arrowOf)) {
    const literals = cells.map((cell) => literalAt(cell, direction));
    model.about(clues, () => model.exactly(count, literals));
  }
}

const ARROW_COUNTS: Signature = { takes: [wordParameter('layer', 'what is counted', 'shaded', 'bulbs')] };

/** Yajilin's clues. */
export const arrowCounts = ruleKind('arrow-counts', ARROW_COUNTS, (layer: 'shaded' | 'bulbs') => {
  const arrow: Token<CountedArrow> = {
    ...countedArrow,
    isGivenInHybrid: true,
    isAlwaysGiven: layer === 'shaded',
    offers: (cell, answer, board) => arrowsFrom(board, cell, (seen) => answer[layer][seen]),
  };
  return {
    says: `A number counts the ${layer === 'shaded' ? 'shaded cells' : 'bulbs'} in its arrow's direction, all the way to the edge of the board and past any grey cells.`,
    uses: [layer],
    // Bulbs need more walls to part them than shaded cells do.
    tokens: [
      arrow,
      { ...blank, scatter: { texts: ['#'], share: layer === 'bulbs' ? 0.15 : 0.11, shareInHybrid: 0.07 } },
    ],
    techniques: layer === 'shaded' ? arrowTechniques((board) => stretchesOf(board, arrow, (clue) => clue)) : [],
    constrain: (model, board) =>
      countAlongArrows(
        model,
        board,
        arrow,
        (clue) => clue,
        (cell) => model[layer][cell],
      ),
    check(answer, board, report) {
      for (const { cell, clue } of board.clues(arrow)) {
        checkCount(
          cell,
          clue.count,
          board.ray(cell, clue.direction).map((seen) => answer[layer][seen]),
          report,
        );
      }
    },
  };
});

const BETWEEN_SIDES: Technique = {
  name: 'between inside and outside',
  cost: 2,
  says: 'The loop runs between what is inside and what is outside. So it visits a cell that touches both.',
  needs: ['single-loop'],
  constrain(model, board) {
    const { loop } = model;
    if (board.clues(castle).every(({ clue }) => clue.tone === 'grey')) return;
    for (const cell of board.cells((place) => !board.isSolid(place))) {
      const [row, column] = board.point(cell);
      for (const left of [0, 1]) {
        const [above, below] = [loop.literals.face(row - 1, column - left), loop.literals.face(row, column - 1 + left)];
        model.clause([loop.visits(cell), above, not(below)]);
        model.clause([loop.visits(cell), not(above), below]);
      }
    }
  },
};

export const castleClues = ruleKind('castle-clues', {}, () => ({
  says:
    'A white clue square is inside the loop, a black one is outside, and a grey one may be either. ' +
    "Look from a number in its arrow's direction, all the way to the edge of the board: it counts the loop's steps, from one cell to the next, that run along that line.",
  uses: ['loop'],
  on: 'cells',
  tokens: [castle],
  techniques: [BETWEEN_SIDES],
  // Clues stand in the cells that the loop leaves.
  plant(plot) {
    plot.cover = 0.7;
  },
  constrain(model, board) {
    const { loop } = model;
    model.eachClue(castle, ({ cell, clue }) => {
      if (clue.tone === 'grey') return;
      model.by(SIDES, () => model.clause([clue.tone === 'white' ? loop.inside(cell) : not(loop.inside(cell))]));
    });
    const stepAt = (cell: number, direction: Direction): Literal => loop.step(cell, direction);
    countAlongArrows(model, board, castle, ({ arrow }) => arrow, stepAt);
  },
  check({ loop }, board, report) {
    for (const {
      cell,
      clue: { tone, arrow },
    } of board.clues(castle)) {
      if (tone === 'white' && loop.inside(cell) === false) report([cell], 'this white clue is outside');
      if (tone === 'black' && loop.inside(cell)) report([cell], 'this black clue is inside');
      if (!arrow) continue;
      checkCount(
        cell,
        arrow.count,
        board.ray(cell, arrow.direction).map((seen) => loop.step(seen, arrow.direction)),
        report,
      );
    }
  },
  // Pieces of line have no inside yet.
  satisfies({ loop }, board) {
    const hasSide = (cell: number): boolean => board.clueAt(castle, cell)?.tone !== 'grey';
    return ({ cell }) => (hasSide(cell) && loop.inside(cell) === undefined ? false : undefined);
  },
}));

// Beams as literals: which way each step is passed, and how many turns its beam has left.
import { DIRECTIONS, type Direction, opposite } from '../../../base/grid.ts';
import type { Counted, Token } from '../../../core/token.ts';
import type { Board } from '../../core/board.ts';
import { type Edge, type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Technique } from '../../core/technique.ts';

export interface Firefly extends Counted {
  /** One without a dot sends no beam. */
  readonly dot: Direction | undefined;
}

const COURSE: Technique = {
  name: 'course of a beam',
  cost: 2,
  says: 'A beam leaves its dot, and has to reach a firefly with just its number of turns. Every course that is left agrees on these places.',
};

/** In place of the turns that are left, for a beam without a number. */
const ANY = -1;
const BYTES_PER_PASSAGE = 160;

/** A beam leaves a cell by a side, which is `4 * cell + direction`, with so many turns left. */
interface Passage {
  readonly side: number;
  readonly left: number;
  readonly before: Passage[];
  readonly after: Passage[];
  /** It ends on a firefly. */
  isLast: boolean;
  /** Only one that can lead to a firefly has a literal. */
  literal?: Literal;
}

/** All that the beams can reach, the first steps first. */
function findPassages(model: Model, board: Board, token: Token<Firefly>): Passage[] {
  const passages = new Map<number, Passage>();
  const passageAt = (side: number, left: number): Passage => {
    const key = left * 4 * board.size + side;
    const passage = passages.get(key) ?? { side, left, before: [], after: [], isLast: false };
    passages.set(key, passage);
    return passage;
  };
  for (const { cell, clue } of [...board.clues(token), ...model.possibleClues(token).map(({ placed }) => placed)]) {
    // No beam turns more often than there are cells.
    if (clue.dot !== undefined && (clue.count ?? 0) < board.size) passageAt(4 * cell + clue.dot, clue.count ?? ANY);
  }
  for (const passage of passages.values()) {
    model.spend(1, BYTES_PER_PASSAGE);
    const { side, left } = passage;
    const heading = (side & 3) as Direction;
    if (model.lines.step(side >> 2, heading) === model.never) continue;
    const cell = board.sides[side];
    const target = board.clueAt(token, cell);
    if (target) passage.isLast = left <= 0 && target.dot !== opposite(heading);
    for (const way of target ? [] : DIRECTIONS) {
      if (way === opposite(heading) || (way !== heading && left === 0)) continue;
      const next = passageAt(4 * cell + way, way === heading || left === ANY ? left : left - 1);
      passage.after.push(next);
      next.before.push(passage);
    }
  }
  return [...passages.values()];
}

/** By side: a beam leaves by it. */
function constrainPassages(model: Model, board: Board, token: Token<Firefly>): Literal[] {
  const useful = new Set(findPassages(model, board, token).filter(({ isLast }) => isLast));
  const bySide = Array.from(board.sides, (): Literal[] => []);
  for (const passage of useful) {
    passage.literal = model.fresh();
    bySide[passage.side].push(passage.literal);
    for (const earlier of passage.before) useful.add(earlier);
  }
  const literalsOf = (passages: readonly Passage[]): Literal[] => passages.map(({ literal }) => literal ?? model.never);
  for (const { literal = model.never, before, after, isLast } of useful) {
    if (!isLast) model.clause([not(literal), ...literalsOf(after)]);
    // This is implied. It prunes, but no person sees at a glance where each beam could have come from.
    if (before.length > 0 && !model.isExplaining) model.clause([not(literal), ...literalsOf(before)]);
  }
  model.eachPossibleClue(token, ({ cell, clue: { dot = 0, count } }) => {
    const first = [...useful].filter(({ side, left }) => side === 4 * cell + dot && left === count);
    model.clause(literalsOf(first));
  });
  return bySide.map((literals) => {
    model.atMost(1, literals);
    return model.any(literals);
  });
}

export function constrainBeams(model: Model, board: Board, token: Token<Firefly>): void {
  const leaves = constrainPassages(model, board, token);
  const isPlain = (cell: number): boolean => !board.clueAt(token, cell);
  model.eachClue(token, ({ cell, clue: { dot } }) => {
    if (dot !== undefined) model.by(COURSE, () => model.clause([leaves[4 * cell + dot]]));
  });
  const edges: Edge[] = [];
  board.eachPair((from, to, direction) => {
    const literal = model.lines.step(from, direction);
    model.exactly(1, [not(literal), leaves[4 * from + direction], leaves[4 * to + opposite(direction)]]);
    if (isPlain(from) && isPlain(to)) edges.push({ from, to, literal });
  });
  for (const cell of board.cells(isPlain)) {
    const steps = DIRECTIONS.map((direction) => model.lines.step(cell, direction));
    const entries = DIRECTIONS.map((way) => leaves[4 * board.sides[4 * cell + way] + opposite(way)] ?? model.never);
    model.atMost(1, entries);
    model.atMost(1, leaves.slice(4 * cell, 4 * cell + 4));
    steps.forEach((step, index) => {
      model.clause([not(step), ...steps.toSpliced(index, 1)]);
    });
  }
  model.noCycle(board.size, edges);
}

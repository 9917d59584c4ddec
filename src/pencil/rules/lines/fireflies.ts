import { ARROWS, DIRECTIONS, type Direction, opposite } from '../../../base/grid.ts';
import { turnArrow } from '../../../base/turn.ts';
import { plural } from '../../../base/words.ts';
import { defineToken, numbersFrom, readArrow, readCount, writeCount } from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';
import { type Report, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { type DrawnLines, lines, piecesOf } from '../../layers/lines.ts';
import { constrainBeams, type Firefly } from './beam-literals.ts';
import { allJoined } from './joined.ts';
import { FIREFLY_SHARE, plantFireflies } from './plant-fireflies.ts';

const DOTLESS = 'o';
const UNNUMBERED = [...ARROWS].map((arrow) => `?${arrow}`);

const waysFrom = (drawn: DrawnLines, cell: number): Direction[] => DIRECTIONS.filter((way) => drawn.step(cell, way));

/** A line from a firefly, as far as it is drawn and does not branch. */
function follow(
  drawn: DrawnLines,
  board: Board,
  start: number,
  first: Direction,
): { last: number; heading: Direction; turns: number } {
  let heading = first;
  let turns = 0;
  for (let last = board.sides[4 * start + first]; ; last = board.sides[4 * last + heading]) {
    const onward = waysFrom(drawn, last).filter((way) => way !== opposite(heading));
    if (board.clueAt(firefly, last) || onward.length !== 1) return { last, heading, turns };
    if (onward[0] !== heading) turns++;
    [heading] = onward;
  }
}

const firefly = defineToken<Firefly>({
  looks: '2> ?> o',
  means: 'a firefly: the turns of its beam or ?, then one of ^ > v < for its dot; o has no dot',
  read(text) {
    if (text.toLowerCase() === DOTLESS) return { count: undefined, dot: undefined };
    const counted = readCount(text.slice(0, -1) || '?');
    const dot = readArrow(text.slice(-1));
    return counted && dot !== undefined ? { count: counted.count, dot } : undefined;
  },
  turned: turnArrow,
  write: (clue) => (clue.dot === undefined ? DOTLESS : writeCount(clue) + ARROWS[clue.dot]),
  values: (largest) => [
    ...numbersFrom(0, largest).flatMap((count) => [...ARROWS].map((arrow) => count + arrow)),
    ...UNNUMBERED,
    DOTLESS,
  ],
  say: ({ count }) => (count === undefined ? 'firefly' : `firefly ${count}`),
  legend: ({ dot }) => dot === undefined && 'A firefly without a dot sends no beam.',
  draw({ count, dot }): Figure[] {
    const body: Figure = dot === undefined ? { shape: 'circle' } : { shape: 'firefly', dot };
    return count === undefined ? [body] : [{ shape: 'text', text: String(count) }, body];
  },
  scatter: { texts: UNNUMBERED, share: FIREFLY_SHARE },
  ground: (text) => UNNUMBERED.includes(text),
  offers(cell, answer, board): string[] {
    const dot = board.clueAt(firefly, cell)?.dot;
    return dot === undefined ? [] : [follow(answer.lines, board, cell, dot).turns + ARROWS[dot]];
  },
  weaker: ({ count, dot }) => (count === undefined || dot === undefined ? [] : [UNNUMBERED[dot]]),
});

function checkCells(drawn: DrawnLines, board: Board, report: Report): void {
  const isPlain = (cell: number): boolean => !board.clueAt(firefly, cell);
  for (const cell of board.cells(isPlain)) {
    const { least, most } = tally(DIRECTIONS.map((direction) => drawn.step(cell, direction)));
    if (least > 2) report([cell], 'the line branches or crosses itself');
    else if (least === 1 && most === 1) report([cell], 'the line ends');
  }
  for (const cells of piecesOf(drawn, board)) {
    if (cells.every((cell) => isPlain(cell) && waysFrom(drawn, cell).length === 2))
      report(cells, 'this loop comes from no firefly');
  }
}

function checkFirefly(drawn: DrawnLines, board: Board, cell: number, { count, dot }: Firefly, report: Report): void {
  if (dot !== undefined && drawn.step(cell, dot) === false) report([cell], 'no beam leaves this dot');
  for (const way of waysFrom(drawn, cell)) {
    const { last, heading, turns } = follow(drawn, board, cell, way);
    const target = board.clueAt(firefly, last);
    const endsOnDot = target?.dot === opposite(heading);
    const isFirstEnd = 4 * cell + way < 4 * last + opposite(heading);
    if (target && endsOnDot === (way === dot)) {
      if (isFirstEnd) report([cell, last], endsOnDot ? 'a line joins two dots' : 'this line comes from no dot');
    } else if (way === dot && count !== undefined && (target ? turns !== count : turns > count))
      report([cell], `this beam turns ${plural(turns, 'time')}`);
  }
}

const BEAMS = lines({ most: 1, paper: 'open' });

export const fireflyBeams = ruleKind('firefly-beams', {}, () => ({
  says:
    "Draw a beam along the grid lines from each firefly's dot to a firefly, which may be the same one. It may not " +
    'end on a dot. Beams never branch or cross, and there are no other lines. A number tells how often its beam turns.',
  uses: ['lines'],
  owns: BEAMS,
  usualSymmetry: 'rotational',
  // Easy techniques solve nearly every board, so a medium one takes a long search.
  usualDifficulty: 'easy',
  on: 'cells',
  tokens: [firefly],
  plant: plantFireflies,
  constrain: (model, board) => constrainBeams(model, board, firefly),
  check(answer, board, report) {
    checkCells(answer.lines, board, report);
    for (const { cell, clue } of board.clues(firefly)) checkFirefly(answer.lines, board, cell, clue, report);
  },
}));

export const firefliesJoined = ruleKind('fireflies-joined', {}, () => allJoined(firefly, 'beams', 'fireflies'));

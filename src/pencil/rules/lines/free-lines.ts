// Lines between cells that need no clue to start from.
import { DIRECTIONS, type Direction, opposite } from '../../../base/grid.ts';
import { flagParameter, type Signature } from '../../../core/rule-kind.ts';
import { type Answer, type Report, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { indexOfStep, STEPS } from '../../core/places.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { lines } from '../../layers/lines.ts';

const SINGLE = lines({ most: 1 });
const DOUBLE = lines({ most: 2 });

const FREE_LINES: Signature = { options: [flagParameter('double', 'a line may be double')] };

export const freeLines = ruleKind('free-lines', FREE_LINES, ({ double }: { double?: boolean } = {}) => ({
  says: `Draw horizontal and vertical lines${double ? ', single or double,' : ''} between the centres of neighbouring cells.`,
  uses: ['lines'],
  owns: double ? DOUBLE : SINGLE,
  constrain() {},
  check() {},
}));

/** The nodes of its graph are the steps, and then the cells in which the line is free to turn. */
function requireOneLoop(model: Model, board: Board): void {
  const stepCount = STEPS.count(board);
  const literals = Array.from({ length: stepCount + board.size }, () => model.never);
  const neighbours = literals.map((): number[] => []);
  for (const cell of board.cells()) {
    const steps = DIRECTIONS.map((way) => model.lines.step(cell, way));
    // A cell has an even number of lines.
    for (const alone of DIRECTIONS) {
      model.clause(steps.with(alone, not(steps[alone])));
      model.clause(steps.map(not).with(alone, steps[alone]));
    }
    literals[stepCount + cell] = model.all([model.any(steps), not(model.all(steps))]);
    for (const way of DIRECTIONS) {
      const step = indexOfStep(board, cell, way);
      if (step === undefined) continue;
      const ahead = indexOfStep(board, cell, opposite(way));
      literals[step] = steps[way];
      neighbours[step].push(stepCount + cell, ...(ahead === undefined ? [] : [ahead]));
      neighbours[stepCount + cell].push(step);
    }
  }
  model.clause(literals.slice(stepCount));
  // Nothing limits the length of the loop.
  model.connectedGroups([{ literals, neighbours, atLeast: [model.always, ...literals.map(() => model.always)] }]);
}

/** The cells that the line passes from this one, if it certainly comes back to where it began. */
function closedFrom({ lines }: Answer, board: Board, start: number, first: Direction, seen: Set<unknown>): number[] {
  const cells: number[] = [];
  let [cell, way] = [start, first];
  while (!seen.has(indexOfStep(board, cell, way))) {
    seen.add(indexOfStep(board, cell, way));
    cell = board.step(cell, way) as number;
    cells.push(cell);
    const exits = DIRECTIONS.filter((exit) => exit !== opposite(way) && lines.step(cell, exit) !== false);
    const onward = exits.length === 1 ? exits[0] : way;
    if (!lines.step(cell, onward)) return [];
    way = onward;
  }
  return cell === start && way === first ? cells : [];
}

function checkOneLoop(answer: Answer, board: Board, report: Report): void {
  let drawn = 0;
  let possible = 0;
  for (const cell of board.cells()) {
    const { least, most } = tally(DIRECTIONS.map((way) => answer.lines.step(cell, way)));
    if (least === most && least % 2 === 1) report([cell], least === 1 ? 'the line ends' : 'the line branches');
    drawn += least / 2;
    possible += most;
  }
  if (possible === 0) report([], 'there is no loop');
  const seen = new Set();
  const loops: number[][] = [];
  board.eachPair((cell, _next, way) => {
    if (answer.lines.step(cell, way)) loops.push(closedFrom(answer, board, cell, way, seen));
  });
  const [shortest] = loops.filter(({ length }) => length > 0).sort((one, other) => one.length - other.length);
  if (shortest && shortest.length < drawn) report([...new Set(shortest)], 'this loop closes apart from the rest');
}

export const crossingLoop = ruleKind('crossing-loop', {}, () => ({
  says:
    'Draw one closed loop, of horizontal and vertical lines between the centres of neighbouring cells. ' +
    'It never branches, but it may cross itself, and then goes straight on.',
  uses: ['lines'],
  owns: SINGLE,
  constrain: requireOneLoop,
  check: checkOneLoop,
}));

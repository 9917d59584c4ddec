import { listOf } from '../../../base/lists.ts';
import { numberParameter, type Signature } from '../../../core/rule-kind.ts';
import { checkConnected } from '../../core/answer.ts';
import { ROUTINE } from '../../core/basic-techniques.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { isHole, isUnshaded, unshadedLiterals } from '../../core/holes.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';

const NO_POOL: Technique = {
  name: 'no pool',
  cost: 1,
  says: 'Three cells of a 2 × 2 block are alike, and the fourth may not be the same.',
};
const NO_LONG_RUN: Technique = {
  name: 'no long run',
  cost: 1,
  says: 'One more cell of the same kind would make a run that is too long.',
};

/** A rule that no rectangle of these sizes is wholly shaded, or wholly unshaded. */
function noRectangle(
  technique: Technique,
  isShaded: boolean,
  says: string,
  ...shapes: [rows: number, columns: number][]
): Rule {
  /** Visits the rectangles whose cells all pass a test. */
  const eachRectangle = (board: Board, visit: (cells: number[]) => void, test = (_cell: number) => true): void => {
    const passes = board.map((cell) => test(cell) && (isShaded || !isHole(board, cell)));
    for (const [rows, columns] of shapes) {
      const offsets = listOf(
        rows * columns,
        (index) => Math.floor(index / columns) * board.columns + (index % columns),
      );
      for (let row = 0; row + rows <= board.rows; row++) {
        for (let first = row * board.columns; first + columns <= (row + 1) * board.columns; first++) {
          let passed = 0;
          while (passed < offsets.length && passes[first + offsets[passed]]) passed++;
          if (passed === offsets.length) visit(offsets.map((offset) => first + offset));
        }
      }
    }
  };
  return {
    says,
    uses: ['shaded'],
    techniques: technique === ROUTINE ? [] : [technique],
    constrain(model, board) {
      const literals = isShaded ? model.shaded : model.shaded.map(not);
      model.by(technique, () => eachRectangle(board, (cells) => model.neverAll(literals, cells)));
    },
    check: ({ shaded }, board, report) => eachRectangle(board, report, (cell) => shaded[cell] === isShaded),
  };
}

export const shadedApart = ruleKind('shaded-apart', {}, () => ({
  ...noRectangle(ROUTINE, true, 'No two shaded cells share a side.', [1, 2], [2, 1]),
  phrase: 'shaded cells apart',
  lifted: 'shaded cells may touch',
}));

function noPoolsOf(colour: 'shaded' | 'unshaded'): Rule {
  return {
    ...noRectangle(NO_POOL, colour === 'shaded', `No block of 2 × 2 cells is wholly ${colour}.`, [2, 2]),
    phrase: `no ${colour} 2 × 2`,
    lifted: `${colour} 2 × 2 allowed`,
  };
}

export const noPools = ruleKind('no-pools', {}, () => noPoolsOf('shaded'));

export const noUnshadedPools = ruleKind('no-unshaded-pools', {}, () => noPoolsOf('unshaded'));

const NO_RUN: Signature = { takes: [numberParameter('length', 'the shortest run that is forbidden', 1, 5)] };

function noRunOf(colour: 'shaded' | 'unshaded', length: number): Rule {
  const says = `No row or column has ${length} consecutive ${colour} cells.`;
  return {
    ...noRectangle(NO_LONG_RUN, colour === 'shaded', says, [1, length], [length, 1]),
    phrase: `no ${colour} run of ${length}`,
    lifted: `${colour} runs of any length`,
  };
}

export const noShadedRun = ruleKind('no-shaded-run', NO_RUN, (length: number) => noRunOf('shaded', length));

export const noUnshadedRun = ruleKind('no-unshaded-run', NO_RUN, (length: number) => noRunOf('unshaded', length));

export const shadedConnected = ruleKind('shaded-connected', {}, () => ({
  says: 'All the shaded cells form one area, joined by their sides.',
  phrase: 'shading connected',
  lifted: 'shading need not connect',
  uses: ['shaded'],
  constrain: (model) => model.connected(model.shaded),
  check: ({ shaded }, board, report) => checkConnected(board, shaded, report),
}));

export const unshadedConnected = ruleKind('unshaded-connected', {}, () => ({
  says: 'All the unshaded cells form one area, joined by their sides.',
  phrase: 'unshaded cells connected',
  lifted: 'unshaded cells need not connect',
  uses: ['shaded'],
  constrain: (model, board) => model.connected(unshadedLiterals(model, board)),
  check(answer, board, report) {
    const unshaded = board.map((cell) => isUnshaded(answer, board, cell));
    checkConnected(board, unshaded, report);
  },
}));

import { DIRECTIONS } from '../../../base/grid.ts';
import type { Board } from '../../core/board.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { JOIN_THE_PAIRS } from '../lines/numbered-paths.ts';
import { plantPaths } from '../lines/plant-paths.ts';

/** The percentage of moves that may bring a new path beside itself. Its short cut is what gives the rule a use. */
const TOUCHING = 20;

/** Numberlink's rule no longer says that cells may stay empty, or keeps to the custom of taut lines. */
const FILLING_PATHS: Partial<Rule> = {
  says: JOIN_THE_PAIRS,
  plant: (plot) => plantPaths(plot, TOUCHING),
  constrainForPlanting: undefined,
};

const openCells = (board: Board): number[] => board.cells((cell) => !board.isSolid(cell));

export const linesFillBoard = ruleKind('lines-fill-board', {}, () => ({
  says: 'Every white cell has a line in it.',
  phrase: 'every cell visited',
  uses: ['lines'],
  on: 'cells',
  usualSize: { rows: 6, columns: 6 },
  rewrite: (rules) => rules.map((rule) => (rule.name === 'numbered-paths' ? { ...rule, ...FILLING_PATHS } : rule)),
  constrain(model, board) {
    for (const cell of openCells(board)) model.clause(DIRECTIONS.map((way) => model.lines.step(cell, way)));
  },
  check({ lines }, board, report) {
    const missed = openCells(board).filter((cell) => DIRECTIONS.every((way) => lines.step(cell, way) === false));
    if (missed.length > 0) report(missed, 'no line passes here');
  },
}));

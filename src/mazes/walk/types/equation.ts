import { BoardError, RuleError } from '../../../base/errors.ts';
import { plain } from '../../../base/words.ts';
import { variantKey, wholeNumber, withFallback } from '../../../core/keys.ts';
import { defineToken } from '../../../core/token.ts';
import { readMazeAnswer } from '../../shared/answer.ts';
import { grid } from '../../shared/board/boards.ts';
import { defineMaze } from '../../shared/define.ts';
import { StateGraph } from '../../shared/search/state-graph.ts';
import { searchOf } from '../../shared/search.ts';
import { analyse } from '../analysis.ts';
import { SYMBOLS } from '../equation/arithmetic.ts';
import { judgeEquations, RULES, termsUpTo } from '../equation/judge.ts';
import { playEquations } from '../equation/play.ts';
import { EquationSpace } from '../equation/space.ts';
import { walkGenerator } from '../generate.ts';
import { narrateWalk } from '../narrate.ts';
import { findShortest } from '../shortest.ts';

const USUAL_BOUND = 9999;

const symbol = defineToken({
  looks: 'a digit, or one of + - * / =',
  means: 'what is read on landing here',
  read: (text) => (text.length === 1 && SYMBOLS.includes(text) ? text : undefined),
  draw: (text) => [{ shape: 'text', text: { '*': '×', '/': '÷', '-': '−' }[text] ?? text }],
});

const board = grid({}, { tokens: [symbol], ends: '' });

// Its length counts equations, and its solutions differ only by them, so it has a space of states of its own.
export const equation = defineMaze({
  name: 'equation',
  title: 'Equation Maze',
  family: 'walk',
  credit: 'From the blog Monday Mazes.',
  board,
  keys: {
    'max-number': variantKey(
      withFallback(wholeNumber(`the largest term; ${USUAL_BOUND} if not set`, 1, 999_999_999), USUAL_BOUND),
      (largest) => `numbers up to ${largest}`,
      'always',
    ),
  },
  rules: [
    RULES.aim,
    RULES.jump,
    RULES.reversing,
    RULES.spelling,
    (maze) => termsUpTo(maze?.keys['max-number'] ?? 'a given limit'),
    RULES.finish,
  ],
  validate(maze, warn, { keys }) {
    for (const end of ['start', 'finish'] as const) {
      if (!/\d/.test(maze.at(maze[end]) ?? '')) throw new BoardError(`${end}: should name a cell with a digit`, end);
    }
    if (!keys['max-number'])
      warn(`without max-number: terms go up to ${USUAL_BOUND}, and larger ones may give short cuts`);
  },
  solve: (maze, wanted, allow) =>
    searchOf(function* (found) {
      const largest = maze.keys['max-number'];
      found.findings.maxNumber = largest;
      const space = new EquationSpace(maze, largest, allow);
      yield findShortest(space, wanted, allow, found, ([, ...equations]) => {
        const { mistakes, solution } = judgeEquations(maze, largest, space.cellsOf(equations));
        if (mistakes.length === 0 && solution?.equations?.join() === equations.join()) return solution;
        throw new RuleError(`the search and the rules of equation disagree on ${equations.join(' ')}`);
      });
    }),
  judge(maze, answer) {
    const { route, fields } = readMazeAnswer(answer, maze.layout);
    const judged = judgeEquations(maze, maze.keys['max-number'], route);
    const spelt = judged.solution?.equations?.join(' ');
    const claimed = Array.isArray(fields.equations)
      ? plain(fields.equations.join()).replaceAll(' ', '').replaceAll(',', ' ')
      : spelt;
    if (judged.mistakes.length > 0 || claimed === spelt) return judged;
    return {
      ...judged,
      mistakes: [{ rule: RULES.spelling, cells: [], problem: `the route spells ${spelt}, not these equations` }],
    };
  },
  *explain(maze, analysis, allow) {
    const space = new EquationSpace(maze, maze.keys['max-number'], allow);
    yield analyse(space, new StateGraph(space, allow), analysis, allow);
  },
  generator: walkGenerator(board, {
    recipe: {
      size: { rows: 5, columns: 5 },
      cells: () => [...SYMBOLS],
      ends: [...'123456789'],
      keys: { 'max-number': String(USUAL_BOUND) },
    },
    spaceOf: (maze, allow) => new EquationSpace(maze, (maze.keys as Record<string, number>)['max-number'], allow),
  }),
  play: (maze) => playEquations(maze, maze.keys['max-number']),
  narrate: (analysis) => narrateWalk(analysis, 'equation'),
  spellOut: ({ equations = [] }) => (equations.length > 0 ? [['Equations', equations.join(' ')]] : []),
});

import { type Heading, ORTHOGONAL } from '../../../base/heading.ts';
import type { Judgement } from '../../../core/puzzle-type.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { START_SAYS } from '../../shared/words.ts';
import { asDrawn, calculate, isTerm } from './arithmetic.ts';

export const RULES = {
  aim: 'Find the shortest route from S to F: the one that spells the fewest equations, however many jumps they take. It may visit a cell more than once.',
  jump: 'Jump any distance along a row or column, and read only the cell that you land on.',
  reversing: 'Never jump in the opposite direction to your last jump, not even between two equations.',
  spelling:
    'Beginning with the digit on S, what you read must spell true equations such as 18÷2=9, each with one operation. A number may have several digits. Each result is also the first number of the next equation, and is not read again.',
  finish: 'The route is over as soon as an equation ends on F.',
};

export const termsUpTo = (largest: number | string): string =>
  `Every number is a whole number from 1 to ${largest}, and does not begin with 0.`;

type Fault = [rule: string, problem?: string];

/** What is wrong with the beginning of an equation, or else whether it is whole. */
function inspect(text: string, largest: number): Fault | boolean {
  const match = /^(\d+)(?:([-+*/])(?:(\d+)(?:(=)(\d*))?)?)?$/.exec(text);
  if (!match) return [RULES.spelling, `${asDrawn(text)} begins no equation`];
  const [, first, operator, second, equals, written] = match;
  const bad = [first, second].find((term) => term !== undefined && (term[0] === '0' || !isTerm(Number(term), largest)));
  if (bad)
    return [
      termsUpTo(largest),
      bad[0] === '0' ? `${asDrawn(text)} has a term that begins with 0` : `${bad} is above ${largest}`,
    ];
  if (!equals) return false;
  const result = calculate(Number(first), operator, Number(second));
  if (!isTerm(result, largest))
    return [termsUpTo(largest), `${first}${asDrawn(operator)}${second} is no whole number from 1 to ${largest}`];
  if (!String(result).startsWith(written))
    return [RULES.spelling, `${asDrawn(text)} is wrong, since the result is ${result}`];
  return written === String(result);
}

/** Follows a route jump by jump, by the rules alone. */
export function judgeEquations(maze: Maze, largest: number, route: readonly number[]): Omit<Judgement, 'picture'> {
  const equations: string[] = [];
  const until = (index: number): Pick<Judgement, 'solution'> => ({
    solution: { route: route.slice(0, index).map((cell) => maze.stop(cell)), equations },
  });
  const fail = (move: number, [rule, problem]: Fault, isMove = move > 0): Omit<Judgement, 'picture'> => {
    const cells = route.slice(isMove ? move - 1 : move, move + 1).map((cell) => maze.stop(cell));
    return {
      mistakes: [{ rule, cells, ...(problem && { problem }), ...(isMove && { move }) }],
      ...until(isMove ? move : move + 1),
    };
  };
  if (route[0] !== maze.start) return fail(0, [START_SAYS, `the start is ${maze.name(maze.start)}`]);
  let text = maze.at(maze.start) ?? '';
  let facing: Heading | undefined;
  let isOver = false;
  for (let move = 1; move < route.length; move++) {
    if (isOver) return fail(move, [RULES.finish, 'the route is over before this move']);
    const heading = ORTHOGONAL.find((way) => maze.ray(route[move - 1], way).includes(route[move]));
    if (!heading) return fail(move, [RULES.jump]);
    if (heading === facing?.opposite) return fail(move, [RULES.reversing]);
    facing = heading;
    const symbol = maze.at(route[move]) ?? '';
    if (equations.length > 0 && /^\d+$/.test(text + symbol))
      return fail(move, [
        RULES.spelling,
        `${asDrawn(equations.at(-1) + symbol)} is wrong, since the result is ${text}`,
      ]);
    text += symbol;
    const found = inspect(text, largest);
    if (Array.isArray(found)) return fail(move, found);
    if (!found) continue;
    equations.push(text);
    text = text.slice(text.indexOf('=') + 1);
    isOver = maze.isFinish(route[move]);
  }
  if (!isOver) return fail(route.length - 1, [RULES.finish, 'the route stops here, and is not over'], false);
  return { mistakes: [], length: equations.length, ...until(route.length) };
}

import { COMPASS, type Heading, parseHeading, turnHeading } from '../../../base/heading.ts';
import { defineToken } from '../../../core/token.ts';
import { subsetsOf, withItemToggled } from '../../shared/alphabet.ts';
import { avoidWalls, grid, upTo, wall } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';

const arrows = defineToken<{ headings: Heading[]; sign: string }>({
  looks: 'directions such as N/SE, then perhaps + or -',
  means: 'the ways on; landing on + lengthens the stride by one, and - shortens it',
  read(text) {
    const sign = /[+-]$/.exec(text)?.[0] ?? '';
    const headings = text
      .slice(0, text.length - sign.length)
      .split('/')
      .map(parseHeading);
    return headings.every((heading) => heading !== undefined) ? { headings: [...new Set(headings)], sign } : undefined;
  },
  write: ({ headings, sign }) => headings.join('/') + sign,
  turned: (text, turn) => text.replace(/[NESW]+/g, (name) => String(turnHeading(parseHeading(name) as Heading, turn))),
  draw: ({ headings, sign }) => [
    { shape: 'arrows', degrees: headings.map(({ degrees }) => degrees) },
    ...(sign ? [{ shape: 'text', text: sign } as const] : []),
  ],
});

const spelt = (sets: readonly (readonly Heading[])[], signs: readonly string[]): string[] =>
  signs.flatMap((sign) => sets.map((headings) => headings.join('/') + sign));

function toggled(token: string, part: string): string {
  const { headings = [], sign = '' } = arrows.read(token) ?? {};
  const isSign = part === '+' || part === '-';
  const names = isSign ? headings : withItemToggled(headings.map(String), part);
  return names.length === 0 ? '' : names.join('/') + (isSign ? part.replace(sign, '') : sign);
}

export const alice = defineWalkMaze({
  name: 'alice',
  title: 'Alice Maze',
  credit: 'After mazes by Robert Abbott.',
  board: grid({ '.': 'no way on', '#': wall }, { tokens: [arrows], ends: 'F' }),
  state: { stride: upTo(({ rows, columns }) => Math.max(rows, columns)) },
  start: () => ({ stride: 1 }),
  revisits: 'cell',
  says: 'Jump in the direction of one of the arrows of your cell, over any cells, exactly as many cells as your stride. The stride is 1 at first. It grows by one when you land on a +, and shrinks by one when you land on a minus. A stride of 0 is a dead end, and so is a cell with no arrow.',
  moves: (from, maze) =>
    (maze.clue(from.cell)?.headings ?? []).map((heading) => {
      const cell = maze.step(from.cell, heading, from.stride);
      const sign = maze.clue(cell)?.sign;
      return from.stride > 0 && { cell, stride: from.stride + Number(sign === '+') - Number(sign === '-') };
    }),
  conditions: [avoidWalls],
  show: ({ stride }) => `the stride is ${stride}`,
  alphabet: () => spelt(subsetsOf(COMPASS), ['', '+', '-']),
  starters: { texts: [...COMPASS.map(String), '+', '-'], toggled },
  recipe: {
    size: { rows: 5, columns: 5 },
    cells: () =>
      spelt(
        subsetsOf(COMPASS).filter(({ length }) => length <= 2),
        ['', '', '', '', '+', '-'],
      ),
  },
});

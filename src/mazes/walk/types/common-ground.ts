import type { Heading } from '../../../base/heading.ts';
import { defineToken, nameToken } from '../../../core/token.ts';
import { subsetsOf, withItemToggled } from '../../shared/alphabet.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { grid, noReversing, ORTHOGONAL, optionalDirection } from '../../shared/board/vocabulary.ts';
import { defineWalkMaze } from '../define.ts';

const MOST_SYMBOLS = 100;

const name = nameToken(`up to ${MOST_SYMBOLS} characters`, "the cell's symbols, one character each");
// An emoji may be followed by a mark that only says how to show it.
const symbols = defineToken<string[]>({
  looks: name.looks,
  means: name.means,
  verbatim: true,
  read(text) {
    const characters = [...(name.read(text) ?? '').replace(/[\ufe0e\ufe0f]/g, '')];
    return characters.length <= MOST_SYMBOLS ? characters : undefined;
  },
  write: (characters) => characters.join(''),
  draw: (names) => [{ shape: 'symbols', names }],
});

type Walker = { cell: number; heading: Heading | undefined; earlier: Heading | undefined };

function lastCells({ cell, heading, earlier }: Walker, maze: Maze<string[]>): number[] {
  const before = heading && maze.step(cell, heading.opposite);
  return [cell, before, earlier && maze.step(before, earlier.opposite)].filter((visited) => visited !== undefined);
}

/** For each of the last three cells, the symbols that it shares with the next. Three are always enough. */
function shared(from: Walker, next: number, maze: Maze<string[]>): string[][] {
  return lastCells(from, maze).map(
    (visited) =>
      maze
        .clue(next)
        ?.filter((symbol) => maze.clue(visited)?.includes(symbol))
        .slice(0, 3) ?? [],
  );
}

const canDiffer = ([first, ...rest]: string[][], taken: string[] = []): boolean =>
  !first || first.some((symbol) => !taken.includes(symbol) && canDiffer(rest, [...taken, symbol]));

export const commonGround = defineWalkMaze({
  name: 'common-ground',
  credit: 'From the blog Monday Mazes.',
  board: grid({ '.': { means: 'no symbols', solid: true } }, { tokens: [symbols], ends: '' }),
  reversible: true,
  state: { heading: optionalDirection, earlier: optionalDirection },
  revisits: 'cell',
  isStepwise: true,
  says: 'Move one cell up, down, left or right.',
  moves: (from, maze) =>
    ORTHOGONAL.map((heading) => ({ cell: maze.step(from.cell, heading), heading, earlier: from.heading })),
  conditions: [
    noReversing,
    {
      says: 'The cell that you enter must share a symbol with each of the last three cells that you stood on, and it must be a different symbol for each. In the first two moves, only the cells so far count.',
      allows: (from, to, maze) => canDiffer(shared(from, to.cell, maze)),
    },
  ],
  display: {
    facts: (state, maze) => [
      `the last cells: ${lastCells(state, maze)
        .map((cell) => maze.name(cell))
        .join(', ')}`,
    ],
  },
  alphabet: (_size, present) =>
    subsetsOf(
      [...new Set(present.flatMap((text) => [...text]))]
        .filter((symbol) => symbol !== '.')
        .sort()
        .slice(0, 10),
    ).map((some) => some.join('')),
  starters: {
    texts: [...'abcdef'],
    toggled: (token, symbol) =>
      withItemToggled([...token], symbol)
        .sort()
        .join(''),
  },
  recipe: {
    size: { rows: 5, columns: 5 },
    cells: () =>
      subsetsOf([...'abcdef']).flatMap((some) => (some.length >= 2 && some.length <= 4 ? some.join('') : [])),
    longest: (cells) => 12 * cells,
  },
});

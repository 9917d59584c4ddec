// Alternating colours: those of the cells on a grid, and those of the edges on a network.
import { BoardError } from '../../../base/errors.ts';
import { kindOfRule } from '../../../core/rule-kind.ts';
import { defineToken, EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { AS_ALTERNATE_COLOURS } from '../../shared/board/conditions.ts';
import { oneOf } from '../../shared/board/fields.ts';
import type { CellBlock, Maze } from '../../shared/board/maze.ts';
import type { Memory, Proposal } from '../rule.ts';
import { byVisits, perMaze, type WalkCondition } from './condition.ts';

type Colour = string | undefined;

const BLOCK = 'colours';
const LAST = 'last colour';

const show: Memory<Colour>['show'] = (colour, _maze, looks) =>
  colour ? `the last colour was ${looks?.colour(colour) ?? colour}` : '';

const letter = defineToken({
  looks: 'a letter, such as r, b, g or y',
  means: 'the colour of the cell',
  read: (text) => (/^[a-z]$/i.test(text) ? text.toLowerCase() : undefined),
  write: (colour) => colour,
  draw: (name) => [{ shape: 'tint', name }],
});

/** By cell. A wall has none. */
const cellColours = perMaze((maze) =>
  (maze.written?.blocks[BLOCK] ?? [])
    .flat()
    .map((text, cell): Colour => (text === EMPTY || text === OPEN_PLACE || maze.isSolid(cell) ? undefined : text)),
);

const colours: CellBlock = {
  kind: 'block',
  name: BLOCK,
  key: { layout: 'grid', means: 'a colour for each cell, or . for none', tokens: [letter] },
  palette: [...'rb'],
  marks: (maze) =>
    cellColours(maze).flatMap((name, cell) => (name ? { shape: 'tint', name, at: maze.layout.place(cell) } : [])),
  validate(maze) {
    if (!maze.written?.blocks[BLOCK])
      throw new BoardError(`alternate-colours needs a block "${BLOCK}:", with a letter or . for each cell`, BLOCK);
  },
};

function edgeColour(cell: number, next: number, maze: Maze): Colour {
  const heading = maze.headingTo(cell, next);
  return heading && maze.colour(cell, heading);
}

/** The colours of the edges that a move follows, without those that have none. */
function coloursAlong(cell: number, { via = [], cell: last }: Proposal, maze: Maze): string[] {
  const cells = [cell, ...via, last];
  return cells.slice(1).flatMap((next, index) => edgeColour(cells[index], next, maze) ?? []);
}

const lastEdge: Memory<Colour> = {
  name: LAST,
  field: oneOf((maze: Maze) => [
    undefined,
    ...maze.cells().flatMap((cell) => maze.headings(cell).map((heading) => maze.colour(cell, heading))),
  ]),
  start: () => undefined,
  after: (from, move, maze) => coloursAlong(from.cell, move, maze).at(-1) ?? (from[LAST] as Colour),
  show,
};

const onNetwork: WalkCondition = {
  ...AS_ALTERNATE_COLOURS,
  says: 'The first coloured line of a move must differ in colour from the last coloured line before it.',
  memories: [lastEdge],
  edges: [...'rrbb-.'],
  allows: (from, to, maze) => from[LAST] === undefined || coloursAlong(from.cell, to, maze)[0] !== from[LAST],
};

export const alternateColours = kindOfRule(
  'alternate-colours',
  {},
  (): WalkCondition => ({
    ...AS_ALTERNATE_COLOURS,
    says: 'Each coloured cell that you visit must differ in colour from the last coloured one, which may be the start.',
    overlays: [colours],
    onNetwork,
    ...byVisits<Colour>({
      name: LAST,
      field: oneOf((maze: Maze) => [undefined, ...cellColours(maze)]),
      initial: undefined,
      visit: (last, cell, maze) => cellColours(maze)[cell] ?? last,
      admits: (last, cell, maze) => last === undefined || cellColours(maze)[cell] !== last,
      show,
    }),
  }),
);

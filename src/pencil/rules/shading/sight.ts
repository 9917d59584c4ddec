import { ARROWS, DIRECTIONS, type Direction, opposite } from '../../../base/grid.ts';
import { turnArrow } from '../../../base/turn.ts';
import { defineToken, EMPTY, readArrow } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import { ruleKind } from '../../core/rule-kind.ts';

const COLOURLESS = '?';
const COLOURS_MADE = ['r', 'g', 'b', 'y'];

/** The dots and arrows that the other clues leave room for, and of those the ones that see or are seen, if any do. */
function coloursFor(cell: number, { shaded }: Answer, board: Board, texts: readonly string[] = []): string[] {
  const idle: string[] = [];
  const useful: string[] = [];
  const rays = DIRECTIONS.map((direction) => board.ray(cell, direction));
  const clashes = (others: readonly number[]): boolean => !shaded[cell] && others.some((other) => !shaded[other]);
  for (const colour of COLOURS_MADE) {
    const seen = rays.map((ray) => ray.filter((other) => texts[other][0] === colour));
    const watchers = DIRECTIONS.flatMap((way) =>
      seen[way].filter((other) => texts[other][1] === ARROWS[opposite(way)]),
    );
    if (clashes(watchers)) continue;
    (watchers.length > 0 ? useful : idle).push(colour);
    for (const way of DIRECTIONS) if (seen[way].length > 0 && !clashes(seen[way])) useful.push(colour + ARROWS[way]);
  }
  return useful.length > 0 ? useful : idle;
}

const coloured = defineToken<{ colour: string; direction: Direction | undefined }>({
  looks: 'r r>',
  means: "a colour's letter: a dot, or with one of ^ > v < an arrow; the colour ? matches nothing",
  read(text) {
    const direction = readArrow(text.slice(1));
    const isValid = /^[a-z?]/i.test(text) && (text.length === 1 || direction !== undefined);
    return isValid ? { colour: text[0], direction } : undefined;
  },
  legend: ({ colour }) =>
    colour === COLOURLESS && 'An arrow or dot with a question mark has no colour, and matches nothing.',
  values: (_largest, present) =>
    [...new Set([...COLOURS_MADE, ...present.map((text) => text[0])])].flatMap((colour) =>
      ['', ...ARROWS].map((arrow) => colour + arrow),
    ),
  offers: coloursFor,
  weaker: ({ colour, direction }) => (direction === undefined ? [EMPTY] : [EMPTY, colour]),
  // A colour may be called v.
  turned: (text, turn) => text[0] + turnArrow(text.slice(1), turn),
  write: ({ colour, direction }) => colour + (direction === undefined ? '' : ARROWS[direction]),
  draw: ({ colour, direction }) => [
    { shape: 'colour', name: colour },
    ...(direction === undefined ? [] : [{ shape: 'arrows', degrees: [90 * direction] } as const]),
  ],
});

/** Visits each arrow with each clue of its own colour that it points at. */
function eachSighting(board: Board, visit: (arrow: Placed<unknown>, seen: Placed<unknown>) => void): void {
  const clues = board.clues(coloured);
  const clueAt = new Map(clues.map((placed) => [placed.cell, placed]));
  for (const arrow of clues) {
    const { colour, direction } = arrow.clue;
    if (direction === undefined || colour === COLOURLESS) continue;
    for (const cell of board.ray(arrow.cell, direction)) {
      const seen = clueAt.get(cell);
      if (seen?.clue.colour === colour) visit(arrow, seen);
    }
  }
}

export const coloursOutOfSight = ruleKind('colours-out-of-sight', {}, () => ({
  says: 'Cells with an arrow or a dot may be shaded too. No unshaded arrow points at an unshaded arrow or dot of its own colour, however far away and whatever lies between.',
  uses: ['shaded'],
  tokens: [coloured],
  // A cell that could be shaded too would make a second solution, so the shading has to be as dense as it can.
  plant({ grid, wishes }) {
    wishes.shaded = grid.map(() => true);
  },
  constrain: (model, board) =>
    eachSighting(board, (arrow, seen) =>
      model.about([arrow, seen], () => model.clause([model.shaded[arrow.cell], model.shaded[seen.cell]])),
    ),
  check: ({ shaded }, board, report) =>
    eachSighting(board, (arrow, seen) => {
      if (shaded[arrow.cell] === false && shaded[seen.cell] === false) report([arrow, seen]);
    }),
}));

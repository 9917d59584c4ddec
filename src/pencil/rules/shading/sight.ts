import { ARROWS, DIRECTIONS, type Direction, opposite } from '../../../base/grid.ts';
import { defineToken, EMPTY, readArrow } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import type { Rule } from '../../core/rule.ts';

const COLOURLESS = '?';
const COLOURS_MADE = ['r', 'g', 'b', 'y'];

/** The dots and arrows that the other clues leave room for, and of those the ones that see or are seen, if any do. */
function coloursFor(cell: number, { shaded }: Answer, board: Board, texts: readonly string[] = []): string[] {
  const [idle, useful]: string[][] = [[], []];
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
  offers: coloursFor,
  weaker: ({ colour, direction }) => (direction === undefined ? [EMPTY] : [EMPTY, colour]),
  write: ({ colour, direction }) => colour + (direction === undefined ? '' : ARROWS[direction]),
  draw: ({ colour, direction }) => [
    { shape: 'colour', name: colour },
    ...(direction === undefined ? [] : [{ shape: 'arrows', degrees: [90 * direction] } as const]),
  ],
});

/** Visits each arrow with each cell of its own colour that it points at. */
function eachSighting(board: Board, visit: (arrow: number, seen: number) => void): void {
  const clues = board.clues(coloured);
  const colourAt = new Map(clues.map(({ cell, clue }) => [cell, clue.colour]));
  for (const { cell, clue } of clues) {
    if (clue.direction === undefined || clue.colour === COLOURLESS) continue;
    for (const seen of board.ray(cell, clue.direction)) if (colourAt.get(seen) === clue.colour) visit(cell, seen);
  }
}

export function coloursOutOfSight(): Rule {
  return {
    says: 'Cells with an arrow or a dot may be shaded too. No unshaded arrow points at an unshaded arrow or dot of its own colour, however far away and whatever lies between.',
    uses: ['shaded'],
    tokens: [coloured],
    // A cell that could be shaded too would make a second solution, so the shading has to be as dense as it can.
    plant: ({ shaded }) => void shaded.fill(true),
    constrain: (model, board) =>
      eachSighting(board, (arrow, seen) => {
        model.notebook?.about([arrow, seen]);
        model.clause([model.shaded[arrow], model.shaded[seen]]);
      }),
    check: ({ shaded }, board, report) =>
      eachSighting(board, (arrow, seen) => {
        if (shaded[arrow] === false && shaded[seen] === false) report([arrow, seen]);
      }),
  };
}

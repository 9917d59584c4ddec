import { ARROWS, type Direction } from '../base/grid.ts';
import type { Board } from './board.ts';
import type { Rule } from './rule.ts';
import { defineToken, readArrow } from './token.ts';

const COLOURLESS = '?';

const coloured = defineToken<{ colour: string; direction: Direction | undefined }>({
  looks: 'r r>',
  means: "a colour's letter: a dot, or with one of ^ > v < an arrow; the colour ? matches nothing",
  read(text) {
    const direction = readArrow(text.slice(1));
    const isValid = /^[a-z?]/i.test(text) && (text.length === 1 || direction !== undefined);
    return isValid ? { colour: text[0], direction } : undefined;
  },
  write: ({ colour, direction }) => colour + (direction === undefined ? '' : ARROWS[direction]),
  draw: ({ colour, direction }) => [{ shape: 'text', text: colour, arrow: direction }],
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
    says: 'Any cell may be shaded. An unshaded arrow points at no unshaded cell of its own colour, however far away.',
    uses: ['shaded'],
    tokens: [coloured],
    constrain: (model, board) =>
      eachSighting(board, (arrow, seen) => model.clause([model.shaded[arrow], model.shaded[seen]])),
    check: ({ shaded }, board, report) =>
      eachSighting(board, (arrow, seen) => {
        if (shaded[arrow] === false && shaded[seen] === false) report([arrow, seen]);
      }),
  };
}

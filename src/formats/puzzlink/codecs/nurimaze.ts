import { plainRooms } from './borders.ts';
import { clues, ROOMS } from './file-blocks.ts';
import type { CellCode } from './file-cells.ts';
import { HELPING_LINES, SHADING } from './file-marks.ts';
import { type Body, type FileForm, inTurn } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { clueGrid } from './runs.ts';

/** By their digits in a link, from 1. */
const MARKS = ['S', 'G', 'o', 't'];

/** puzz.link always has one of each, and would put in or drop some. */
function requireEnds(tokens: string[]): string[] {
  const count = (letter: string): number => tokens.filter((token) => token === letter).length;
  if (count('S') !== 1 || count('G') !== 1) throw new CannotCarry('that the board has not just one S and one G');
  return tokens;
}

export const NURIMAZE_BODY: Body = inTurn(
  plainRooms(),
  clueGrid(
    {
      firstBlank: '5',
      read(reader) {
        const start = reader.index;
        const mark = MARKS[reader.number(1, 36) - 1];
        if (!mark) throw reader.error('"0" does not belong here; a digit from 1 to z does', start);
        return [mark, 0];
      },
      write: (token) => (MARKS.includes(token) ? [String(MARKS.indexOf(token) + 1), 0] : undefined),
    },
    requireEnds,
  ),
);

const MARK_WORDS: CellCode = {
  looks: 's, g, o, t or .',
  read: ({ text }) => MARKS.find((mark) => mark.toLowerCase() === text),
  write: (token) => token.toLowerCase(),
};

export const NURIMAZE_FILE: FileForm = { parts: () => [ROOMS, clues(MARK_WORDS), SHADING, HELPING_LINES] };

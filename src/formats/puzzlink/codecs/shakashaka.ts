import { clues } from './file-blocks.ts';
import type { CellCode } from './file-cells.ts';
import { symbols } from './file-marks.ts';
import type { FileForm } from './genre.ts';

/** A wall with no number is a 5. */
const WALLS: CellCode = {
  looks: 'a number from 0 to 5 or .',
  read: ({ text }) => (text === '5' ? '#' : /^[0-4]$/.exec(text)?.[0]),
  write: (token) => (/^\d$/.test(token) ? token : '5'),
};

const TRIANGLES = symbols({ '◣': '2', '◢': '3', '◥': '4', '◤': '5' }, /^[-+.2-5]$/);

export const SHAKASHAKA_FILE: FileForm = { parts: () => [clues(WALLS), TRIANGLES] };

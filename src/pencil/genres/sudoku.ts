import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { ENTRIES } from '../../formats/puzzlink/codecs/file-marks.ts';
import { SUDOKU_SIZES, sudokuGrid } from '../../formats/puzzlink/codecs/sudoku.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { boxes } from '../rules/numbers/boxes.ts';
import { latinSquare } from '../rules/numbers/latin-square.ts';

export const sudoku = definePencilPuzzle({
  name: 'sudoku',
  aliases: ['number place'],
  credit: 'First published by Dell Magazines as Number Place, and named by Nikoli.',
  rules: [latinSquare(), boxes()],
  key: markedLines('numbers'),
  size: '9x9',
  genre: {
    names: ['sudoku'],
    body: sudokuGrid(),
    file: { isSquare: true, parts: () => [SUDOKU_SIZES, clues(NUMBERS), ENTRIES] },
  },
  penpaTag: 'classic',
});

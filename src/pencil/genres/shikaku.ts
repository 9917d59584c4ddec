import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { DRAWN_BORDERS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { rectangles } from '../rules/areas/rectangles.ts';

export const shikaku = definePencilPuzzle({
  name: 'shikaku',
  aliases: ['rectangles', 'divide by box'],
  rules: [rectangles()],
  genre: { names: ['shikaku'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), DRAWN_BORDERS] } },
  penpaTag: 'shikaku',
});

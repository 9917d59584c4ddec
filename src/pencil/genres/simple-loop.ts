import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { BLACK_CELLS, blackCellGrid } from '../../formats/puzzlink/codecs/line-clues.ts';
import { definePencilPuzzle } from '../define.ts';
import { fullLoop, singleLoop } from '../rules/loop/loops.ts';

export const simpleLoop = definePencilPuzzle({
  name: 'simple-loop',
  aliases: ['simpleloop'],
  rules: [singleLoop(), fullLoop({ blocks: true })],
  genre: { names: ['simpleloop'], body: blackCellGrid(), file: { parts: () => [clues(BLACK_CELLS), STEPS] } },
  penpaTag: 'simple loop',
});

import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { groupSums } from '../rules/shading/group-counts.ts';

export const kurotto = definePencilPuzzle({
  name: 'kurotto',
  credit: 'Published by Nikoli.',
  rules: [groupSums()],
  genre: { names: ['kurotto'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), SHADING] } },
  penpaTag: 'kurotto',
});

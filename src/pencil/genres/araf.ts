import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { DRAWN_BORDERS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { numberPairs } from '../rules/areas/number-pairs.ts';

export const araf = definePencilPuzzle({
  name: 'araf',
  rules: [numberPairs()],
  size: '8x8',
  genre: { names: ['araf'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), DRAWN_BORDERS] } },
  penpaTag: 'araf',
});

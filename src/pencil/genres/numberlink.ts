import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { numberedPaths } from '../rules/lines/numbered-paths.ts';

export const numberlink = definePencilPuzzle({
  name: 'numberlink',
  aliases: ['numlin'],
  credit: 'Popularised by Nikoli.',
  rules: [numberedPaths()],
  genre: { names: ['numlin', 'numberlink'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), STEPS] } },
  penpaTag: 'numberlink',
});

import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { deadEnds } from '../rules/shading/dead-ends.ts';
import { noPools, noUnshadedPools, unshadedConnected } from '../rules/shading/shading.ts';

export const nurimisaki = definePencilPuzzle({
  name: 'nurimisaki',
  credit: 'Published by Nikoli.',
  rules: [deadEnds(), unshadedConnected(), noPools(), noUnshadedPools()],
  genre: { names: ['nurimisaki'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), SHADING] } },
  penpaTag: 'nurimisaki',
});

import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { colourGroupSizes } from '../rules/shading/group-counts.ts';
import { noUnshadedRectangles, shadedRectangles } from '../rules/shading/group-shapes.ts';

export const chocoBanana = definePencilPuzzle({
  name: 'choco-banana',
  credit: 'Published by Nikoli.',
  rules: [shadedRectangles(), noUnshadedRectangles(), colourGroupSizes()],
  genre: { names: ['cbanana'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), SHADING] } },
  penpaTag: 'choco banana',
});

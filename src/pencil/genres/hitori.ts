import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { HELPING_LINES, SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { fullNumberGrid } from '../../formats/puzzlink/codecs/hitori.ts';
import { definePencilPuzzle } from '../define.ts';
import { noUnshadedRepeats } from '../rules/shading/repeats.ts';
import { shadedApart, unshadedConnected } from '../rules/shading/shading.ts';

export const hitori = definePencilPuzzle({
  name: 'hitori',
  credit: 'Published by Nikoli.',
  rules: [noUnshadedRepeats(), shadedApart(), unshadedConnected()],
  size: '8x8',
  genre: { names: ['hitori'], body: fullNumberGrid(), file: { parts: () => [clues(NUMBERS), SHADING, HELPING_LINES] } },
  penpaTag: 'hitori',
});

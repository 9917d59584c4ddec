import { CORNER_NUMBERS } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { fourCell } from '../../formats/puzzlink/codecs/numbers.ts';
import { onCorners } from '../../formats/puzzlink/codecs/runs.ts';
import { definePencilPuzzle } from '../define.ts';
import { cornerCounts } from '../rules/shading/corner-counts.ts';
import { unshadedConnected } from '../rules/shading/shading.ts';

export const creek = definePencilPuzzle({
  name: 'creek',
  credit: 'Published by Nikoli.',
  rules: [cornerCounts(), unshadedConnected()],
  genre: {
    names: ['creek'],
    flags: { c: {} },
    body: onCorners(fourCell('?')),
    file: { parts: () => [CORNER_NUMBERS, SHADING] },
  },
});

import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { HELPING_LINES, SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { cellsSeen } from '../rules/shading/cells-seen.ts';
import { shadedReachEdge } from '../rules/shading/reach-edge.ts';
import { unshadedConnected } from '../rules/shading/shading.ts';

export const cave = definePencilPuzzle({
  name: 'cave',
  aliases: ['corral', 'bag'],
  credit: 'Published by Nikoli, as Bag.',
  rules: [cellsSeen(), unshadedConnected(), shadedReachEdge()],
  genre: {
    names: ['cave', 'bag'],
    body: numberGrid(),
    file: { parts: () => [clues(NUMBERS), SHADING, HELPING_LINES] },
  },
  penpaTag: 'cave',
});

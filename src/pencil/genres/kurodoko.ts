import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { HELPING_LINES, SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { cellsSeen } from '../rules/shading/cells-seen.ts';
import { shadedApart, unshadedConnected } from '../rules/shading/shading.ts';

export const kurodoko = definePencilPuzzle({
  name: 'kurodoko',
  aliases: ['kuromasu', 'where is black cells'],
  credit: 'Published by Nikoli.',
  rules: [cellsSeen({ circled: true }), shadedApart(), unshadedConnected()],
  size: '9x9',
  genre: { names: ['kurodoko'], body: numberGrid(), file: { parts: () => [clues(NUMBERS), SHADING, HELPING_LINES] } },
  penpaTag: 'kurodoko',
});

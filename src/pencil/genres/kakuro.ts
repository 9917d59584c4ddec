import { ENTRIES } from '../../formats/puzzlink/codecs/file-marks.ts';
import { KAKURO_BLOCKS, kakuroBody } from '../../formats/puzzlink/codecs/kakuro.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedCellsAs } from '../keys/marked-numbers.ts';
import { differentInRuns, runSums } from '../rules/numbers/run-sums.ts';

export const kakuro = definePencilPuzzle({
  name: 'kakuro',
  aliases: ['cross sums'],
  credit: 'First published by Dell Magazines as Cross Sums, and named by Nikoli.',
  rules: [differentInRuns(), runSums()],
  key: markedCellsAs('each digit, and 0 for a grey cell'),
  size: '9x9',
  genre: { names: ['kakuro'], body: kakuroBody(), file: { parts: () => [KAKURO_BLOCKS, ENTRIES] } },
  penpaTag: 'kakuro',
});

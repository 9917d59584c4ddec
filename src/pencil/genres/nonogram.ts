import { FRAMED_RUN_LISTS, RUN_LISTS } from '../../formats/puzzlink/codecs/run-lists.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { shadedRuns } from '../rules/shading/runs.ts';

export const nonogram = definePencilPuzzle({
  name: 'nonogram',
  aliases: ['picross', 'griddler', 'paint by numbers'],
  credit: 'Invented by Non Ishida and by Tetsuya Nishio, each on their own.',
  rules: [shadedRuns()],
  key: markedLines('shaded'),
  size: '15x15',
  genre: { names: ['nonogram'], body: RUN_LISTS, file: { parts: () => [FRAMED_RUN_LISTS] } },
  penpaTag: 'nonogram',
});

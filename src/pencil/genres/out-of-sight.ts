import { colouredArrowGrid } from '../../formats/puzzlink/codecs/colours.ts';
import { OUTOFSIGHT_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { shadedApart, unshadedConnected } from '../rules/shading/shading.ts';
import { coloursOutOfSight } from '../rules/shading/sight.ts';

export const outOfSight = definePencilPuzzle({
  name: 'out-of-sight',
  title: 'Out of Sight',
  credit: 'Invented by Palmer Mebane.',
  rules: [shadedApart(), unshadedConnected(), coloursOutOfSight()],
  key: markedLines('shaded'),
  genre: { names: ['outofsight'], body: colouredArrowGrid(), file: OUTOFSIGHT_FILE },
});

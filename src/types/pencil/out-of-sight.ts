import { colouredArrowGrid } from '../../codecs/colours.ts';
import { OUTOFSIGHT_FILE } from '../../codecs/file-forms.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { coloursOutOfSight, markedLines, shadedApart, unshadedConnected } from '../../rules/vocabulary.ts';

export const outOfSight = definePencilPuzzle({
  name: 'out-of-sight',
  title: 'Out of Sight',
  rules: [shadedApart(), unshadedConnected(), coloursOutOfSight()],
  key: markedLines('shaded'),
  genre: { names: ['outofsight'], body: colouredArrowGrid(), file: OUTOFSIGHT_FILE },
});

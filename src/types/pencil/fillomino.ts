import { withWalls } from '../../codecs/borders.ts';
import { FILLOMINO_FILE } from '../../codecs/file-forms.ts';
import { numberGrid } from '../../codecs/numbers.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { sizedGroups, sizeLimit } from '../../rules/vocabulary.ts';

export const fillomino = definePencilPuzzle({
  name: 'fillomino',
  rules: [sizedGroups(), sizeLimit()],
  genre: {
    names: ['fillomino', 'fillomino01'],
    flags: { t: { 'max-size': '3' } },
    body: withWalls(numberGrid()),
    file: FILLOMINO_FILE,
  },
});

import { withWalls } from '../../formats/puzzlink/codecs/borders.ts';
import { FILLOMINO_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { sizedGroups, sizeLimit } from '../rules/numbers/groups.ts';

export const fillomino = definePencilPuzzle({
  name: 'fillomino',
  credit: 'Published by Nikoli.',
  rules: [sizedGroups(), sizeLimit()],
  genre: {
    names: ['fillomino', 'fillomino01'],
    flags: { t: { 'max-size': '3' } },
    body: withWalls(numberGrid()),
    file: FILLOMINO_FILE,
  },
  penpaTag: 'fillomino',
});

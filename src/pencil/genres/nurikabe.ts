import { NURIKABE_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { islands } from '../rules/shading/islands.ts';
import { noPools, shadedConnected } from '../rules/shading/shading.ts';

export const nurikabe = definePencilPuzzle({
  name: 'nurikabe',
  credit: 'Published by Nikoli.',
  rules: [islands(), shadedConnected(), noPools()],
  genre: { names: ['nurikabe'], body: numberGrid(), file: NURIKABE_FILE },
  penpaTag: 'nurikabe',
});

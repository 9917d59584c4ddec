import { NURIKABE_FILE } from '../../codecs/file-forms.ts';
import { numberGrid } from '../../codecs/numbers.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { islands, noPools, shadedConnected } from '../../rules/vocabulary.ts';

export const nurikabe = definePencilPuzzle({
  name: 'nurikabe',
  rules: [islands(), shadedConnected(), noPools()],
  genre: { names: ['nurikabe'], body: numberGrid(), file: NURIKABE_FILE },
});

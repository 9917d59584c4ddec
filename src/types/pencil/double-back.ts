import { roomsWithHoles } from '../../codecs/borders.ts';
import { DOUBLEBACK_FILE } from '../../codecs/file-forms.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { fullLoop, lettersOnLoop, regionCrossings, singleLoop } from '../../rules/vocabulary.ts';

export const doubleBack = definePencilPuzzle({
  name: 'double-back',
  rules: [singleLoop(), fullLoop('white cell'), regionCrossings(4, { holes: true })],
  key: lettersOnLoop(true),
  genre: { names: ['doubleback'], body: roomsWithHoles(), file: DOUBLEBACK_FILE },
});

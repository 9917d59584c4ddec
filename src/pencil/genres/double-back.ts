import { roomsWithHoles } from '../../formats/puzzlink/codecs/borders.ts';
import { DOUBLEBACK_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { definePencilPuzzle } from '../define.ts';
import { lettersOnLoop } from '../keys/answer-keys.ts';
import { fullLoop, singleLoop } from '../rules/loop/loops.ts';
import { regionCrossings } from '../rules/loop/regions.ts';

export const doubleBack = definePencilPuzzle({
  name: 'double-back',
  credit: 'Invented by Palmer Mebane.',
  rules: [singleLoop(), fullLoop(), regionCrossings(4, { holes: true })],
  key: lettersOnLoop(true),
  genre: { names: ['doubleback'], body: roomsWithHoles(), file: DOUBLEBACK_FILE },
  penpaTag: 'double back',
});

import { LIGHTUP_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { fourCell } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { adjacentBulbs, lighting } from '../rules/objects/light.ts';

export const akari = definePencilPuzzle({
  name: 'akari',
  aliases: ['light up', 'bijutsukan'],
  credit: 'Published by Nikoli.',
  rules: [lighting(), adjacentBulbs()],
  genre: { names: ['akari', 'lightup', 'bijutsukan'], body: fourCell('#'), file: LIGHTUP_FILE },
  penpaTag: 'akari',
});

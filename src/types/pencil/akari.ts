import { LIGHTUP_FILE } from '../../codecs/file-forms.ts';
import { fourCell } from '../../codecs/numbers.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { adjacentBulbs, lighting } from '../../rules/vocabulary.ts';

export const akari = definePencilPuzzle({
  name: 'akari',
  aliases: ['light up', 'bijutsukan'],
  rules: [lighting(), adjacentBulbs()],
  genre: { names: ['akari', 'lightup', 'bijutsukan'], body: fourCell('#'), file: LIGHTUP_FILE },
});

import { castleGrid } from '../../codecs/arrows.ts';
import { CASTLE_FILE } from '../../codecs/file-forms.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { castleClues, nineAroundLetters, singleLoop } from '../../rules/vocabulary.ts';

export const castleWall = definePencilPuzzle({
  name: 'castle-wall',
  aliases: ['castle'],
  rules: [singleLoop(), castleClues()],
  key: nineAroundLetters(),
  genre: { names: ['castle'], body: castleGrid(), file: CASTLE_FILE },
});

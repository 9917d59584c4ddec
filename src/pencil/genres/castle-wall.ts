import { castleGrid } from '../../formats/puzzlink/codecs/arrows.ts';
import { CASTLE_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { definePencilPuzzle } from '../define.ts';
import { nineAroundLetters } from '../keys/answer-keys.ts';
import { castleClues } from '../rules/loop/arrows.ts';
import { singleLoop } from '../rules/loop/loops.ts';

export const castleWall = definePencilPuzzle({
  name: 'castle-wall',
  aliases: ['castle'],
  credit: 'Invented by Palmer Mebane.',
  rules: [singleLoop(), castleClues()],
  key: nineAroundLetters(),
  genre: { names: ['castle'], body: castleGrid(), file: CASTLE_FILE },
  penpaTag: 'castlewall',
});

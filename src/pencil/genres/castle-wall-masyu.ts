import { definePencilPuzzle, madeOf } from '../define.ts';
import { nineAroundLetters } from '../keys/answer-keys.ts';
import { castleWall } from './castle-wall.ts';
import { masyu } from './masyu.ts';

export const castleWallMasyu = definePencilPuzzle({
  name: 'castle-wall-masyu',
  title: 'Castle Wall / Masyu',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  ...madeOf([castleWall, masyu]),
  key: nineAroundLetters(),
});

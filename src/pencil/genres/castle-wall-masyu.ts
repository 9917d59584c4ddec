import { definePencilPuzzle } from '../define.ts';
import { castleClues, nineAroundLetters, pearls, singleLoop } from '../vocabulary.ts';
import { castleWall } from './castle-wall.ts';
import { masyu } from './masyu.ts';

export const castleWallMasyu = definePencilPuzzle({
  name: 'castle-wall-masyu',
  title: 'Castle Wall / Masyu',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [singleLoop(), castleClues(), pearls({ unknown: true })],
  key: nineAroundLetters(),
  variantOf: [castleWall, masyu],
});

import { definePencilPuzzle } from '../define.ts';
import { nineAroundLetters } from '../keys/answer-keys.ts';
import { castleClues } from '../rules/loop/arrows.ts';
import { singleLoop } from '../rules/loop/loops.ts';
import { pearls } from '../rules/loop/pearls.ts';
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

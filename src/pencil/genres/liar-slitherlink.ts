import { definePencilPuzzle } from '../define.ts';
import { nineAroundLetters } from '../keys/answer-keys.ts';
import { singleLoop } from '../rules/loop/loops.ts';
import { liarSideCounts } from '../rules/loop/side-counts.ts';
import { slitherlink } from './slitherlink.ts';

export const liarSlitherlink = definePencilPuzzle({
  name: 'liar-slitherlink',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [singleLoop({ on: 'corners' }), liarSideCounts()],
  key: nineAroundLetters('inside'),
  variantOf: [slitherlink],
});

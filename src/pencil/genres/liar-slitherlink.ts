import { definePencilPuzzle } from '../define.ts';
import { liarSideCounts, nineAroundLetters, singleLoop } from '../vocabulary.ts';
import { slitherlink } from './slitherlink.ts';

export const liarSlitherlink = definePencilPuzzle({
  name: 'liar-slitherlink',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [singleLoop({ on: 'corners' }), liarSideCounts()],
  key: nineAroundLetters('inside'),
  variantOf: [slitherlink],
});

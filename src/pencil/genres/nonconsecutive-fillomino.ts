import { definePencilPuzzle } from '../define.ts';
import { markedLines, nonconsecutive, sizedGroups } from '../vocabulary.ts';
import { fillomino } from './fillomino.ts';

export const nonconsecutiveFillomino = definePencilPuzzle({
  name: 'nonconsecutive-fillomino',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [sizedGroups(), nonconsecutive()],
  key: markedLines('numbers'),
  variantOf: [fillomino],
});

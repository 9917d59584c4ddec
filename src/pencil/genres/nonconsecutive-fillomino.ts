import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { nonconsecutive, sizedGroups } from '../rules/numbers/groups.ts';
import { fillomino } from './fillomino.ts';

export const nonconsecutiveFillomino = definePencilPuzzle({
  name: 'nonconsecutive-fillomino',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [sizedGroups(), nonconsecutive()],
  key: markedLines('numbers'),
  variantOf: [fillomino],
});

import { definePencilPuzzle, madeOf } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { nonconsecutive } from '../rules/numbers/groups.ts';
import { fillomino } from './fillomino.ts';

export const nonconsecutiveFillomino = definePencilPuzzle({
  name: 'nonconsecutive-fillomino',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  ...madeOf([fillomino], { with: [nonconsecutive()] }),
  key: markedLines('numbers'),
});

import { definePencilPuzzle } from '../define.ts';
import { markedLines, nonconsecutive, sizedGroups } from '../vocabulary.ts';
import { fillomino } from './fillomino.ts';

export const nonconsecutiveFillomino = definePencilPuzzle({
  name: 'nonconsecutive-fillomino',
  rules: [sizedGroups(), nonconsecutive()],
  key: markedLines('numbers'),
  variantOf: [fillomino],
});

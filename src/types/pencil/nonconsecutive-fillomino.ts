import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { markedLines, nonconsecutive, sizedGroups } from '../../rules/vocabulary.ts';
import { fillomino } from './fillomino.ts';

export const nonconsecutiveFillomino = definePencilPuzzle({
  name: 'nonconsecutive-fillomino',
  rules: [sizedGroups(), nonconsecutive()],
  key: markedLines('numbers'),
  variantOf: [fillomino],
});

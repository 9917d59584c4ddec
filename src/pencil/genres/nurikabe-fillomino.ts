import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { sizedGroups } from '../rules/numbers/groups.ts';
import { circledGroups } from '../rules/shading/islands.ts';
import { noPools, shadedConnected } from '../rules/shading/shading.ts';
import { fillomino } from './fillomino.ts';

export const nurikabeFillomino = definePencilPuzzle({
  name: 'nurikabe-fillomino',
  title: 'Nurikabe / Fillomino',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [sizedGroups(), circledGroups(), shadedConnected(), noPools()],
  key: markedLines('numbers'),
  variantOf: [fillomino],
});

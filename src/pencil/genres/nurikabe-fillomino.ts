import { definePencilPuzzle } from '../define.ts';
import { circledGroups, markedLines, noPools, shadedConnected, sizedGroups } from '../vocabulary.ts';
import { fillomino } from './fillomino.ts';

export const nurikabeFillomino = definePencilPuzzle({
  name: 'nurikabe-fillomino',
  title: 'Nurikabe / Fillomino',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [sizedGroups(), circledGroups(), shadedConnected(), noPools()],
  key: markedLines('numbers'),
  variantOf: [fillomino],
});

import { definePencilPuzzle } from '../define.ts';
import { arrowCounts, bulbsPerRow, lighting, loopOrElse, singleLoop } from '../vocabulary.ts';
import { yajilin } from './yajilin.ts';

export const yajilinAkari = definePencilPuzzle({
  name: 'yajilin-akari',
  title: 'Yajilin / Akari',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [singleLoop(), loopOrElse('bulbs'), lighting(), arrowCounts('bulbs')],
  key: bulbsPerRow(),
  variantOf: [yajilin],
});

import { definePencilPuzzle } from '../define.ts';
import { bulbsPerRow } from '../keys/answer-keys.ts';
import { arrowCounts } from '../rules/loop/arrows.ts';
import { loopOrElse, singleLoop } from '../rules/loop/loops.ts';
import { lighting } from '../rules/objects/light.ts';
import { yajilin } from './yajilin.ts';

export const yajilinAkari = definePencilPuzzle({
  name: 'yajilin-akari',
  title: 'Yajilin / Akari',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [singleLoop(), loopOrElse('bulbs'), lighting(), arrowCounts('bulbs')],
  key: bulbsPerRow(),
  variantOf: [yajilin],
});

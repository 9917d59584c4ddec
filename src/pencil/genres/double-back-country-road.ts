import { definePencilPuzzle, madeOf } from '../define.ts';
import { lettersOnLoop } from '../keys/answer-keys.ts';
import { regionCrossings } from '../rules/loop/regions.ts';
import { countryRoad } from './country-road.ts';

export const doubleBackCountryRoad = definePencilPuzzle({
  name: 'double-back-country-road',
  title: 'Double Back / Country Road',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  ...madeOf([countryRoad], { without: ['region-crossings'], with: [regionCrossings(4, { skippable: true })] }),
  key: lettersOnLoop(),
});

import { definePencilPuzzle } from '../define.ts';
import { lettersOnLoop } from '../keys/answer-keys.ts';
import { singleLoop } from '../rules/loop/loops.ts';
import { bordersWatched, regionCounts, regionCrossings } from '../rules/loop/regions.ts';
import { countryRoad } from './country-road.ts';

export const doubleBackCountryRoad = definePencilPuzzle({
  name: 'double-back-country-road',
  title: 'Double Back / Country Road',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [singleLoop(), regionCrossings(4, { skippable: true }), regionCounts(), bordersWatched()],
  key: lettersOnLoop(),
  variantOf: [countryRoad],
});

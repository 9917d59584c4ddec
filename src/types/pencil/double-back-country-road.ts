import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { bordersWatched, lettersOnLoop, regionCounts, regionCrossings, singleLoop } from '../../rules/vocabulary.ts';
import { countryRoad } from './country-road.ts';

export const doubleBackCountryRoad = definePencilPuzzle({
  name: 'double-back-country-road',
  title: 'Double Back / Country Road',
  rules: [singleLoop(), regionCrossings(4, { skippable: true }), regionCounts(), bordersWatched()],
  key: lettersOnLoop(),
  variantOf: [countryRoad],
});

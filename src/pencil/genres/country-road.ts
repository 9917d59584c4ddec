import { numberedRooms } from '../../formats/puzzlink/codecs/borders.ts';
import { COUNTRY_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { definePencilPuzzle } from '../define.ts';
import { singleLoop } from '../rules/loop/loops.ts';
import { bordersWatched, regionCounts, regionCrossings } from '../rules/loop/regions.ts';

export const countryRoad = definePencilPuzzle({
  name: 'country-road',
  aliases: ['country'],
  credit: 'Published by Nikoli.',
  rules: [singleLoop(), regionCrossings(2, { skippable: true, within: true }), regionCounts(), bordersWatched()],
  genre: { names: ['country'], flags: { e: { 'skip-regions': 'yes' } }, body: numberedRooms(), file: COUNTRY_FILE },
  penpaTag: 'country road',
});

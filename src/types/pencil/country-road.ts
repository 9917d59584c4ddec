import { numberedRooms } from '../../codecs/borders.ts';
import { COUNTRY_FILE } from '../../codecs/file-forms.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { bordersWatched, regionCounts, regionCrossings, singleLoop } from '../../rules/vocabulary.ts';

export const countryRoad = definePencilPuzzle({
  name: 'country-road',
  aliases: ['country'],
  rules: [singleLoop(), regionCrossings(2, { skippable: true, within: true }), regionCounts(), bordersWatched()],
  genre: { names: ['country'], flags: { e: { 'skip-regions': 'yes' } }, body: numberedRooms(), file: COUNTRY_FILE },
});

import { SHADED_NUMBERED_ROOMS } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { definePencilPuzzle } from '../define.ts';
import { noDoubleCrossing } from '../rules/regions/borders.ts';
import { shadedCounts } from '../rules/regions/counts.ts';
import { shadedApart, unshadedConnected } from '../rules/shading/shading.ts';

export const heyawake = definePencilPuzzle({
  name: 'heyawake',
  aliases: ['heyawacky'],
  credit: 'Published by Nikoli.',
  rules: [shadedApart(), unshadedConnected(), shadedCounts(), noDoubleCrossing()],
  genre: { names: ['heyawake', 'heyawacky'], ...SHADED_NUMBERED_ROOMS },
  penpaTag: 'heyawake',
});

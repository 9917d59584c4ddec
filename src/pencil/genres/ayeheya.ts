import { SHADED_NUMBERED_ROOMS } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { definePencilPuzzle } from '../define.ts';
import { noDoubleCrossing } from '../rules/regions/borders.ts';
import { shadedCounts } from '../rules/regions/counts.ts';
import { symmetricRegions } from '../rules/regions/symmetry.ts';
import { shadedApart, unshadedConnected } from '../rules/shading/shading.ts';

export const ayeheya = definePencilPuzzle({
  name: 'ayeheya',
  aliases: ['ekawayeh'],
  rules: [shadedApart(), unshadedConnected(), shadedCounts(), noDoubleCrossing(), symmetricRegions()],
  genre: { names: ['ayeheya'], ...SHADED_NUMBERED_ROOMS },
  penpaTag: 'ayeheya (ekawayeh)',
});

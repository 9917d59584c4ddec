import { SHADED_NUMBERED_ROOMS } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { definePencilPuzzle } from '../define.ts';
import { noShadedCrossing } from '../rules/regions/borders.ts';
import { neighbourCountsDiffer, shadedCounts } from '../rules/regions/counts.ts';
import { islandPerRegion } from '../rules/regions/islands.ts';

export const shimaguni = definePencilPuzzle({
  name: 'shimaguni',
  credit: 'Published by Nikoli.',
  rules: [islandPerRegion(), shadedCounts(), noShadedCrossing(), neighbourCountsDiffer()],
  genre: { names: ['shimaguni'], ...SHADED_NUMBERED_ROOMS },
  penpaTag: 'shimaguni (islands)',
});

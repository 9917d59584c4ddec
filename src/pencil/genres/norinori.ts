import { SHADED_ROOMS, withoutWalls } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { definePencilPuzzle } from '../define.ts';
import { shadedPerRegion } from '../rules/regions/counts.ts';
import { dominoes } from '../rules/shading/dominoes.ts';

export const norinori = definePencilPuzzle({
  name: 'norinori',
  credit: 'Published by Nikoli.',
  rules: [shadedPerRegion(2), dominoes()],
  genre: { names: ['norinori'], ...withoutWalls(SHADED_ROOMS) },
  penpaTag: 'norinori',
});

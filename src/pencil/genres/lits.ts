import { SHADED_ROOMS } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { definePencilPuzzle } from '../define.ts';
import { tetrominoPerRegion, unlikeTetrominoes } from '../rules/regions/tetrominoes.ts';
import { noPools, shadedConnected } from '../rules/shading/shading.ts';

export const lits = definePencilPuzzle({
  name: 'lits',
  title: 'LITS',
  aliases: ['nuruomino'],
  credit: 'Published by Nikoli.',
  rules: [tetrominoPerRegion(), shadedConnected(), noPools(), unlikeTetrominoes()],
  // The flag c only says that the link is not of the oldest form.
  genre: { names: ['lits'], flags: { c: {} }, ...SHADED_ROOMS },
  penpaTag: 'lits',
});

import { NURIMAZE_BODY, NURIMAZE_FILE } from '../../formats/puzzlink/codecs/nurimaze.ts';
import { definePencilPuzzle } from '../define.ts';
import { mazeWay } from '../rules/shading/maze.ts';
import { noPools, unshadedConnected } from '../rules/shading/shading.ts';
import { wholeTiles } from '../rules/shading/tiles.ts';

export const nurimaze = definePencilPuzzle({
  name: 'nurimaze',
  credit: 'Published by Nikoli.',
  rules: [wholeTiles(), noPools(), unshadedConnected(), mazeWay()],
  genre: { names: ['nurimaze'], body: NURIMAZE_BODY, file: NURIMAZE_FILE },
  penpaTag: 'nurimaze',
});

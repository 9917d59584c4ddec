import { plainRooms } from '../../formats/puzzlink/codecs/borders.ts';
import { ROOMS } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { definePencilPuzzle } from '../define.ts';
import { starsApart, starsPerLine, starsPerRegion } from '../rules/objects/stars.ts';

export const starBattle = definePencilPuzzle({
  name: 'star-battle',
  aliases: ['two not touch'],
  rules: [starsPerLine(), starsPerRegion(), starsApart()],
  genre: {
    names: ['starbattle'],
    counts: { stars: 1 },
    body: plainRooms(),
    file: { filling: '*', parts: () => [ROOMS, SHADING] },
  },
  penpaTag: 'starbattle',
});

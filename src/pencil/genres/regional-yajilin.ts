import { numberedRooms } from '../../formats/puzzlink/codecs/borders.ts';
import { NUMBERED_ROOMS } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { SHADING, STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { withoutWalls } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { loopOrElse, shadedOutside, singleLoop } from '../rules/loop/loops.ts';
import { shadedCounts } from '../rules/regions/counts.ts';
import { shadedApart } from '../rules/shading/shading.ts';

export const regionalYajilin = definePencilPuzzle({
  name: 'regional-yajilin',
  aliases: ['yajilin-regions'],
  size: '8x8',
  rules: [
    singleLoop(),
    loopOrElse('shaded'),
    shadedApart(),
    shadedCounts(),
    variant('shaded-outside', shadedOutside(), 'shaded cells outside'),
  ],
  genre: {
    names: ['yajilin-regions'],
    flags: { o: { 'shaded-outside': 'yes' } },
    ...withoutWalls({
      body: numberedRooms(),
      file: { flags: { o: 'o' }, parts: () => [NUMBERED_ROOMS, SHADING, STEPS] },
    }),
  },
  penpaTag: 'regional yajilin',
});

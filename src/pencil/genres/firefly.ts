import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { FIREFLIES, fireflyGrid } from '../../formats/puzzlink/codecs/line-clues.ts';
import { definePencilPuzzle } from '../define.ts';
import { firefliesJoined, fireflyBeams } from '../rules/lines/fireflies.ts';

export const firefly = definePencilPuzzle({
  name: 'firefly',
  aliases: ['hotaru-beam'],
  credit: 'Published by Nikoli, as Hotaru Beam.',
  rules: [fireflyBeams(), firefliesJoined()],
  genre: { names: ['firefly'], body: fireflyGrid(), file: { parts: () => [clues(FIREFLIES), STEPS] } },
  penpaTag: 'firefly (hotaru beam)',
});

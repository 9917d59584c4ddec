import { clues, ROOMS_WITH_WALLS } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { PENCIL_MARKS, STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { MOONS_AND_SUNS, roomsWithMoons } from '../../formats/puzzlink/codecs/line-clues.ts';
import { definePencilPuzzle } from '../define.ts';
import { singleLoop } from '../rules/loop/loops.ts';
import { moonsAndSunsInTurn, moonsOrSuns } from '../rules/loop/moons.ts';
import { regionCrossings } from '../rules/loop/regions.ts';

export const moonOrSun = definePencilPuzzle({
  name: 'moon-or-sun',
  title: 'Moon or Sun',
  aliases: ['moonsun'],
  credit: 'Published by Nikoli.',
  rules: [singleLoop(), regionCrossings(2, { within: true }), moonsOrSuns(), moonsAndSunsInTurn()],
  genre: {
    names: ['moonsun'],
    body: roomsWithMoons(),
    file: { newest: 2, parts: () => [ROOMS_WITH_WALLS, clues(MOONS_AND_SUNS), STEPS, PENCIL_MARKS] },
  },
  penpaTag: 'moon or sun',
});

import { GREY_AND_NUMBERS, greyAndNumbers } from '../../formats/puzzlink/codecs/areas.ts';
import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { DRAWN_BORDERS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { definePencilPuzzle } from '../define.ts';
import { twinParts } from '../rules/areas/twin-parts.ts';

export const doubleChoco = definePencilPuzzle({
  name: 'double-choco',
  aliases: ['dbchoco'],
  credit: 'Published by Nikoli.',
  rules: [twinParts()],
  genre: {
    names: ['dbchoco'],
    body: greyAndNumbers(),
    file: { parts: () => [clues(GREY_AND_NUMBERS), DRAWN_BORDERS] },
  },
  penpaTag: 'double choco',
});

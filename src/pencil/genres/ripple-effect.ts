import { ENTRIES } from '../../formats/puzzlink/codecs/file-marks.ts';
import { ROOMS_NUMBERS_AND_HOLES, roomsNumbersAndHoles } from '../../formats/puzzlink/codecs/ripple.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { equalsSpaced, regionsNumbered } from '../rules/numbers/ripple.ts';

export const rippleEffect = definePencilPuzzle({
  name: 'ripple-effect',
  aliases: ['ripple', 'hakyuu'],
  credit: 'Published by Nikoli.',
  rules: [regionsNumbered(), equalsSpaced()],
  key: markedLines('numbers'),
  genre: {
    names: ['ripple', 'hakyukoka'],
    body: roomsNumbersAndHoles(),
    file: { parts: () => [ROOMS_NUMBERS_AND_HOLES, ENTRIES] },
  },
  penpaTag: 'ripple effect',
});

import { CORNER_NUMBERS } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { DIAGONALS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { fourCell } from '../../formats/puzzlink/codecs/numbers.ts';
import { onCorners } from '../../formats/puzzlink/codecs/runs.ts';
import { definePencilPuzzle } from '../define.ts';
import { noSlantRing, slantCounts } from '../rules/objects/slants.ts';

export const slant = definePencilPuzzle({
  name: 'slant',
  aliases: ['gokigen', 'gokigen naname'],
  rules: [noSlantRing(), slantCounts()],
  genre: {
    names: ['gokigen'],
    flags: { c: {} },
    body: onCorners(fourCell('?')),
    file: { parts: () => [CORNER_NUMBERS, DIAGONALS] },
  },
  penpaTag: 'slant (gokigen)',
});

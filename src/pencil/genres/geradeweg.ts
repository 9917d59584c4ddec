import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { LENGTHS, lengthGrid } from '../../formats/puzzlink/codecs/line-clues.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { straightLengths } from '../rules/loop/arms.ts';
import { fullLoop, singleLoop } from '../rules/loop/loops.ts';

export const geradeweg = definePencilPuzzle({
  name: 'geradeweg',
  rules: [singleLoop(), straightLengths(), variant('full', fullLoop(), 'every cell visited')],
  genre: {
    names: ['geradeweg'],
    flags: { f: { full: 'yes' } },
    body: lengthGrid(),
    file: { flags: { f: 'f' }, parts: () => [clues(LENGTHS), STEPS] },
  },
  penpaTag: 'geradeweg',
});

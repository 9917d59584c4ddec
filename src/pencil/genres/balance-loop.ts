import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { STEPS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { BALANCES, balanceGrid } from '../../formats/puzzlink/codecs/line-clues.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { balancedArms } from '../rules/loop/arms.ts';
import { fullLoop, singleLoop } from '../rules/loop/loops.ts';

export const balanceLoop = definePencilPuzzle({
  name: 'balance-loop',
  aliases: ['balance'],
  credit: 'Invented by Prasanna Seshadri.',
  rules: [singleLoop(), balancedArms(), variant('full', fullLoop(), 'every cell visited')],
  genre: {
    names: ['balance'],
    flags: { f: { full: 'yes' } },
    body: balanceGrid(),
    file: { flags: { f: 'f' }, parts: () => [clues(BALANCES), STEPS] },
  },
  penpaTag: 'balanceloop',
});

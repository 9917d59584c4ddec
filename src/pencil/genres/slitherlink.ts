import { SLITHER_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { fourCell } from '../../formats/puzzlink/codecs/numbers.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { fullLoop, singleLoop } from '../rules/loop/loops.ts';
import { sideCounts } from '../rules/loop/side-counts.ts';

export const slitherlink = definePencilPuzzle({
  name: 'slitherlink',
  aliases: ['slither', 'fences'],
  credit: 'Published by Nikoli.',
  rules: [singleLoop({ on: 'corners' }), sideCounts(), variant('full', fullLoop(), 'every dot visited')],
  genre: { names: ['slither', 'slitherlink'], flags: { f: { full: 'yes' } }, body: fourCell('?'), file: SLITHER_FILE },
  penpaTag: 'slitherlink',
});

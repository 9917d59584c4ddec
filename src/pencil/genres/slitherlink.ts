import { SLITHER_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { fourCell } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { fullLoop, sideCounts, singleLoop, variant } from '../vocabulary.ts';

export const slitherlink = definePencilPuzzle({
  name: 'slitherlink',
  aliases: ['slither', 'fences'],
  credit: 'Published by Nikoli.',
  rules: [singleLoop({ on: 'corners' }), sideCounts(), variant('full', fullLoop(), 'every dot visited')],
  genre: { names: ['slither', 'slitherlink'], flags: { f: { full: 'yes' } }, body: fourCell('?'), file: SLITHER_FILE },
  penpaTag: 'slitherlink',
});

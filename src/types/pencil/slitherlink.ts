import { SLITHER_FILE } from '../../codecs/file-forms.ts';
import { fourCell } from '../../codecs/numbers.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { fullLoop, sideCounts, singleLoop, variant } from '../../rules/vocabulary.ts';

export const slitherlink = definePencilPuzzle({
  name: 'slitherlink',
  aliases: ['slither', 'fences'],
  rules: [singleLoop({ on: 'corners' }), sideCounts(), variant('full', fullLoop('dot'), 'every dot visited')],
  genre: { names: ['slither', 'slitherlink'], flags: { f: { full: 'yes' } }, body: fourCell('?'), file: SLITHER_FILE },
});

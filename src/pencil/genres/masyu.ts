import { MASHU_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { pearlGrid } from '../../formats/puzzlink/codecs/packed.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { fullLoop, singleLoop } from '../rules/loop/loops.ts';
import { pearls } from '../rules/loop/pearls.ts';

export const masyu = definePencilPuzzle({
  name: 'masyu',
  aliases: ['mashu', 'pearl'],
  credit: 'Published by Nikoli.',
  rules: [singleLoop(), pearls({ unknown: true }), variant('full', fullLoop(), 'every cell visited')],
  genre: { names: ['mashu', 'masyu', 'pearl'], flags: { f: { full: 'yes' } }, body: pearlGrid(), file: MASHU_FILE },
  penpaTag: 'masyu',
});

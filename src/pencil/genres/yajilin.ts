import { arrowGrid } from '../../formats/puzzlink/codecs/arrows.ts';
import { YAJILIN_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { arrowCounts } from '../rules/loop/arrows.ts';
import { loopOrElse, shadedOutside, singleLoop } from '../rules/loop/loops.ts';
import { shadedApart } from '../rules/shading/shading.ts';

export const yajilin = definePencilPuzzle({
  name: 'yajilin',
  aliases: ['yajirin'],
  credit: 'Published by Nikoli.',
  rules: [
    singleLoop(),
    loopOrElse('shaded'),
    shadedApart(),
    arrowCounts('shaded'),
    variant('shaded-outside', shadedOutside(), 'shaded cells outside'),
  ],
  genre: {
    names: ['yajilin', 'yajirin'],
    flags: { o: { 'shaded-outside': 'yes' }, b: {} },
    body: arrowGrid(),
    file: YAJILIN_FILE,
  },
  penpaTag: 'yajilin',
});

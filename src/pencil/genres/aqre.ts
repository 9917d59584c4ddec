import { SHADED_NUMBERED_ROOMS } from '../../formats/puzzlink/codecs/shaded-rooms.ts';
import { variant } from '../core/rule.ts';
import { definePencilPuzzle } from '../define.ts';
import { bordersContrast } from '../rules/regions/borders.ts';
import { shadedCounts } from '../rules/regions/counts.ts';
import { noShadedRun, noUnshadedRun, shadedConnected } from '../rules/shading/shading.ts';

export const aqre = definePencilPuzzle({
  name: 'aqre',
  credit: 'Invented by Eric Fox.',
  rules: [
    shadedConnected(),
    noShadedRun(4),
    noUnshadedRun(4),
    shadedCounts(),
    variant('borders-contrast', bordersContrast(), 'one shaded cell at each border'),
  ],
  genre: {
    names: ['aqre'],
    flags: { b: { 'borders-contrast': 'yes' } },
    body: SHADED_NUMBERED_ROOMS.body,
    file: { ...SHADED_NUMBERED_ROOMS.file, flags: { b: 'b' } },
  },
  penpaTag: 'aqre',
});

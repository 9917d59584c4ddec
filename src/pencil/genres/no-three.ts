import { DOT_ROWS, dotLattice } from '../../formats/puzzlink/codecs/dots.ts';
import { HELPING_LINES, SHADING } from '../../formats/puzzlink/codecs/file-marks.ts';
import { definePencilPuzzle } from '../define.ts';
import { oneShadedAtDots } from '../rules/shading/dots.ts';
import { noEvenSpacing } from '../rules/shading/even-spacing.ts';
import { shadedApart, unshadedConnected } from '../rules/shading/shading.ts';

export const noThree = definePencilPuzzle({
  name: 'no-three',
  rules: [oneShadedAtDots(), shadedApart(), unshadedConnected(), noEvenSpacing()],
  genre: { names: ['nothree'], body: dotLattice(), file: { parts: () => [DOT_ROWS, SHADING, HELPING_LINES] } },
});

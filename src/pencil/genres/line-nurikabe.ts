import { definePencilPuzzle, madeOf } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { noShadedRun } from '../rules/shading/shading.ts';
import { nurikabe } from './nurikabe.ts';

export const lineNurikabe = definePencilPuzzle({
  name: 'line-nurikabe',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  ...madeOf([nurikabe], { without: ['no-pools'], with: [noShadedRun(5)] }),
  key: markedLines('shaded'),
});

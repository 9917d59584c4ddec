import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { islands } from '../rules/shading/islands.ts';
import { noShadedRun, shadedConnected } from '../rules/shading/shading.ts';
import { nurikabe } from './nurikabe.ts';

export const lineNurikabe = definePencilPuzzle({
  name: 'line-nurikabe',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [islands(), shadedConnected(), noShadedRun(5)],
  key: markedLines('shaded'),
  variantOf: [nurikabe],
});

import { definePencilPuzzle } from '../define.ts';
import { islands, markedLines, noShadedRun, shadedConnected } from '../vocabulary.ts';
import { nurikabe } from './nurikabe.ts';

export const lineNurikabe = definePencilPuzzle({
  name: 'line-nurikabe',
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [islands(), shadedConnected(), noShadedRun(5)],
  key: markedLines('shaded'),
  variantOf: [nurikabe],
});

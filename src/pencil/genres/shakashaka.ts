import { fourCell } from '../../formats/puzzlink/codecs/numbers.ts';
import { SHAKASHAKA_FILE } from '../../formats/puzzlink/codecs/shakashaka.ts';
import { definePencilPuzzle } from '../define.ts';
import { adjacentTriangles, whiteRectangles } from '../rules/objects/triangles.ts';

export const shakashaka = definePencilPuzzle({
  name: 'shakashaka',
  aliases: ['proof of quilt'],
  credit: 'Invented by Guten, and published by Nikoli.',
  rules: [whiteRectangles(), adjacentTriangles()],
  genre: { names: ['shakashaka'], body: fourCell('#'), file: SHAKASHAKA_FILE },
  penpaTag: 'shakashaka',
});

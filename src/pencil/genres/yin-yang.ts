import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { PEARL_NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { pearlGrid } from '../../formats/puzzlink/codecs/packed.ts';
import { DRAWN_CIRCLES } from '../../formats/puzzlink/codecs/yin-yang.ts';
import { definePencilPuzzle } from '../define.ts';
import { blackOrWhite } from '../rules/shading/circles.ts';
import { noPools, noUnshadedPools, shadedConnected, unshadedConnected } from '../rules/shading/shading.ts';

export const yinYang = definePencilPuzzle({
  name: 'yin-yang',
  title: 'Yin-Yang',
  aliases: ['shiromaru kuromaru'],
  rules: [
    blackOrWhite(),
    { ...shadedConnected(), says: 'All the cells with black circles form one area, joined by their sides.' },
    { ...unshadedConnected(), says: 'All the cells with white circles form one area, joined by their sides.' },
    { ...noPools(), says: 'No block of 2 × 2 cells is all black.' },
    { ...noUnshadedPools(), says: 'No block of 2 × 2 cells is all white.' },
  ],
  genre: { names: ['yinyang'], body: pearlGrid(), file: { parts: () => [clues(PEARL_NUMBERS), DRAWN_CIRCLES] } },
  penpaTag: 'yin-yang',
});

import { BORDERS_WITH_RIM, digitsAndBlackCells, NUMBERS_AND_BLACK_CELLS } from '../../formats/puzzlink/codecs/areas.ts';
import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { definePencilPuzzle } from '../define.ts';
import { borderCounts, equalAreas } from '../rules/areas/equal-areas.ts';

export const fiveCells = definePencilPuzzle({
  name: 'five-cells',
  aliases: ['palisade'],
  credit: 'Published by Nikoli.',
  rules: [equalAreas(5), borderCounts()],
  genre: {
    names: ['fivecells'],
    body: digitsAndBlackCells(),
    file: { parts: () => [clues(NUMBERS_AND_BLACK_CELLS), BORDERS_WITH_RIM] },
  },
});

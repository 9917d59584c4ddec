import { blackCells } from '../../formats/puzzlink/codecs/areas.ts';
import { DOT_ROWS, dotLattice } from '../../formats/puzzlink/codecs/dots.ts';
import { DRAWN_BORDERS, PENCIL_MARKS } from '../../formats/puzzlink/codecs/file-marks.ts';
import { inTurn } from '../../formats/puzzlink/codecs/genre.ts';
import { definePencilPuzzle } from '../define.ts';
import { galaxies } from '../rules/areas/galaxies.ts';

export const spiralGalaxies = definePencilPuzzle({
  name: 'spiral-galaxies',
  aliases: ['galaxies', 'tentaisho', 'tentai show'],
  credit: 'Published by Nikoli, as Tentai Show.',
  rules: [galaxies()],
  genre: {
    names: ['tentaisho'],
    body: inTurn(dotLattice(), blackCells()),
    file: { hasLetters: true, parts: () => [DOT_ROWS, DRAWN_BORDERS, PENCIL_MARKS] },
  },
  penpaTag: 'spiralgalaxies',
});

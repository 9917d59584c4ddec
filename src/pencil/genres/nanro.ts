import { plainRooms } from '../../formats/puzzlink/codecs/borders.ts';
import { inTurn } from '../../formats/puzzlink/codecs/genre.ts';
import { NANRO_FILE } from '../../formats/puzzlink/codecs/nanro.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedCellsAs } from '../keys/marked-numbers.ts';
import {
  differentAcrossBorders,
  noNumberedPools,
  numbersConnected,
  numbersCountThemselves,
} from '../rules/numbers/nanro.ts';

export const nanro = definePencilPuzzle({
  name: 'nanro',
  credit: 'Published by Nikoli.',
  rules: [numbersCountThemselves(), numbersConnected(), noNumberedPools(), differentAcrossBorders()],
  key: markedCellsAs('the last digit of each number, and 0 for an empty cell'),
  size: '8x8',
  genre: { names: ['nanro'], body: inTurn(plainRooms(), numberGrid()), file: NANRO_FILE },
  penpaTag: 'nanro',
});

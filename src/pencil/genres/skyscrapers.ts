import { framedNumbers } from '../../formats/puzzlink/codecs/file-margins.ts';
import { inTurn, unlessBlank } from '../../formats/puzzlink/codecs/genre.ts';
import { clueMargins } from '../../formats/puzzlink/codecs/margins.ts';
import { NUMBER_16, numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { heightsSeen } from '../rules/numbers/heights.ts';
import { latinSquare, parks } from '../rules/numbers/latin-square.ts';

export const skyscrapers = definePencilPuzzle({
  name: 'skyscrapers',
  aliases: ['skyscraper', 'towers', 'building'],
  rules: [latinSquare(), parks(), heightsSeen()],
  key: markedLines('numbers'),
  size: '6x6',
  genre: {
    names: ['skyscrapers', 'skyscraper', 'building'],
    body: inTurn(clueMargins(NUMBER_16), unlessBlank(numberGrid())),
    file: { parts: () => [framedNumbers()] },
  },
  penpaTag: 'skyscrapers',
});

import { framedNumbers } from '../../formats/puzzlink/codecs/file-margins.ts';
import { inTurn, unlessBlank } from '../../formats/puzzlink/codecs/genre.ts';
import { lettersAsNumbers } from '../../formats/puzzlink/codecs/letters.ts';
import { clueMargins } from '../../formats/puzzlink/codecs/margins.ts';
import { NUMBER_16, numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedCellsAs } from '../keys/marked-numbers.ts';
import { firstSeen, lettersPerLine } from '../rules/numbers/letters.ts';

export const easyAsAbc = definePencilPuzzle({
  name: 'easy-as-abc',
  title: 'Easy as ABC',
  aliases: ['abc end view', 'end view'],
  rules: [lettersPerLine(), firstSeen()],
  key: markedCellsAs('1 for A, 2 for B and so on (the last digit), and 0 for an empty cell'),
  size: '6x6',
  genre: {
    names: ['easyasabc'],
    counts: { symbols: 3 },
    body: lettersAsNumbers(inTurn(clueMargins(NUMBER_16), unlessBlank(numberGrid()))),
    file: { parts: () => [lettersAsNumbers(framedNumbers())] },
  },
  penpaTag: 'easy as abc',
});

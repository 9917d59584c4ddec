import { countedCells } from '../../formats/puzzlink/codecs/file-margins.ts';
import { HELPING_LINES } from '../../formats/puzzlink/codecs/file-marks.ts';
import { inTurn } from '../../formats/puzzlink/codecs/genre.ts';
import { clueMargins } from '../../formats/puzzlink/codecs/margins.ts';
import { NUMBER_16 } from '../../formats/puzzlink/codecs/numbers.ts';
import { TENT_CELL, TREES } from '../../formats/puzzlink/codecs/trees.ts';
import { definePencilPuzzle } from '../define.ts';
import { tentsPerLine } from '../rules/margin-counts.ts';
import { tentsApart, tentsAtTrees } from '../rules/objects/tents.ts';

export const tents = definePencilPuzzle({
  name: 'tents',
  aliases: ['tents and trees'],
  credit: 'Invented by Léon Balmaekers.',
  rules: [tentsAtTrees(), tentsApart(), tentsPerLine()],
  genre: {
    names: ['tents'],
    body: inTurn(clueMargins(NUMBER_16, ['top', 'left']), TREES),
    file: { filling: '*', parts: () => [countedCells(TENT_CELL), HELPING_LINES] },
  },
  penpaTag: 'tents',
});

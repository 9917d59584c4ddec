import { inTurn } from '../../formats/puzzlink/codecs/genre.ts';
import { clueMargins } from '../../formats/puzzlink/codecs/margins.ts';
import { NUMBER_16 } from '../../formats/puzzlink/codecs/numbers.ts';
import { clueGrid } from '../../formats/puzzlink/codecs/runs.ts';
import { FLEET, SHIP_PART, SHIPS_IN_FILE } from '../../formats/puzzlink/codecs/ships.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { shadedPerLine } from '../rules/margin-counts.ts';
import { shipParts } from '../rules/shading/ship-parts.ts';
import { fleet } from '../rules/shading/ships.ts';

export const battleships = definePencilPuzzle({
  name: 'battleships',
  aliases: ['battleship', 'bimaru'],
  credit: 'Invented by Jaime Poniachik, with the editors of Humor & Juegos.',
  rules: [fleet(), shadedPerLine(), shipParts()],
  key: markedLines('shaded'),
  genre: {
    names: ['battleship'],
    body: inTurn(clueMargins(NUMBER_16, ['top', 'left']), clueGrid(SHIP_PART)),
    bank: FLEET,
    file: { parts: () => [SHIPS_IN_FILE] },
  },
  penpaTag: 'battleships',
});

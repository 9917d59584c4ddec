import { type CountedCell, countedCells } from '../../formats/puzzlink/codecs/file-margins.ts';
import { inTurn } from '../../formats/puzzlink/codecs/genre.ts';
import { clueMargins } from '../../formats/puzzlink/codecs/margins.ts';
import { NUMBER_16 } from '../../formats/puzzlink/codecs/numbers.ts';
import { pearlGrid } from '../../formats/puzzlink/codecs/packed.ts';
import { definePencilPuzzle } from '../define.ts';
import { markedLines } from '../keys/answer-keys.ts';
import { shadedPerLine } from '../rules/margin-counts.ts';
import { oneSnake, snakeCircles } from '../rules/shading/snake.ts';

const CIRCLES = ['.', 'o', '*'];
/** A cell of a pzprv3 file is the number of its circle, plus 4 if it is shaded, or 8 if it has a dot. */
const SNAKE_CELL: CountedCell = {
  read: (word) => (/^([0-24-689]|10)$/.test(word) ? [CIRCLES[Number(word) & 3], (Number(word) & 4) > 0] : undefined),
  write: (token, isFilled) => String(CIRCLES.indexOf(token) + (isFilled ? 4 : 0)),
};

export const snake = definePencilPuzzle({
  name: 'snake',
  rules: [oneSnake(), snakeCircles(), shadedPerLine()],
  key: markedLines('shaded'),
  size: '8x8',
  genre: {
    names: ['snake'],
    body: inTurn(pearlGrid(), clueMargins(NUMBER_16, ['top', 'left'])),
    file: { parts: () => [countedCells(SNAKE_CELL)] },
  },
  penpaTag: 'snake',
});

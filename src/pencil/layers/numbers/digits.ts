import type { Board } from '../../core/board.ts';
import type { Layer } from '../../core/layer.ts';
import { NumberLiterals, numberLayer, upTo } from './number-literals.ts';

/** A number from 1 to `most` in every cell that is not solid. */
export function digits(most: (board: Board) => number): Layer<number> {
  return {
    ...numberLayer(most),
    ban: 'hold no number',
    // Which numbers a line holds is usually known, but not their order.
    keyDigit: {
      what: 'numbers that are followed by a larger one',
      count({ numbers }, line) {
        const written = line.flatMap((cell) => numbers[cell] || []);
        return written.filter((number, index) => number < written[index + 1]).length;
      },
    },
    encode(builder, board) {
      const numbers = new NumberLiterals(builder, board);
      for (const value of upTo(most(board)))
        numbers.choices.push({ value, literals: numbers.newLiterals((cell) => !board.isSolid(cell)) });
      numbers.writeGivens();
      for (const cell of board.cells()) if (!board.isSolid(cell)) builder.exactly(1, numbers.choice(cell));
      return { forRules: numbers, choices: numbers.choices };
    },
    sketch: ({ random }, board) => board.map(() => 1 + random.below(most(board))),
  };
}

// Fields for what moves on a board beside the walker. Such a piece begins on its token, and is drawn wherever it is.
import { type Field, oneDigit } from './fields.ts';

const isCellOf = (size: number, value: unknown): value is number =>
  typeof value === 'number' && value >>> 0 === value && value < size;

/** The cell of the one piece with this token. */
export function piece(token: string): Field<number> {
  return {
    token,
    isOnePiece: true,
    codec(maze) {
      const encode = (value: unknown): number => (isCellOf(maze.size, value) ? value : -1);
      return { ...oneDigit(maze.size, 'a cell', encode, (digit) => digit), initial: maze.cells(token)[0] };
    },
  };
}

/** The cells of all pieces with this token, in no order. Some may leave the board, but none may be added. */
export function pieces(token: string): Field<readonly number[]> {
  return {
    token,
    codec(maze) {
      const { size } = maze;
      const initial = Object.freeze(maze.cells(token));
      const { length } = initial;
      return {
        // The cells are sorted, since the pieces are alike. One that is gone comes last, beyond every cell.
        radices: initial.map(() => size + 1),
        initial,
        looks: `a list of at most ${length} cells`,
        write(list, digits, at) {
          if (!Array.isArray(list) || list.length > length) return false;
          for (let count = 0; count < length; count++) {
            const cell = count < list.length ? list[count] : size;
            if (count < list.length && !isCellOf(size, cell)) return false;
            let place = at + count;
            for (; place > at && digits[place - 1] > cell; place--) digits[place] = digits[place - 1];
            digits[place] = cell;
          }
          return true;
        },
        read(digits, at) {
          const list: number[] = [];
          for (let place = at; place < at + length && digits[place] < size; place++) list.push(digits[place]);
          return list;
        },
      };
    },
  };
}

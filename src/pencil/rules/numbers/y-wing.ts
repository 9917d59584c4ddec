import { listed } from '../../../base/words.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Finding, Technique } from '../../core/technique.ts';

/** For a Latin square with boxes. */
export const yWing = (boxesOf: (board: Board) => readonly (readonly number[])[] | undefined): Technique => ({
  name: 'y-wing',
  cost: 8,
  says: 'A cell is A or B, and sees one that is A or C and one that is B or C. One of those two is C, so no cell that sees both is.',
  needs: ['latin-square'],
  finder:
    ({ numbers }, board) =>
    (factOf) => {
      const houses = [...board.lines(), ...(boxesOf(board) ?? [])];
      const seen = board.map(() => new Set<number>());
      for (const house of houses)
        for (const cell of house) for (const other of house) if (other !== cell) seen[cell].add(other);
      const { values } = numbers;
      const left = board.map((cell) => values.filter((number) => factOf(numbers.is(cell, number)) !== false));
      const hasTwo = (cell: number): boolean => left[cell].length === 2 && factOf(numbers.isEmpty(cell)) === false;
      const causesAt = (cell: number): number[] =>
        [numbers.isEmpty(cell), ...numbers.choice(cell)].filter((literal) => factOf(literal) === false).map(not);
      const found: Finding[] = [];
      for (const pivot of board.cells(hasTwo)) {
        const [firsts, seconds] = left[pivot].map((number) =>
          [...seen[pivot]].filter((cell) => hasTwo(cell) && left[cell].includes(number)),
        );
        const thirdOf = (cell: number): number | undefined => left[cell].find((own) => !left[pivot].includes(own));
        for (const one of firsts) {
          const third = thirdOf(one);
          if (third === undefined) continue;
          for (const other of seconds.filter((cell) => thirdOf(cell) === third)) {
            const cells = [pivot, one, other];
            const marks = [...seen[one]]
              .filter((cell) => seen[other].has(cell))
              .map((cell) => not(numbers.is(cell, third)));
            const idea = listed(cells.map((cell) => `${board.shownName([cell])} (${left[cell].join(' or ')})`));
            found.push({ marks, causes: cells.flatMap(causesAt), origins: [{ idea, region: cells }] });
          }
        }
      }
      return found;
    },
});

// Star Battle's techniques.
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Origin } from '../../core/provenance.ts';
import type { Finding, Technique } from '../../core/technique.ts';
import { regionTechniques } from '../regions/region-ways.ts';
import { eachFilling } from '../ways/ways.ts';

/** Nobody counts more blocks than this at once. */
const MOST_BLOCKS = 6;

/** Some regions or lines that share no cell, and that each have the puzzle's number of stars. */
type Band = readonly Origin[];

/** Each way to cover some cells, which are in reading order, with just so many blocks of 2 × 2. */
function coverings(board: Board, cells: readonly number[], blocks: number): number[][][] {
  if (cells.length === 0 || blocks === 0) return cells.length === blocks ? [[]] : [];
  if (cells.length > 4 * blocks) return [];
  const [row, column] = board.point(cells[0]);
  return [column - 1, column].flatMap((left) => {
    const block = board.rectangle(row, left, 2, 2);
    const rest = cells.filter((cell) => !block.includes(cell));
    // A block that adds nothing on the left is no better than the one to its right.
    if (left < column && !cells.some((cell) => block.includes(cell) && board.column(cell) === left)) return [];
    return coverings(board, rest, blocks - 1).map((others) => [block, ...others]);
  });
}

/**
 * No block holds two stars. So if the open cells fit into as many blocks as there are stars to come, each block has one, and
 * has it among the cells that no other block covers.
 */
function starInEachBlock(starsOf: (board: Board) => number, bandsOf: (board: Board) => Band[]): Technique {
  return {
    name: 'one star to a 2 × 2',
    cost: 5,
    says: 'The free cells fit into as many 2 × 2 blocks as there are stars to place. Each block takes one, and a cell that touches all its places gets none.',
    needs: ['stars-apart'],
    finder:
      ({ stars }, board) =>
      (factOf) =>
        bandsOf(board).flatMap((origins): Finding[] => {
          const cells = origins.flatMap(({ region, line }) => region ?? line ?? []).sort((one, other) => one - other);
          const open = cells.filter((cell) => factOf(stars[cell]) === undefined);
          const lacking = origins.length * starsOf(board) - cells.filter((cell) => factOf(stars[cell])).length;
          if (lacking < 1 || lacking > MOST_BLOCKS) return [];
          const marks = coverings(board, open, lacking).flatMap((blocks) =>
            blocks.flatMap((block) => {
              const places = open.filter((cell) => blocks.every((own) => own.includes(cell) === (own === block)));
              if (places.length < 2) return places.map((cell) => stars[cell]);
              const [first, ...others] = places.map((cell) => board.touching(cell));
              return first
                .filter((cell) => others.every((near) => near.includes(cell)))
                .map((cell) => not(stars[cell]));
            }),
          );
          const known = cells.filter((cell) => !open.includes(cell)).map((cell) => stars[cell]);
          const causes = known.map((literal) => (factOf(literal) ? literal : not(literal)));
          return [{ marks: [...new Set(marks)], causes, origins }];
        }),
  };
}

/** Each row and column, and each two that are neighbours. */
function bandsOfLines(board: Board): Band[] {
  const lines = board.lines().map((line) => ({ line }));
  return lines.flatMap((line, index) =>
    index === 0 || index === board.rows ? [[line]] : [[line], [lines[index - 1], line]],
  );
}

export const lineTechniques = (starsOf: (board: Board) => number): Technique[] => [
  starInEachBlock(starsOf, bandsOfLines),
];

export const starRegionTechniques = (starsOf: (board: Board) => number): Technique[] => [
  ...regionTechniques({
    marks: ({ stars }) => stars,
    subjects: (sketch, { stars }, board) =>
      board.regions.map((region) => ({
        origin: { region },
        eachWay: (visit) => eachFilling(sketch, stars, region, visit),
      })),
  }),
  starInEachBlock(starsOf, ({ regions }) => regions.map((region) => [{ region }])),
];

// What the direct checks of the rules for areas share.
import { DIRECTIONS } from '../../../base/grid.ts';
import type { Answer, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { sideOf } from '../../core/places.ts';

/** The cells that are certainly joined to one. */
export function areaAt({ borders }: Answer, board: Board, cell: number): number[] {
  const area = new Set([cell]);
  for (const member of area) {
    for (const direction of DIRECTIONS)
      if (borders.at(member, direction) === false) area.add(board.sides[4 * member + direction]);
  }
  return [...area];
}

/** The areas so far. Cells within borders that may not be divided any further are one area, however little else is known. */
function areasOf({ borders }: Answer, isIndivisible?: (cells: readonly number[]) => boolean): number[][] {
  const areas = borders.areas();
  if (!isIndivisible || !borders.edges.includes(undefined)) return areas;
  const whole = borders.enclosures().filter(isIndivisible);
  const taken = new Set(whole.flat());
  return [...whole, ...areas.filter(([cell]) => !taken.has(cell))];
}

/** Reports the borders within an area, and has `check` look at each. One that is not closed may yet grow. */
export function checkAreas(
  answer: Answer,
  board: Board,
  report: Report,
  check: (cells: readonly number[], isClosed: boolean) => void,
  isIndivisible?: (cells: readonly number[]) => boolean,
): void {
  const { borders } = answer;
  for (const cells of areasOf(answer, isIndivisible)) {
    const members = new Set(cells);
    let isClosed = true;
    for (const cell of cells) {
      for (const direction of DIRECTIONS) {
        const next = board.sides[4 * cell + direction];
        const isBorder = borders.at(cell, direction);
        if (!members.has(next)) isClosed &&= isBorder === true;
        else if (isBorder && cell < next) report([sideOf(board, cell, direction)], 'this border parts no two areas');
      }
    }
    check(cells, isClosed);
  }
}

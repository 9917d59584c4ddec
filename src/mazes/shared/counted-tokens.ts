// How an editor keeps to the number of a token that has a count.
import { formatPoint, type Point } from '../../base/grid.ts';
import type { Rows } from '../../core/play/editor.ts';
import { apart, nearest } from '../../core/play/strokes.ts';
import { OPEN_PLACE } from '../../core/token.ts';
import type { BoardKind } from './board/boards.ts';
import { cutOff, movedTo } from './revisions.ts';

const pointsOf = (rows: Rows, token: string): Point[] =>
  rows.flatMap((texts, row) => texts.flatMap((text, column): Point[] => (text === token ? [[row, column]] : [])));

export const hasJustEnough = (rows: Rows, token: string, { counts }: BoardKind): boolean =>
  counts?.has(token) === true && pointsOf(rows, token).length === counts.get(token);

export function takeNearest(rows: string[][], token: string, point: Point, blank: string): void {
  const [row, column] = nearest(pointsOf(rows, token), (other) => apart(other, point)) as Point;
  rows[row][column] = blank;
}

/** Each such token that resizing has cut off goes to the nearest free cell. Gives a sentence for each. */
export function keepCounts(before: Rows, after: string[][], { counts, blank }: BoardKind): string[] {
  return [...(counts?.keys() ?? [])].flatMap((token) =>
    pointsOf(before, token)
      .filter(([row, column]) => after[row]?.[column] !== token)
      .flatMap((point) => {
        const free = nearest([...pointsOf(after, blank), ...pointsOf(after, OPEN_PLACE)], (other) =>
          apart(other, point),
        );
        if (!free) return cutOff(1, token);
        after[free[0]][free[1]] = token;
        return movedTo(token, formatPoint(free));
      }),
  );
}

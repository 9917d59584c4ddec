import { DIRECTIONS, type Point } from '../../../base/grid.ts';
import { COLUMN_STEPS, ROW_STEPS } from '../../../base/heading.ts';
import { plain } from '../../../base/words.ts';
import { type KeyWithFallback, valueKey, withFallback } from '../../../core/keys.ts';
import type { Mark, Picture } from '../../../picture/picture.ts';

const TURNS: Readonly<Record<string, number>> = { L: 3, A: 0, R: 1 };

export const beside = ([row, column]: Point, way: number, reach: number): Point => [
  row + reach * ROW_STEPS[2 * (way % 4)],
  column + reach * COLUMN_STEPS[2 * (way % 4)],
];

/** A piece that is entered in this direction. */
export function laid(word: string, first: number): Picture {
  const places: Point[] = [];
  const ways: number[][] = [];
  let place: Point = [0, 0];
  let way: number = first;
  for (const letter of word) {
    places.push(place);
    ways.push([way + 2, way + TURNS[letter]].map((quarters) => 90 * (quarters % 4)));
    way = (way + TURNS[letter]) % 4;
    place = beside(place, way, 2);
  }
  const [top, left] = [0, 1].map((axis) => places.reduce((least, spot) => Math.min(least, spot[axis]), 0) - 1);
  const cells = places.map(([row, column]): Point => [row - top, column - left]);
  const taken = new Set(cells.map(String));
  const marks = cells.flatMap((at, index): Mark[] => [
    { shape: 'spot', form: 'tile', at },
    { shape: 'track', degrees: ways[index], at },
    ...DIRECTIONS.filter((side) => !taken.has(String(beside(at, side, 2)))).map(
      (side): Mark => ({ shape: 'border', at: beside(at, side, 1) }),
    ),
  ]);
  const [rows, columns] = [0, 1].map((axis) => cells.reduce((most, spot) => Math.max(most, (spot[axis] + 1) / 2), 0));
  return { rows, columns, ground: 'spots', marks };
}

/** A piece with its path, lying on its long side. */
export const drawPiece = (word: string): Picture =>
  [laid(word, 1), laid(word, 0)].reduce((best, next) => (next.rows < best.rows ? next : best));

export function readPiece(text: unknown): string | undefined {
  const word = typeof text === 'string' ? plain(text).toUpperCase() : '';
  return /^[LAR]+$/.test(word) ? word : undefined;
}

function readPieces(text: string): string[] | undefined {
  const pieces = (text.match(/[^\s,;"]+/g) ?? []).map(readPiece);
  return pieces.length > 0 && pieces.every((piece) => piece !== undefined) ? pieces : undefined;
}

export const piecesKey = (means: string): KeyWithFallback<readonly string[]> =>
  withFallback<readonly string[]>(
    valueKey<readonly string[]>('words of L, A and R, such as LAR AA', means, readPieces, (pieces) => pieces.join(' ')),
    [],
  );

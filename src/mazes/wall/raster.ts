// A picture as the shape of a maze or of its solution, of which only dark and light count.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import type { Pixels } from '../../core/making.ts';

/** Across and down, the points of a cell at which the picture is looked at. */
const SAMPLES = [-1 / 3, 0, 1 / 3];

export interface Raster extends Size {
  isDark(row: number, column: number): boolean;
}

/** What is transparent is light. A picture that has only light colours on such a ground is dark where it is opaque. */
export function rasterOfPixels({ width, height, data }: Pixels): Raster {
  if (!(width >= 1 && height >= 1) || data.length !== 4 * width * height)
    throw new InputError('the pixels should be four bytes each: red, green, blue and alpha');
  const isOpaque = (pixel: number): boolean => data[4 * pixel + 3] >= 128;
  const isInk = (pixel: number): boolean =>
    isOpaque(pixel) && 0.299 * data[4 * pixel] + 0.587 * data[4 * pixel + 1] + 0.114 * data[4 * pixel + 2] < 170;
  const hasAny = (test: (pixel: number) => boolean): boolean => {
    for (let pixel = 0; pixel < width * height; pixel++) if (test(pixel)) return true;
    return false;
  };
  const isCutOut = !hasAny(isInk) && hasAny((pixel) => !isOpaque(pixel));
  const isDark = isCutOut ? isOpaque : isInk;
  return { rows: height, columns: width, isDark: (row, column) => isDark(row * width + column) };
}

/** Whether most of a patch is dark. Its middle and its size are shares of the picture's height and width. */
export function isDarkAt(raster: Raster, [down, across]: readonly number[], [high, wide]: readonly number[]): boolean {
  const within = (share: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  let dark = 0;
  for (const row of SAMPLES)
    for (const column of SAMPLES)
      dark += Number(
        raster.isDark(within(down + row * high, raster.rows), within(across + column * wide, raster.columns)),
      );
  return 2 * dark > SAMPLES.length ** 2;
}

/** The size of a picture, made smaller in its proportions until no side is longer than this. */
export function sizeWithin({ rows, columns }: Size, most: number): number[] {
  const scale = Math.min(1, most / Math.max(rows, columns));
  return [rows, columns].map((side) => Math.max(1, Math.round(side * scale)));
}

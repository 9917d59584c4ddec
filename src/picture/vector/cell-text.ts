// The numbers and words in one cell.
import type { MarkOf } from '../picture.ts';
import type { Cell } from './cell.ts';
import { arrow, circle, type Item, type Lettering, line, moved, polygon, wayAt } from './drawing.ts';
import { fitted } from './lettering.ts';

/** In a margin there is no block, and only the half that has the sum is drawn. */
export function* drawSums(cell: Cell, { down, across }: MarkOf<'sums'>): Generator<Item> {
  const { ink } = cell;
  const diagonal = [cell.near(-20, -20), cell.near(20, 20)];
  const half = polygon([...diagonal, down ? cell.near(-20, 20) : cell.near(20, -20)]);
  if (!cell.find('block')) yield { path: half, fill: cell.cast.theme.grey, stroke: ink, width: 1 };
  yield { path: line(...diagonal), stroke: ink, width: 1 };
  if (down) yield fitted(down, cell.near(-8, 10), 18, { size: 14, fill: ink });
  if (across) yield fitted(across, cell.near(8, -9.5), 18, { size: 14, fill: ink });
}

export function* drawText(cell: Cell): Generator<Item> {
  const { words, ink, behind, scale } = cell;
  const { theme } = cell.cast;
  if (!words) return;
  const isEntry = cell.find('entry') !== undefined;
  const lettering: Lettering = { size: 23 * scale, fill: isEntry && ink === theme.ink ? theme.answer : ink };
  const disc = cell.find('pearl') ?? cell.find('firefly');
  if (disc) {
    const fill = disc.shape === 'pearl' && disc.tone === 'black' ? theme.paper : theme.ink;
    yield fitted(words, cell.middle, 21 * scale, { size: 18 * scale, fill });
    return;
  }
  if (cell.isCrossed && !cell.find('circle')) yield { path: circle(cell.middle, 11.5), fill: behind };
  const pointing = cell.find('text')?.arrow;
  if (cell.find('arrows'))
    yield fitted(words, moved(cell.middle, [0, 0.3]), 13, { size: 13, fill: theme.ink, isBold: true });
  else if (cell.isTriangle)
    yield fitted(words, cell.near(cell.find('colour') ? 8 : 0, 0), 18, { ...lettering, size: 18 });
  else if (cell.frame.form === 'node') yield fitted(words, cell.middle, 19, { ...lettering, size: 13 });
  else if (cell.find('emblem')) yield fitted(words, cell.middle, 19, { ...lettering, size: 17 });
  else if (cell.find('circle')) yield fitted(words, cell.middle, 24 * scale, { ...lettering, size: 21 * scale });
  else if (pointing === undefined)
    yield fitted(words, cell.middle, 32 * scale, {
      ...lettering,
      halo: cell.find('block') || cell.find('tint') ? undefined : behind,
    });
  else {
    const isUpright = pointing % 2 === 0;
    const shaft = isUpright ? cell.near(12, 0) : cell.near(0, -11.5);
    yield {
      path: arrow(moved(shaft, wayAt(90 * pointing), -14), moved(shaft, wayAt(90 * pointing), 14), 1.8, 8),
      fill: ink,
    };
    yield fitted(words, isUpright ? cell.near(-4, 0) : cell.near(0, 5), isUpright ? 23 : 32, {
      ...lettering,
      size: 20,
    });
  }
}

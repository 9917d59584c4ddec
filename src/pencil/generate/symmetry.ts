// What a symmetry asks of a template. `twins` has, by slot, the slot that is tied to it.
import { formatPoint, type Grid } from '../../base/grid.ts';
import { brokenSymmetry, type Symmetry } from '../../core/making.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { HOLE } from '../core/board.ts';
import { regionNamer } from '../core/region-names.ts';
import type { Slots } from '../core/slots.ts';

/** The slot that a symmetry ties to this one, which may be itself. A mirror stands upright. */
export function twinOf(slots: Slots, slot: number, symmetry: Symmetry = 'none'): number {
  if (symmetry === 'none') return slot;
  const { place, group } = slots.get(slot);
  const { rows, columns } = slots.size;
  const image: Place = [symmetry === 'rotational' ? 2 * rows - place[0] : place[0], 2 * columns - place[1]];
  const isAlike = (other: number): boolean => (slots.blockOf(other) === 'dots') === (slots.blockOf(slot) === 'dots');
  return (group ? undefined : slots.allAt(image).find(isAlike)) ?? slot;
}

/** No clue may face a slot that stays empty. In a layout, each open place is to be a clue. */
export function requireSymmetricClues(
  slots: Slots,
  texts: readonly string[],
  twins: readonly number[],
  isLayout: boolean,
): void {
  const isClue = (text: string): boolean => text !== EMPTY && (isLayout || text !== OPEN_PLACE);
  const lone = texts.findIndex((text, slot) => isClue(text) && texts[twins[slot]] === EMPTY);
  if (lone >= 0) throw brokenSymmetry(`"${texts[lone]}" at ${slots.name(lone)}`, `${slots.name(twins[lone])} is empty`);
}

/** The template's regions, with the image of each drawn region and hole drawn too. */
export function withImages(grid: Grid, given: readonly string[], twins: readonly number[]): string[] {
  const nameOf = (cell: number): string => formatPoint(grid.point(cell));
  const drawn = grid.areas(
    (cell) => given[cell] !== OPEN_PLACE && given[cell] !== HOLE,
    (from, to) => given[from] === given[to],
  );
  const regionOf = new Map(drawn.flatMap((cells) => cells.map((cell) => [cell, cells] as const)));
  const regions = [...given];
  for (const cell of grid.cells((cell) => given[cell] === HOLE)) {
    if (regionOf.has(twins[cell])) throw brokenSymmetry(`hole at ${nameOf(cell)}`, `${nameOf(twins[cell])} is no hole`);
    regions[twins[cell]] = HOLE;
  }
  const newName = regionNamer(given);
  for (const cells of drawn) {
    const image = cells.map((cell) => twins[cell]);
    const across = regionOf.get(image[0]);
    if (image.every((cell) => given[cell] === OPEN_PLACE)) {
      const name = newName();
      for (const cell of image) regions[cell] = name;
    } else if (across?.length !== cells.length || image.some((cell) => regionOf.get(cell) !== across)) {
      const why = `no region of its shape can stand at ${nameOf(image[0])}`;
      throw brokenSymmetry(`region "${given[cells[0]]}" at ${nameOf(cells[0])}`, why);
    }
  }
  return regions;
}

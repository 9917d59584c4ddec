// The marks of a solving path, read back as places of any layers.
import { boardOf, ruleSetOf } from './boards.js';

/** The layer of a mark, and the numbers of the places that it covers. Undefined for a note. */
export function placesOfMark(puzzle, { kind, at, to }) {
  const layers = ruleSetOf(puzzle.type).layers.flatMap((layer) => [layer, layer.follows ?? []].flat());
  const layer = layers.find((own) => own.kind === kind);
  if (!layer) return undefined;
  const shift = layer.places.points === 'cells' ? 1 : 0;
  const place = at.map((coordinate, axis) => 2 * coordinate + shift + (to ? Math.sign(to[axis] - coordinate) : 0));
  const index = layer.places.indexOf(place, puzzle);
  return { layer, indices: layer.span?.(index, boardOf(puzzle)) ?? [index] };
}

/** A note is no part of an answer, and so counts as true. */
export function isTrueOf(puzzle, answer, mark) {
  const { layer, indices = [] } = placesOfMark(puzzle, mark) ?? {};
  const value = mark.number ?? mark.symbol ?? true;
  return indices.every((index) => (layer.valueIn(answer, index) === value) === mark.holds);
}
